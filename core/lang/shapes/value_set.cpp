#include "lang/shapes/value_set.h"

#include <algorithm>

namespace lang {

size_t ValueSet::size() const {
    size_t count = std::popcount(m_first);
    for (const Word& word : m_rest)
        count += std::popcount(word.bits);
    return count;
}

size_t ValueSet::countOf(const ValueSet& wanted) const {
    size_t count = std::popcount(m_first & wanted.m_first);
    for (const Word& word : m_rest)
        count += std::popcount(word.bits & wanted.bitsAt(word.index));
    return count;
}

uint64_t ValueSet::bitsAt(uint32_t index) const {
    if (index == 0)
        return m_first;
    const auto found = std::ranges::lower_bound(m_rest, index, {}, &Word::index);
    return found != m_rest.end() && found->index == index ? found->bits : 0;
}

void ValueSet::addBits(Word word) {
    if (word.index == 0) {
        m_first |= word.bits;
    } else if (word.bits != 0) {
        const auto place = std::ranges::lower_bound(m_rest, word.index, {}, &Word::index);
        if (place != m_rest.end() && place->index == word.index)
            place->bits |= word.bits;
        else
            m_rest.insert(place, word);
    }
}

bool ValueSet::contains(ValueId value) const {
    return bitsAt(value / 64) >> value % 64 & 1;
}

void ValueSet::insert(ValueId value) {
    addBits({value / 64, uint64_t{1} << value % 64});
}

void ValueSet::add(const ValueSet& other, const ValueSet& known) {
    m_first |= other.m_first & ~known.m_first;
    for (const Word& word : other.m_rest)
        addBits({word.index, word.bits & ~known.bitsAt(word.index)});
}

std::vector<ValueId> ValueSet::list() const {
    std::vector<ValueId> values;
    forEach([&](ValueId value) { values.push_back(value); });
    return values;
}

} // namespace lang
