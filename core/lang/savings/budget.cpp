#include "lang/savings/budget.h"

#include "cart/compression/compress.h"
#include "cart/compression/pxa.h"
#include "cart/model/p8scii.h"
#include "cart/model/tabs.h"
#include "lang/assist/navigation.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace lang {

Budget::Budget(const Analysis& analysis) : m_bitsBefore{0} {
    using Kind = Part::Kind;
    const std::string& code = analysis.tree().code;
    m_bitsBefore.reserve(code.size() + 1);
    for (const double bits : cart::bitsByCharacter(code))
        m_bitsBefore.push_back(m_bitsBefore.back() + bits);
    CodeSize whole = sizeOf(analysis, {0, static_cast<uint32_t>(code.size())});
    whole.compressed = cart::pxa::headerSize + static_cast<int>((std::lround(m_bitsBefore.back()) + 7) / 8);
    m_parts.push_back({Kind::Whole, "", 0, 0, whole, -1, {}});

    // An #include line cuts its tab into pieces, which are one part.
    const std::vector<Source::Piece>& pieces = analysis.source().pieces();
    std::map<std::pair<std::string, int>, int> known;
    std::vector<int> partOfPiece;
    for (const auto& [file, tab, range] : pieces) {
        const bool isOwn = file == analysis.source().file();
        const auto [entry, isNew] = known.try_emplace({file, isOwn ? tab : 0});
        if (isNew) {
            const bool startsTab = analysis.source().position(range.begin).line == 1;
            const std::string title = startsTab ? cart::toUtf8(cart::tabTitle(analysis.tree().text(range))) : "";
            entry->second = add({isOwn ? Kind::Tab : Kind::Include, isOwn ? title : file, tab, range.begin, {}, 0, {}});
        }
        CodeSize& sum = m_parts[partOfPiece.emplace_back(entry->second)].size;
        const CodeSize size = sizeOf(analysis, range);
        sum = {sum.tokens + size.tokens, sum.chars + size.chars, sum.compressed + size.compressed};
    }

    std::vector<int> partOfItem;
    for (const OutlineItem& item : outlineItems(analysis)) {
        const auto after = std::ranges::upper_bound(pieces, item.range.begin, {},
                                                    [](const Source::Piece& piece) { return piece.range.begin; });
        const int file = partOfPiece[after - pieces.begin() - 1];
        const int parent = item.parent >= 0 ? partOfItem[item.parent] : file;
        // What runs on into another tab or file belongs to neither.
        if (item.kind == OutlineItem::Kind::Variable || item.range.end > std::prev(after)->range.end) {
            partOfItem.push_back(item.parent >= 0 ? parent : -1);
            continue;
        }
        const Kind kind = item.kind == OutlineItem::Kind::Table ? Kind::Table : Kind::Function;
        partOfItem.push_back(add({kind,
                                  cart::toUtf8(item.name),
                                  0,
                                  item.nameRange.begin,
                                  sizeOf(analysis, item.range),
                                  parent < 0 ? file : parent,
                                  {}}));
    }
}

int Budget::add(Part part) {
    const auto index = static_cast<int>(m_parts.size());
    m_parts[part.parent].children.push_back(index);
    m_parts.push_back(std::move(part));
    return index;
}

CodeSize Budget::sizeOf(const Analysis& analysis, Range range) const {
    return {analysis.tokensIn(range), static_cast<int>(range.end - range.begin),
            static_cast<int>(std::lround(bitsIn(range) / 8))};
}

} // namespace lang
