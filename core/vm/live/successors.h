#pragma once

#include "vm/runtime/program.h"

#include <map>

namespace vm {

/// Finds the functions of other versions of the code in one version. The programs must outlive it.
class Successors {
public:
    explicit Successors(const Program& latest) : m_latest(latest) {}

    const Program& latest() const { return m_latest; }
    const lang::FunctionMatch& match(const Program& older);
    /// The routine that takes over from one of `older`, or a negative number.
    int of(const Program& older, int routine);

private:
    const Program& m_latest;
    std::map<const Program*, lang::FunctionMatch> m_matches;
};

} // namespace vm
