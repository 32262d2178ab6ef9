#include "panels/profiler/profiler_texts.h"

#include "panels/console/place_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace profiler {
namespace {

struct ProfilerTexts {
    Q_DECLARE_TR_FUNCTIONS(profiler::ProfilerTexts)
};

} // namespace

QString placeText(const debug::Place& place, const lang::Source* source, const std::string& ownCart) {
    return panels::shortPlaceText(place.position, source, place.cart == ownCart);
}

QString percentText(double percent) {
    return ProfilerTexts::tr("%1%").arg(QLocale().toString(percent, 'f', std::abs(percent) < 10 ? 2 : 1));
}

QString countText(double count) {
    return QLocale().toString(count, 'f', count >= 100 || count == std::floor(count) ? 0 : 1);
}

} // namespace profiler
