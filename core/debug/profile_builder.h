#pragma once

#include "debug/tracer.h"

namespace debug {

/// Turns what a Tracer has counted into a Profile, in which all versions of a function are one.
class ProfileBuilder {
public:
    explicit ProfileBuilder(const Tracer& tracer) : m_tracer(tracer) {}

    Profile build();

private:
    /// The costliest call of a built-in.
    struct Site {
        Place place;
        int64_t cycles = INT64_MIN;
    };

    Place placeOf(const Tracer::Version& version, uint32_t offset);
    int functionOf(const Tracer::Callee& callee);
    int addFunction(const std::string& name, const Place& place, bool isBuiltIn);
    void addNodes();
    void addLines(const Tracer::Routine& routine);
    void addTotals();

    const Tracer& m_tracer;
    Profile m_profile;
    /// By cart.
    std::map<std::string, const lang::Source*> m_latest;
    std::map<const Tracer::Version*, LineMap> m_lineMaps;
    std::map<Tracer::Callee, int> m_callees;
    /// By cart and name.
    std::map<std::pair<std::string, std::string>, int> m_functions;
    /// By function, file, tab and line.
    std::map<std::tuple<int, std::string, int, int>, Profile::Line> m_lines;
    /// By calling function, or -1 for any, and built-in.
    std::map<std::pair<int, int>, Site> m_sites;
};

} // namespace debug
