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

QString placeText(const lang::Position& position, const lang::Source* source, bool isOpenCart) {
    if (position.line == 0)
        return {};
    QStringList parts;
    if (!isOpenCart || !source || position.file != source->file())
        parts << common::toShown(position.file);
    if (const std::string_view title = source ? source->tabTitle(position) : ""; !title.empty())
        parts << common::toShown(title).left(longestTitle);
    else if (parts.isEmpty() || position.tab > 0)
        parts << PlaceText::tr("tab %1").arg(position.tab);
    return PlaceText::tr("%1, line %2").arg(parts.join(", "), QString::number(position.line));
}

QString shortPlaceText(const lang::Position& position, const lang::Source* source, bool isOpenCart) {
    const QString text = placeText(position, source, isOpenCart);
    const QString folder = common::toShown(position.file.substr(0, position.file.rfind('/') + 1));
    return text.startsWith(folder) ? text.mid(folder.size()) : text;
}

} // namespace panels
