#include "code/pane/results.h"

#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "common/glyph_text.h"

namespace code {
namespace {

constexpr size_t contextBytes = 80;

} // namespace

QString excerptOf(const CodeModel& model, const TextSpan& place) {
    const std::string_view code = *model.document().code(place.file);
    // In a long line, the place itself must stay in sight.
    const size_t before =
        lineEnd(code, place.begin) - lineStart(code, place.begin) > 3 * contextBytes ? 16 : contextBytes;
    size_t begin = std::max(lineStart(code, place.begin), place.begin - std::min(place.begin, before));
    size_t end = std::min(lineEnd(code, place.begin), place.begin + 2 * contextBytes);
    const auto isWithinCharacter = [&](size_t at) { return at < code.size() && (code[at] & 0xc0) == 0x80; };
    while (isWithinCharacter(begin))
        ++begin;
    while (isWithinCharacter(end) || end < begin)
        ++end;
    return common::toShown(code.substr(begin, end - begin)).simplified();
}

void Results::add(Item item, const TextSpan& place) {
    item.id = static_cast<int>(places.size());
    rows << item;
    places.push_back(place);
}

void Results::addAll(const CodeModel& model, const QString& title, const std::vector<TextSpan>& found) {
    const QString count = found.size() > mostRows ? CodePane::tr("the first %1 of %2").arg(mostRows).arg(found.size())
                                                  : QString::number(found.size());
    rows.append({.text = title, .detail = count, .isHeading = true, .id = -1});
    Places index(model);
    for (const TextSpan& place : found | std::views::take(mostRows))
        add({.text = excerptOf(model, place), .note = index.label(place), .depth = 1}, place);
}

} // namespace code
