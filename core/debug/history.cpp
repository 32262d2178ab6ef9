#include "debug/history.h"

#include "debug/inspector.h"
#include "replay/judge.h"
#include "vm/runtime/runtime.h"

#include <algorithm>

namespace debug {
namespace {

using replay::Tick;

void replayShown(replay::Timeline& timeline, replay::TickSpan span, const std::function<void(Tick)>& visit) {
    timeline.review(span, [&](Tick tick) {
        visit(tick);
        return true;
    });
}

} // namespace

std::optional<replay::TickSpan> wholeFrames(const replay::Timeline& timeline, replay::TickSpan span) {
    const std::vector<replay::FrameRecord> frames = timeline.frames(span.from, span.to);
    if (frames.empty())
        return std::nullopt;
    return replay::TickSpan{std::max(frames.front().start(), timeline.first()), frames.back().end};
}

std::optional<replay::FrameRecord> shownFrame(const replay::Timeline& timeline) {
    const Tick end = timeline.frameBefore(timeline.now() + 1);
    const std::vector<replay::FrameRecord> frames = timeline.frames(end - 1, end);
    return frames.empty() ? std::nullopt : std::optional(frames.back());
}

std::optional<replay::FrameRecord> worstFrame(const replay::Timeline& timeline, std::optional<replay::TickSpan> range) {
    std::vector<replay::FrameRecord> frames = timeline.frames(timeline.first(), timeline.end());
    const auto isOutside = [&](const replay::FrameRecord& frame) {
        return frame.end <= range->from || frame.end > range->to;
    };
    if (range && std::ssize(frames) - std::ranges::count_if(frames, isOutside) > 1)
        std::erase_if(frames, isOutside);
    const auto worst = std::ranges::max_element(
        frames, {}, [](const replay::FrameRecord& frame) { return std::pair(!frame.cost.isFirst, frame.cost.cpu); });
    return worst == frames.end() ? std::nullopt : std::optional(*worst);
}

Profile profileOf(replay::Timeline& timeline, replay::TickSpan span) {
    Tracer tracer;
    replayShown(timeline, span, [&](Tick) { timeline.machine().setObserver(&tracer); });
    return tracer.take();
}

Trial profileOf(replay::Timeline& timeline, replay::TickSpan span, std::span<const vm::Game> edits) {
    Tracer tracer;
    std::optional<vm::Fault> fault;
    std::vector<uint32_t> pictures;
    timeline.preview(span, edits, [&](Tick tick) {
        if (tick > span.from) {
            replay::PictureHash hash;
            hash.add(timeline.machine().picture());
            pictures.push_back(hash.value());
        }
        timeline.machine().setObserver(&tracer);
        const std::optional<vm::EditReport> report = timeline.takeReport();
        fault = report && report->syntaxError ? report->syntaxError : timeline.machine().fault();
        return !fault;
    });
    return {tracer.take(), fault, std::move(pictures)};
}

Overdraw overdrawOf(replay::Timeline& timeline, replay::TickSpan span) {
    PixelTracer tracer;
    Overdraw overdraw;
    replayShown(timeline, span, [&](Tick tick) {
        timeline.machine().setObserver(&tracer);
        if (tick == span.to)
            overdraw = tracer.takeOverdraw(timeline.machine().runtime().console);
    });
    return overdraw;
}

std::optional<Sample> sampleOf(replay::Timeline& timeline, std::string_view expression) {
    if (timeline.frames(timeline.now() - 1, timeline.now()).empty())
        return std::nullopt;
    const Answer answer = Inspector(timeline.machine().runtime()).evaluate(expression, SIZE_MAX);
    if (answer.text == "true" || answer.text == "false")
        return Sample{timeline.now(), answer.text == "true" ? 1.0 : 0.0};
    return answer.kind == Variable::Kind::Number ? std::optional(Sample{timeline.now(), answer.number}) : std::nullopt;
}

std::vector<Sample> samplesOf(replay::Timeline& timeline, replay::TickSpan span, std::string_view expression) {
    std::vector<Sample> samples;
    replayShown(timeline, span, [&](Tick) {
        if (const auto sample = sampleOf(timeline, expression))
            samples.push_back(*sample);
    });
    return samples;
}

} // namespace debug
