#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace lang {

using ValueId = uint32_t;

/// A sparse set of small numbers. The first 64 take no memory of their own.
class ValueSet {
public:
    bool empty() const { return m_first == 0 && m_rest.empty(); }
    size_t size() const;
    size_t countOf(const ValueSet& wanted) const;
    /// What going through it costs.
    size_t words() const { return 1 + m_rest.size(); }
    bool contains(ValueId value) const;
    void insert(ValueId value);
    /// Adds those of `other` that are not in `known`.
    void add(const ValueSet& other, const ValueSet& known);
    void add(const ValueSet& other) { add(other, ValueSet()); }

    /// In rising order.
    template <class Visit>
    void forEach(const Visit& visit) const {
        visitBits({0, m_first}, visit);
        for (const Word& word : m_rest)
            visitBits(word, visit);
    }
    std::vector<ValueId> list() const;

private:
    struct Word {
        uint32_t index;
        uint64_t bits;
    };

    template <class Visit>
    static void visitBits(Word word, const Visit& visit) {
        for (; word.bits != 0; word.bits &= word.bits - 1)
            visit(word.index * 64 + std::countr_zero(word.bits));
    }
    uint64_t bitsAt(uint32_t index) const;
    void addBits(Word word);

    uint64_t m_first = 0;
    /// By rising index. None is empty.
    std::vector<Word> m_rest;
};

} // namespace lang
