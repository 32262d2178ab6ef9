#pragma once

#include "commands.h"
#include "debug/debugger.h"
#include "project/place_describer.h"

namespace cli {

/// Watches a run for --writes, --stop-on-overflow and --profile.
class RunWatch {
public:
    /// Throws cart::Error if --writes names no variable or field.
    RunWatch(const RunOptions& options, std::function<void()> onStop);

    /// Null if none of them was asked for.
    pico8::Observer* observer() { return m_isWanted ? &m_debugger : nullptr; }
    debug::Tracer& tracer() { return m_debugger; }
    bool hasStopped() const { return m_hasStopped; }

private:
    void sayAt(const debug::Site& site, const cart::Message& message);

    const RunOptions& m_options;
    std::function<void()> m_onStop;
    debug::Debugger m_debugger;
    /// By cart.
    std::map<std::string, project::PlaceDescriber> m_describers;
    bool m_isWanted = false;
    bool m_hasStopped = false;
};

} // namespace cli
