#include "lang/shapes/seen_heap.h"

#include <algorithm>

namespace lang {

void SeenValues::add(const SeenValues& other) {
    constexpr size_t mostStrings = 4;
    if (other.numbers) {
        numbers = numbers.value_or(*other.numbers);
        numbers = {std::min(numbers->first, other.numbers->first), std::max(numbers->second, other.numbers->second)};
    }
    hasTrue |= other.hasTrue;
    hasFalse |= other.hasFalse;
    for (auto next = other.strings.begin(); next != other.strings.end() && strings.size() < mostStrings; ++next)
        strings.insert(*next);
    tables.insert(other.tables.begin(), other.tables.end());
    functions.insert(other.functions.begin(), other.functions.end());
}

std::set<std::string> SeenHeap::namesFromData() const {
    std::set<std::string> names;
    for (const SeenTable& table : tables) {
        for (const auto& [name, held] : table.fields) {
            if (!namesInCode.contains(name))
                names.insert(name);
        }
    }
    return names;
}

} // namespace lang
