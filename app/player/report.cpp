#include "player/report.h"

namespace player {
namespace {

constexpr size_t mostOutput = 64 << 10;
constexpr size_t mostWarnings = 8;

template <typename Value>
void update(Value& value, Value& later) {
    if (later)
        value = std::move(later);
}

} // namespace

void Report::print(std::string_view text) {
    output += text;
    if (output.size() > mostOutput) {
        output.erase(0, output.size() - mostOutput / 2);
        outputCut = true;
    }
}

void Report::warn(const cart::Message& message) {
    if (warnings.size() < mostWarnings)
        warnings.push_back(message);
}

void Report::append(Report later) {
    print(later.output);
    for (const cart::Message& warning : later.warnings)
        warn(warning);
    update(frame, later.frame);
    update(cost, later.cost);
    update(outputCut, later.outputCut);
    update(clipboard, later.clipboard);
    update(title, later.title);
    update(label, later.label);
    update(fault, later.fault);
    update(edit, later.edit);
    update(state, later.state);
    update(breakdown, later.breakdown);
    update(progress, later.progress);
    update(profile, later.profile);
    update(stop, later.stop);
}

} // namespace player
