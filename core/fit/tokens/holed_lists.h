#pragma once

#include "fit/tokens/round.h"

namespace fit {

/// The lists that may have an item set to nil. After that `#` depends on the room that they were made with, so they
/// must keep their constructors.
class HoledLists {
public:
    explicit HoledLists(Round& round);

    bool has(const Node& constructor) const { return m_isAny || m_constructors.contains(&constructor); }

private:
    std::unordered_set<const Node*> m_constructors;
    bool m_isAny = false;
};

} // namespace fit
