#pragma once

#include "lang/analysis/value_facts.h"
#include "lang/shapes/shapes.h"

namespace lang {

/// The lists that may have an item set to nil, through any name. After that `#` depends on the room that they were
/// made with, so they must keep their constructors.
class HoledLists {
public:
    HoledLists(const Analysis& analysis, const ValueFacts& facts, LazyShapes& shapes);

    bool has(const Node& constructor) const { return m_mayBeAny || m_constructors.contains(&constructor); }

private:
    std::unordered_set<const Node*> m_constructors;
    bool m_mayBeAny = false;
};

} // namespace lang
