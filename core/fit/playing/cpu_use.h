#pragma once

#include "fit/playing/play_check.h"
#include "fit/tokens/tokens.h"
#include "vm/runtime/program.h"

namespace fit {

/// Where one cart's own code has spent its cycles in each frame of some plays, and how many each frame had to spare.
///
/// The code is divided into zones: each function, without those within it, and each statement of the top level.
class CpuUse {
public:
    struct Frame {
        /// Until it would take a further period.
        double spare = 0;
        /// It holds a cart's start-up.
        bool isFirst = false;
    };
    /// What a zone has done in a frame.
    struct Work {
        int frame = 0;
        int calls = 0;
        /// Those of its instructions, which packing multiplies; not those of the built-ins that it calls.
        int cycles = 0;
        /// It had not run since the cart started.
        bool isFirstRun = false;
    };

    /// `code` is that of the cart of this name, as it will be played. It outlives this.
    CpuUse(const Draft& code, std::string cart);

    PlayTrace measure(const bundle::Bundle& game, const replay::Recording& play, const PlayProgress& goesOn);

    const std::vector<Frame>& frames() const { return m_frames; }

    /// Offsets are those of the source.
    int zoneAt(uint32_t offset) const { return m_zones[tokenAt(offset)]; }
    const std::vector<Work>& workOf(int zone) const { return m_work[zone]; }
    /// The largest share of a frame's spare cycles that one more cycle in that statement would have taken. For a
    /// statement that has not run, it is guessed from the loops around it.
    double heatAt(uint32_t offset) const;

private:
    uint32_t tokenAt(uint32_t offset) const;
    void addFrame(const vm::Program& program, std::vector<std::vector<int64_t>>& counters, const vm::FrameCost& cost);

    const Draft& m_code;
    std::string m_cart;
    /// By token. A statement is known by its first token.
    std::vector<int> m_zones;
    std::vector<uint32_t> m_statements;
    std::vector<uint8_t> m_loopDepths;
    std::vector<double> m_heats;
    /// By zone.
    std::vector<std::vector<Work>> m_work;
    std::vector<bool> m_hasRun;
    std::vector<Frame> m_frames;
    /// What a frame mostly has to spare.
    double m_usualSpare = 0;
};

} // namespace fit
