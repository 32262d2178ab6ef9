#include "lang/assist/across_carts.h"

#include "lang/assist/navigation.h"

#include <algorithm>
#include <map>
#include <set>

namespace lang {
namespace {

using cart::Message;

/// One name of one cart, by a place where it stands.
struct NameInCart {
    const Shapes* cart;
    uint32_t offset;
    /// Otherwise the way to it led through a doubt.
    bool isSure;
    NameReach reach;
};

FileRange fileRangeOf(const Shapes& cart, Range range) {
    const Source& source = cart.analysis().source();
    Source::Origin start = source.origin(range.begin);
    const Source::Origin end = source.origin(range.end);
    const size_t last = end.file == start.file ? end.offset : start.offset;
    return {std::move(start.file), start.offset, last};
}

/// Follows a name from cart to cart through the files that they share.
class NameFollower {
public:
    NameFollower(CartShapes carts, uint32_t offset) : m_carts(carts) {
        if (nameAt(carts.front()->analysis(), offset))
            add(*carts.front(), offset, true);
        for (const bool isSure : {true, false}) {
            // The list grows meanwhile.
            for (size_t next = 0; next < m_names.size();)
                spread(m_names[next++], isSure);
        }
    }

    const std::deque<NameInCart>& names() const { return m_names; }

    /// Calls `use` once for each place, with no kind for those that are sure, which come first.
    void forPlaces(const auto& use) {
        std::set<FileRange> done;
        const auto offer = [&](const NameInCart& name, Range range, std::optional<Doubt::Kind> kind) {
            FileRange place = fileRangeOf(*name.cart, range);
            if (kind == Doubt::Kind::Tangled ||
                (done.insert(place).second && (kind != Doubt::Kind::Unreached || !isReachedInAny(place))))
                use(name, range, std::move(place), kind);
        };
        for (const NameInCart& name : m_names) {
            for (const Occurrence& occurrence : name.reach.sure)
                offer(name, occurrence.range, name.isSure ? std::nullopt : std::optional(Doubt::Kind::OtherTable));
        }
        for (const NameInCart& name : m_names) {
            for (const Doubt& doubt : name.reach.doubts)
                offer(name, doubt.range, doubt.kind);
        }
    }

private:
    void add(const Shapes& cart, uint32_t offset, bool isSure) {
        m_names.push_back({&cart, offset, isSure, references(cart, offset)});
        for (const Occurrence& use : m_names.back().reach.sure)
            m_known.emplace(&cart, use.range.begin);
    }

    /// Where a cart has that place, unless it is a field there that no table comes to.
    std::optional<uint32_t> offsetIn(const Shapes& cart, const FileRange& place) {
        const Source& source = cart.analysis().source();
        const auto offset = std::ranges::count(source.files(), place.file) > 0
                                ? source.offset(Source::Origin{place.file, place.begin})
                                : std::nullopt;
        const auto name = offset ? nameAt(cart.analysis(), *offset) : std::nullopt;
        if (!name || !isKey(cart.analysis(), *name->symbol) || !cart.isComplete())
            return name ? offset : std::nullopt;
        const FieldUse* use = m_uses.try_emplace(name->symbol, cart, *name->symbol).first->second.at(*offset);
        return use->group != FieldUse::noGroup || use->isUntracked ? offset : std::nullopt;
    }

    bool isReachedInAny(const FileRange& place) {
        return std::ranges::any_of(m_carts, [&](const Shapes* cart) { return offsetIn(*cart, place).has_value(); });
    }

    void spread(const NameInCart& name, bool isSure) {
        const auto follow = [&](Range range) {
            const FileRange place = fileRangeOf(*name.cart, range);
            for (const Shapes* other : m_carts) {
                const auto there = other == name.cart ? std::nullopt : offsetIn(*other, place);
                if (there && !m_known.contains({other, *there}))
                    add(*other, *there, isSure);
            }
        };
        for (const Occurrence& use : name.isSure == isSure ? std::span(name.reach.sure) : std::span<const Occurrence>())
            follow(use.range);
        for (const Doubt& doubt : name.reach.doubts) {
            if (!isSure && Doubt::isBestChanged(doubt.kind))
                follow(doubt.range);
        }
    }

    CartShapes m_carts;
    std::deque<NameInCart> m_names;
    std::set<std::pair<const Shapes*, uint32_t>> m_known;
    std::map<const Symbol*, FieldUses> m_uses;
};

Message saidOf(const Shapes& cart, CartShapes carts, const Message& message) {
    return &cart == carts.front() ? message
                                  : Message::tr("In %1: %2").arg(cart.analysis().source().file()).arg(message);
}

} // namespace

ReachInAll referencesInAll(CartShapes carts, uint32_t offset) {
    ReachInAll all;
    NameFollower(carts, offset)
        .forPlaces([&](const NameInCart&, Range, FileRange place, std::optional<Doubt::Kind> kind) {
            if (kind)
                all.doubts.push_back({*kind, std::move(place)});
            else
                all.sure.push_back(std::move(place));
        });
    return all;
}

std::optional<Message> renameObstacleInAll(CartShapes carts, uint32_t offset) {
    const NameFollower follower(carts, offset);
    for (const NameInCart& name : follower.names()) {
        if (const std::optional<Message> obstacle = renameObstacle(*name.cart, name.offset))
            return saidOf(*name.cart, carts, *obstacle);
    }
    return renameObstacle(*carts.front(), offset);
}

RenamingInAll renameInAll(CartShapes carts, uint32_t offset, std::string_view newName) {
    NameFollower follower(carts, offset);
    std::set<const Shapes*> changed;
    for (const NameInCart& name : follower.names()) {
        if (const auto refusal = rename(*name.cart, name.offset, newName).refusal)
            return {.edits = {}, .refusal = saidOf(*name.cart, carts, *refusal)};
        changed.insert(name.cart);
    }
    RenamingInAll all{.edits = {}, .carts = static_cast<int>(changed.size())};
    follower.forPlaces([&](const NameInCart& name, Range range, FileRange place, std::optional<Doubt::Kind> kind) {
        const Analysis& analysis = name.cart->analysis();
        std::optional<FileEdit> edit;
        if (!kind || Doubt::isName(*kind))
            edit = toFileEdits(analysis.source(), std::array{respelling(analysis, range, newName)}).at(0);
        if (kind)
            all.doubts.push_back({*kind, std::move(place), std::move(edit)});
        else
            all.edits.push_back(std::move(*edit));
    });
    return all;
}

} // namespace lang
