#pragma once

#include <QString>

#include <algorithm>
#include <vector>

/// Each prints its figures, and gives an exit status of 1 if one of them misses its mark.
namespace measures {

/// The studio as main() starts it. Says when it has drawn itself, and then plays for a while.
int beStudio(const QString& cart);
int measureStart(const QString& cart);
int measureSound(int seconds);
int measureEdits(const QString& cart);
int measureHistory(const QString& cart);
int measurePanels(int seconds);
int measureHour(const QString& cart);

inline double percentile(std::vector<double> values, size_t percent) {
    std::ranges::sort(values);
    return values[values.size() * percent / 100];
}

inline double median(const std::vector<double>& values) {
    return percentile(values, 50);
}

} // namespace measures
