#include "player/report.h"

#include <algorithm>

namespace player {
namespace {

constexpr size_t mostOutput = 64 << 10;
constexpr size_t mostLogs = 400;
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

void Report::log(debug::LogRow row) {
    logs.push_back(std::move(row));
    if (logs.size() > mostLogs) {
        logs.erase(logs.begin(), logs.end() - mostLogs / 2);
        logsCut = true;
    }
}

void Report::warn(const cart::Message& message) {
    if (warnings.size() < mostWarnings)
        warnings.push_back(message);
}

void Report::add(const FileWrite& write) {
    const auto earlier = std::ranges::find_if(writes, [&](const FileWrite& other) {
        return other.write.name == write.write.name && other.folder == write.folder && other.keptIn == write.keptIn;
    });
    if (earlier == writes.end())
        writes.push_back(write);
    else
        earlier->write.absorb(write.write);
}

void Report::append(Report later) {
    for (const FileWrite& write : later.writes)
        add(write);
    update(cart, later.cart);
    print(later.output);
    for (debug::LogRow& row : later.logs)
        log(std::move(row));
    for (const cart::Message& warning : later.warnings)
        warn(warning);
    update(frame, later.frame);
    update(cost, later.cost);
    update(outputCut, later.outputCut);
    update(logsCut, later.logsCut);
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
