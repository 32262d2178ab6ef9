#pragma once

#include "lang/shapes/seen_heap.h"

#include <unordered_map>

namespace vm {
class Interpreter;
}

namespace debug {

/// Gathers what one cart has in its variables, look by look. It leaves no trace in the machine, and each look takes a
/// sample of a bounded size.
class HeapSurvey {
public:
    /// All that has been seen so far; null if this look adds nothing. The machine must have code.
    std::shared_ptr<const lang::SeenHeap> look(const vm::Interpreter& lua);

private:
    class Walker;

    void followCode(const vm::Interpreter& lua);

    lang::SeenHeap m_heap;
    /// Into m_heap.tables: by the table that holds it, the key there, and a hash of its own keys; and by serial number.
    std::map<std::pair<int, std::string>, std::map<size_t, int>> m_byPlace;
    std::unordered_map<uint32_t, int> m_bySerial;
    std::shared_ptr<const lang::SeenHeap> m_last;
};

} // namespace debug
