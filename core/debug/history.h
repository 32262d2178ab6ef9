#pragma once

#include "debug/pixel_tracer.h"
#include "replay/transport.h"

/// Questions about the past, answered by playing it again. The timeline is left as it was.
namespace debug {

/// From the start of the first frame that ends within `span` to the end of the last. Empty if there is none.
std::optional<replay::TickSpan> wholeFrames(const replay::Timeline& timeline, replay::TickSpan span);
/// The one on display, or the last before an error.
std::optional<replay::FrameRecord> shownFrame(const replay::Timeline& timeline);
/// Of those in `range`, if that has more than one; otherwise of all. A cart's start-up counts only if there is nothing
/// else.
std::optional<replay::FrameRecord> worstFrame(const replay::Timeline& timeline,
                                              std::optional<replay::TickSpan> range = {});

Profile profileOf(replay::Timeline& timeline, replay::TickSpan span);

struct Trial {
    Profile profile;
    /// Why it does not cover the whole span.
    std::optional<vm::Fault> fault;
    /// A hash of what each tick left on display.
    std::vector<uint32_t> pictures;
};

/// With the same input, and those edits made at the start of the span.
Trial profileOf(replay::Timeline& timeline, replay::TickSpan span, std::span<const vm::Game> edits);

Overdraw overdrawOf(replay::Timeline& timeline, replay::TickSpan span);

struct Sample {
    /// The end of a frame.
    replay::Tick tick = 0;
    double value = 0;
};

/// The value of an expression now, if a frame has just ended and it is a number or a truth value.
std::optional<Sample> sampleOf(replay::Timeline& timeline, std::string_view expression);
std::vector<Sample> samplesOf(replay::Timeline& timeline, replay::TickSpan span, std::string_view expression);

} // namespace debug
