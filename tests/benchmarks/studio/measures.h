#pragma once

#include "cart/files/cart_file.h"
#include "document/paths.h"
#include "player/report.h"
#include "project/includes.h"

#include <QElapsedTimer>
#include <QString>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <vector>

/// Each prints its figures, and gives an exit status of 1 if one of them misses its mark.
namespace measures {

inline player::Launch launchOf(const QString& file, const QTemporaryDir& data) {
    const std::filesystem::path path = std::filesystem::absolute(document::nativePath(file));
    const cart::Cart cart = cart::load(path);
    const std::string name = path.filename().string();
    return {{name, cart.data, project::withIncludes(path.parent_path(), name, cart.code)},
            path.parent_path(),
            document::nativePath(data.path())};
}

/// The studio as main() starts it. Says when it has drawn itself, and then plays for a while.
int beStudio(const QString& cart);
int measureStart(const QString& cart);
int measureSound(int seconds);
int measureEdits(const QString& cart);
/// The same in a cart that another has loaded.
int measureLoadedEdits(const QString& cart);
/// Edits of a cart whose start-up keeps the console busy for that long.
int measureSlowStartUp(int seconds);
/// Strokes in a picture asset of that cart, which is given three, while it runs.
int measureStrokes(const QString& cart);
/// "large" stands for a project of 64 carts and 1,000 includes.
int measureProject(const QString& cart);
int measureHistory(const QString& cart);
int measurePast(const QString& cart);
int measureCondition(const QString& cart);
int measurePlaytest(const QString& cart, int seconds);
int measurePanels(int seconds);
int measureHour(const QString& cart);

inline double percentile(std::vector<double> values, size_t percent) {
    std::ranges::sort(values);
    return values[values.size() * percent / 100];
}

inline double median(const std::vector<double>& values) {
    return percentile(values, 50);
}

inline double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Prints times in milliseconds, and returns their 95th percentile.
inline double report(const char* what, const std::vector<double>& times) {
    std::printf("%s: median %.1f ms, 95th percentile %.1f, of %zu\n", what, median(times), percentile(times, 95),
                times.size());
    return percentile(times, 95);
}

} // namespace measures
