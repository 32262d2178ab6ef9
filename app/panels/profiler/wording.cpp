#include "profiler/wording.h"

#include "common/glyph_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace profiler {
namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(profiler::Wording)
};

} // namespace

QString placeText(const debug::Place& place, const std::string& ownCart) {
    const lang::Position& position = place.position;
    if (position.line == 0)
        return {};
    QStringList parts;
    if (!position.file.empty() || place.cart != ownCart)
        parts << common::toShown(position.file.empty() ? place.cart : position.file);
    if (parts.isEmpty() || position.tab > 0)
        parts << Wording::tr("tab %1").arg(position.tab);
    return Wording::tr("%1, line %2").arg(parts.join(", "), QString::number(position.line));
}

QString percentText(double percent) {
    return Wording::tr("%1%").arg(QLocale().toString(percent, 'f', std::abs(percent) < 10 ? 2 : 1));
}

QString countText(double count) {
    return QLocale().toString(count, 'f', count >= 100 || count == std::floor(count) ? 0 : 1);
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace profiler
