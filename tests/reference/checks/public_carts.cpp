#include "cart/compression/compress.h"
#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/p8scii.h"
#include "lang/syntax/measure.h"
#include "minify/minify.h"
#include "reference/checks/checks.h"
#include "reference/checks/play.h"
#include "support/renamed_fields.h"

#include <QRegularExpression>

namespace reference {
namespace {

namespace fs = std::filesystem;

/// Alone, as the web player has it, and with observer.lua around its code.
Played observed(const fs::path& cart) {
    constexpr std::string_view place = "--[[cart]]";
    const cart::Cart loaded = cart::load(cart);
    std::string code = cart::readText(REFERENCE_FOLDER "/observer.lua");
    code.replace(code.find(place), place.size(), loaded.code + '\n');
    return Play{{"observed.p8", loaded.data, {"observed.p8", code}}, {}, 660}.run();
}

QString unless(bool agrees, const char* what, double got, const QString& wanted) {
    return agrees ? QString() : QStringLiteral("%1 %2, wanted %3. ").arg(got).arg(what, wanted);
}

} // namespace

QString checkRuns(const fs::path& cart, const Facts&) {
    return Play::withButtons(cart).run().fault;
}

QString checkFrames(const fs::path& cart, const Facts& facts) {
    const Played played = observed(cart);
    const auto missing = std::ranges::count_if(facts["frames"].split(' '), [&](const QString& frame) {
        return std::ranges::count(played.frames, frame.toUInt(nullptr, 16)) == 0;
    });
    return played.fault + unless(missing == 0, "frames are missing", static_cast<double>(missing), "0");
}

QString checkCpu(const fs::path& cart, const Facts& facts) {
    constexpr int frames = 120;
    const QStringList lines = observed(cart).printed.split('\n').filter(QRegularExpression(R"(^cpu [\d.]+$)"));
    if (lines.size() < frames)
        return "too few frames";
    double mean = 0;
    for (const QString& line : lines.first(frames))
        mean += line.section(' ', 1).toDouble() / frames;
    const double wanted = facts["cpu"].toDouble();
    return unless(std::abs(mean - wanted) <= std::max(0.003, 0.03 * wanted), "of the CPU", mean, facts["cpu"]);
}

QString checkSize(const fs::path& cart, const Facts& facts) {
    const lang::CodeSize size = lang::measure(Play::of(cart, 0).game.source);
    // shrinko8 frees a few minus signs that PICO-8 counts.
    const int extra = size.tokens - facts["tokens"].toInt();
    const bool isPng = !facts["compressed"].isEmpty();
    return unless(extra >= 0 && extra <= 8, "tokens", size.tokens, facts["tokens"]) +
           unless(!isPng || size.compressed == facts["compressed"].toInt(), "bytes", size.compressed,
                  facts["compressed"]) +
           unless(!isPng || std::abs(size.chars - facts["chars"].toInt()) <= 1, "characters", size.chars,
                  facts["chars"]);
}

QString checkMinified(const fs::path& cart, const Facts& facts) {
    Play play = Play::withButtons(cart);
    const Played before = play.run();
    const std::string code = minify::run(lang::Analysis(play.game.source), {}).text.code;
    play.game.source = {play.game.name, cart::toUtf8(code)};
    if (play.run().frames != before.frames)
        return "plays differently";
    const auto size = static_cast<double>(cart::packCodeTightly(code).size());
    return unless(size <= 1.02 * facts["minified"].toInt(), "bytes", size, facts["minified"]);
}

QString checkRenames(const fs::path& cart, RenameCounts& counts) {
    Play play = Play::withButtons(cart);
    // A name takes memory, which some carts show.
    const QString code = QString::fromStdString(cart::toUtf8(play.game.source.text())).replace("stat(0)", "abs(0)");
    play.game.source = {play.game.name, code.toStdString()};
    const Played before = play.run();
    const support::RenamedFields renamed{lang::Analysis(play.game.source)};
    counts = {counts.allowed + renamed.allowed, counts.shown + renamed.shown, counts.refused + renamed.refused};
    play.game.source = {play.game.name, cart::toUtf8(renamed.code)};
    const Played after = play.run();
    return after.frames == before.frames && after.sound == before.sound ? QString()
                                                                        : "plays differently. " + after.fault;
}

} // namespace reference
