#include "panels/console/place_text.h"

#include "common/glyph_text.h"

#include <QCoreApplication>

namespace panels {
namespace {

constexpr int longestTitle = 24;

struct PlaceText {
    Q_DECLARE_TR_FUNCTIONS(panels::PlaceText)
};

} // namespace

QString placeText(const lang::Position& position, const lang::Source* source, const std::string& otherCart) {
    if (position.line == 0)
        return {};
    QStringList parts;
    if (const std::string& file = position.file.empty() ? otherCart : position.file; !file.empty())
        parts << common::toShown(file);
    if (const std::string_view title = source ? source->tabTitle(position) : ""; !title.empty())
        parts << common::toShown(title).left(longestTitle);
    else if (parts.isEmpty() || position.tab > 0)
        parts << PlaceText::tr("tab %1").arg(position.tab);
    return PlaceText::tr("%1, line %2").arg(parts.join(", "), QString::number(position.line));
}

} // namespace panels
