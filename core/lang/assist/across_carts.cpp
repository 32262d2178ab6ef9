#include "lang/assist/across_carts.h"

#include "lang/assist/navigation.h"

#include <algorithm>
#include <set>

namespace lang {
namespace {

using cart::Message;

/// One symbol of one cart, by a place where it stands.
struct NameInCart {
    const Analysis* cart;
    uint32_t offset;
};

FileRange fileRangeOf(const Source& source, Range range) {
    Source::Origin start = source.origin(range.begin);
    return {std::move(start.file), start.offset, source.origin(range.end).offset};
}

/// Follows the name from cart to cart through the files that they share.
std::vector<NameInCart> sameNames(Analyses carts, uint32_t offset) {
    const auto first = nameAt(*carts.front(), offset);
    if (!first)
        return {};
    std::vector<NameInCart> found{{carts.front(), offset}};
    std::set<const Symbol*> symbols{first->symbol};
    std::set<FileRange> followed;
    for (size_t next = 0; next < found.size(); ++next) {
        const auto [cart, start] = found[next];
        for (const Occurrence& use : references(*cart, start)) {
            symbols.insert(nameAt(*cart, use.range.begin)->symbol);
            const FileRange place = fileRangeOf(cart->source(), use.range);
            for (const Analysis* other : followed.insert(place).second ? carts : Analyses()) {
                if (other == cart || std::ranges::count(other->source().files(), place.file) == 0)
                    continue;
                const auto there = other->source().offset(Source::Origin{place.file, place.begin});
                if (const auto name = there ? nameAt(*other, *there) : std::nullopt;
                    name && symbols.insert(name->symbol).second)
                    found.push_back({other, *there});
            }
        }
    }
    return found;
}

Message saidOf(const Analysis& cart, Analyses carts, const Message& message) {
    return &cart == carts.front() ? message : Message::tr("In %1: %2").arg(cart.source().file()).arg(message);
}

} // namespace

std::vector<FileRange> referencesInAll(Analyses carts, uint32_t offset) {
    std::vector<FileRange> places;
    std::set<FileRange> seen;
    for (const auto& [cart, start] : sameNames(carts, offset)) {
        for (const Occurrence& use : references(*cart, start)) {
            if (FileRange place = fileRangeOf(cart->source(), use.range); seen.insert(place).second)
                places.push_back(std::move(place));
        }
    }
    return places;
}

std::optional<Message> renameObstacleInAll(Analyses carts, uint32_t offset) {
    for (const auto& [cart, start] : sameNames(carts, offset)) {
        if (const std::optional<Message> obstacle = renameObstacle(*cart, start))
            return saidOf(*cart, carts, *obstacle);
    }
    return renameObstacle(*carts.front(), offset);
}

RenamingInAll renameInAll(Analyses carts, uint32_t offset, std::string_view newName) {
    RenamingInAll all;
    std::set<const Analysis*> changed;
    std::set<std::pair<std::string, size_t>> seen;
    for (const auto& [cart, start] : sameNames(carts, offset)) {
        const auto [edits, refusal] = rename(*cart, start, newName);
        if (refusal)
            return {{}, 0, saidOf(*cart, carts, *refusal)};
        changed.insert(cart);
        for (FileEdit& edit : toFileEdits(cart->source(), edits)) {
            if (seen.emplace(edit.file, edit.offset).second)
                all.edits.push_back(std::move(edit));
        }
    }
    all.carts = static_cast<int>(changed.size());
    return all;
}

std::optional<Message> harmDone(const Analysis& before, const Analysis& after) {
    std::set<std::string> known;
    for (const Finding& finding : lint(before))
        known.insert(finding.message.text());
    for (const Finding& finding : lint(after)) {
        if (finding.severity != Finding::Severity::Hint && !known.contains(finding.message.text()))
            return Message::tr("In %1: %2").arg(after.source().file()).arg(finding.message);
    }
    return std::nullopt;
}

bool isUsedBy(const Finding& finding, const Source& other, std::span<const Finding> othersFindings) {
    return finding.kind == Finding::Kind::Unused && std::ranges::count(other.files(), finding.position.file) > 0 &&
           other.offset(finding.position) && std::ranges::none_of(othersFindings, [&](const Finding& theirs) {
               return theirs.kind == finding.kind && theirs.position == finding.position;
           });
}

} // namespace lang
