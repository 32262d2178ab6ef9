#include "cart/files/files.h"
#include "reference/checks/checks.h"
#include "reference/checks/play.h"

#include <QRegularExpression>

#include <cmath>
#include <cstring>

namespace reference {
namespace {

namespace fs = std::filesystem;

fs::path beside(fs::path cart, const char* extension) {
    return cart.replace_extension(extension);
}

QStringList resultsIn(QString text) {
    return text.replace(QRegularExpression("(table|function): 0x[0-9a-f]+"), R"(\1: ADDRESS)")
        .split('\n')
        .filter(QRegularExpression("^(RESULT|DONE)"));
}

QStringList resultsInFile(const fs::path& file) {
    return resultsIn(QString::fromStdString(cart::readFile(file)));
}

QString compareResults(const Played& played, const fs::path& expected) {
    const QStringList got = resultsIn(played.printed);
    const QStringList wanted = resultsInFile(expected);
    // A cart that prints nothing is about the error that it must end in.
    if (wanted.isEmpty() && played.fault.isEmpty())
        return "no error";
    const auto [ours, theirs] = std::ranges::mismatch(got, wanted);
    if (ours == got.end() && theirs == wanted.end())
        return {};
    return QStringLiteral("got '%1', wanted '%2'")
        .arg(ours == got.end() ? played.fault : *ours, theirs == wanted.end() ? QString() : *theirs);
}

QMap<QString, double> figuresIn(const QStringList& results) {
    QMap<QString, double> figures;
    for (const QString& line : results) {
        if (const QStringList words = line.split(' ', Qt::SkipEmptyParts); words.size() == 3)
            figures[words[1]] = words[2].toDouble();
    }
    return figures;
}

std::vector<int16_t> fromFirstSound(std::vector<int16_t> samples) {
    samples.erase(samples.begin(), std::ranges::find_if(samples, [](int16_t level) { return level != 0; }));
    return samples;
}

} // namespace

QString checkOutput(const fs::path& cart, const fs::path& expected) {
    Play play = Play::of(cart, 1200);
    play.input = beside(cart, ".input");
    return compareResults(play.run(), expected);
}

QString checkLiveEdit(const fs::path& cart) {
    Play play = Play::of(cart, 60);
    play.edit = {18, Play::of(beside(cart, ".edit.p8"), 0).game};
    play.edit->second.name = play.game.name;
    return compareResults(play.run(), beside(cart, ".txt"));
}

QString checkCycles(const fs::path& cart) {
    const QMap<QString, double> got = figuresIn(resultsIn(Play::of(cart, 2400).run().printed));
    const QMap<QString, double> wanted = figuresIn(resultsInFile(beside(cart, ".txt")));
    QStringList misses;
    for (const auto& [label, cycles] : wanted.asKeyValueRange()) {
        if (!got.contains(label) || std::abs(got[label] - cycles) > std::max(0.25, 0.02 * std::abs(cycles)))
            misses << QStringLiteral("%1: %2 cycles, wanted %3").arg(label).arg(got[label]).arg(cycles);
    }
    return wanted.isEmpty() ? "no figures" : misses.join("; ");
}

QString checkSound(const fs::path& cart) {
    constexpr size_t headerSize = 44;
    const std::string file = cart::readFile(beside(cart, ".wav")).substr(headerSize);
    std::vector<int16_t> wanted(file.size() / 2);
    std::memcpy(wanted.data(), file.data(), 2 * wanted.size());
    wanted = fromFirstSound(std::move(wanted));
    std::vector<int16_t> got = fromFirstSound(Play::of(cart, 120).run().sound);
    got.resize(wanted.size());
    double error = 0;
    double whole = 0;
    for (size_t at = 0; at < wanted.size(); ++at) {
        error += std::pow(got[at] - wanted[at], 2);
        whole += std::pow(wanted[at], 2);
    }
    const double share = std::sqrt(error / whole);
    return share <= 0.02 ? QString() : QStringLiteral("differs by %1% RMS").arg(100 * share);
}

} // namespace reference
