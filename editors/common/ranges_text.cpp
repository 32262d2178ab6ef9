#include "common/ranges_text.h"

#include <QStringList>

namespace common {

QString rangesText(const std::vector<int>& numbers) {
    QStringList ranges;
    for (size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
            ++last;
        ranges << (last == first ? QString::number(numbers[first])
                                 : QStringLiteral("%1–%2").arg(numbers[first]).arg(numbers[last]));
    }
    return ranges.join(", ");
}

} // namespace common
