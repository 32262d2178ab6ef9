#include "compare/merge.h"

#include "cart/pictures/picture_text.h"
#include "compare/text.h"
#include "tiled/merge.h"
#include "tiled/references.h"

namespace compare {
namespace {

using Kind = Part::Kind;
using Texts = std::map<std::string, std::string>;

constexpr size_t linesAround = 3;

enum class Winner { Ours, Theirs, Neither };

/// `read` gives the value of one thing in a work.
template <typename Read>
Winner winnerOf(const CartContent* base, const CartContent& ours, const CartContent& theirs, Read read) {
    if (read(ours) == read(theirs) || (base && read(theirs) == read(*base)))
        return Winner::Ours;
    return base && read(ours) == read(*base) ? Winner::Theirs : Winner::Neither;
}

std::string textOf(const Texts& texts, const std::string& name) {
    const auto found = texts.find(name);
    return found == texts.end() ? std::string() : found->second;
}

std::string excerpt(const Lines& before, const Lines& middle, const Lines& after) {
    const auto head = std::span(before).last(std::min(linesAround, before.size()));
    const auto tail = std::span(after).first(std::min(linesAround, after.size()));
    Lines lines(head.begin(), head.end());
    lines.insert(lines.end(), middle.begin(), middle.end());
    lines.insert(lines.end(), tail.begin(), tail.end());
    return joinLines(lines);
}

class Merger {
public:
    Merger(const CartContent* base, const CartContent& ours, const CartContent& theirs, std::span<const Choice> choices)
        : m_base(base), m_ours(ours), m_theirs(theirs), m_choices(choices), m_result{ours, {}} {}

    Merged run() {
        cart::Cart& cart = m_result.content.cart;
        cart.version = std::max(cart.version, m_theirs.cart.version);
        cart.code =
            mergeCode({Kind::Code}, m_base ? &m_base->cart.code : nullptr, m_ours.cart.code, m_theirs.cart.code);
        mergeIncludes();
        for (const DataPart& part : partsOfData((m_base ? *m_base : m_ours).cart.data))
            mergeData(part);
        mergeLabel();
        cart.notes = mergeTexts(Kind::Note, [](const cart::Cart& from) { return from.notes; });
        setForeignSections(cart, mergeTexts(Kind::Section, foreignSections));
        return std::move(m_result);
    }

private:
    Choice decide(Conflict conflict) {
        const size_t index = m_result.conflicts.size();
        m_result.conflicts.push_back(std::move(conflict));
        return index < m_choices.size() ? m_choices[index] : Choice::Ours;
    }

    /// Says for each of `count` things in a part whether to take theirs. All that conflict are one conflict.
    template <typename Read, typename Take>
    void mergeEach(const Part& part, size_t count, Read read, Take take) {
        std::optional<Choice> choice;
        for (size_t at = 0; at < count; ++at) {
            const Winner winner =
                winnerOf(m_base, m_ours, m_theirs, [&](const CartContent& content) { return read(content, at); });
            if (winner == Winner::Neither && !choice)
                choice = decide({part});
            if (winner == Winner::Theirs || (winner == Winner::Neither && choice == Choice::Theirs))
                take(at);
        }
    }

    std::string mergeCode(const Part& part, const std::string* base, const std::string& ours,
                          const std::string& theirs) {
        const std::vector<TextStretch> stretches =
            base ? mergeLines(splitLines(*base), splitLines(ours), splitLines(theirs))
                 : mergeLines(splitLines(ours), splitLines(theirs));
        Lines lines;
        for (size_t at = 0; at < stretches.size(); ++at) {
            const TextStretch& stretch = stretches[at];
            Choice choice = Choice::Ours;
            if (stretch.isConflict()) {
                const Lines& after = stretches.at(at + 1).ours;
                choice = decide({part, excerpt(lines, stretch.ours, after), excerpt(lines, stretch.theirs, after)});
            }
            if (choice != Choice::Theirs)
                lines.insert(lines.end(), stretch.ours.begin(), stretch.ours.end());
            if (choice != Choice::Ours)
                lines.insert(lines.end(), stretch.theirs.begin(), stretch.theirs.end());
        }
        return joinLines(lines);
    }

    void mergeIncludes() {
        for (const auto& [name, theirs] : m_theirs.includes) {
            std::string& code = m_result.content.includes.try_emplace(name, theirs).first->second;
            const std::string* base = m_base && m_base->includes.contains(name) ? &m_base->includes.at(name) : nullptr;
            const Part part{Kind::Include, 0, name};
            code = cart::isPictureText(code)  ? mergePicture(part, base, code, theirs)
                   : tiled::isTiledName(name) ? mergeLevel(part, base, code, theirs)
                                              : mergeCode(part, base, code, theirs);
        }
    }

    /// By cell and by entity. All that conflicts in it is one conflict.
    std::string mergeLevel(const Part& part, const std::string* base, const std::string& ours,
                           const std::string& theirs) {
        if (ours == theirs || (base && (theirs == *base || ours == *base)))
            return base && ours == *base ? theirs : ours;
        const std::optional<tiled::MergedFile> merged =
            base ? tiled::mergeFiles(*base, ours, theirs, false) : std::nullopt;
        if (merged && merged->conflicts.empty())
            return merged->text;
        const std::string& one = merged ? merged->text : ours;
        const std::string other = merged ? tiled::mergeFiles(*base, ours, theirs, true)->text : theirs;
        Conflict conflict{part, {}, {}, merged ? merged->conflicts : std::vector<cart::Message>()};
        for (const TextStretch& stretch : mergeLines(splitLines(one), splitLines(other))) {
            if (stretch.isConflict()) {
                conflict.ours += joinLines(stretch.ours) + '\n';
                conflict.theirs += joinLines(stretch.theirs) + '\n';
            }
        }
        return decide(conflict) == Choice::Theirs ? other : one;
    }

    /// By pixel; or as a whole, if its size has changed.
    std::string mergePicture(const Part& part, const std::string* base, std::string ours, const std::string& theirs) {
        if (ours == theirs || (base && theirs == *base))
            return ours;
        if (base && ours == *base)
            return theirs;
        const auto isAsLarge = [&](const std::string& other) {
            return std::ranges::equal(ours, other, [](char a, char b) { return (a == '\n') == (b == '\n'); });
        };
        if (!base || !isAsLarge(*base) || !isAsLarge(theirs))
            return decide({part, ours, theirs}) == Choice::Theirs ? theirs : ours;
        std::optional<Choice> choice;
        const Conflict conflict{part, ours, theirs};
        for (size_t at = 0; at < ours.size(); ++at) {
            const bool isDisputed = ours[at] != theirs[at] && ours[at] != (*base)[at] && theirs[at] != (*base)[at];
            if (isDisputed && !choice)
                choice = decide(conflict);
            if (isDisputed ? choice == Choice::Theirs : ours[at] == (*base)[at])
                ours[at] = theirs[at];
        }
        return ours;
    }

    void mergeData(const DataPart& part) {
        mergeEach(
            part.part, part.fields.size(),
            [&](const CartContent& content, size_t at) { return part.fields[at].in(content.cart.data); },
            [&](size_t at) { part.fields[at].copy(m_theirs.cart.data, m_result.content.cart.data); });
    }

    /// A label is a screenshot, which does not mix with another.
    void mergeLabel() {
        mergeEach(
            {Kind::Label}, 1, [](const CartContent& content, size_t) { return content.cart.label; },
            [&](size_t) { m_result.content.cart.label = m_theirs.cart.label; });
    }

    Texts mergeTexts(Kind kind, Texts (*textsOf)(const cart::Cart&)) {
        const Texts base = m_base ? textsOf(m_base->cart) : Texts();
        const Texts theirs = textsOf(m_theirs.cart);
        Texts merged = textsOf(m_ours.cart);
        Texts all = merged;
        all.insert(theirs.begin(), theirs.end());
        for (const auto& [name, unused] : all) {
            const std::string our = textOf(merged, name);
            const std::string their = textOf(theirs, name);
            if (our == their || (m_base && their == textOf(base, name)))
                continue;
            if ((!m_base || our != textOf(base, name)) && decide({{kind, 0, name}, our, their}) != Choice::Theirs)
                continue;
            merged[name] = their;
            if (!theirs.contains(name))
                merged.erase(name);
        }
        return merged;
    }

    const CartContent* m_base;
    const CartContent& m_ours;
    const CartContent& m_theirs;
    std::span<const Choice> m_choices;
    Merged m_result;
};

} // namespace

Merged merge(const CartContent* base, const CartContent& ours, const CartContent& theirs,
             std::span<const Choice> choices) {
    return Merger(base, ours, theirs, choices).run();
}

} // namespace compare
