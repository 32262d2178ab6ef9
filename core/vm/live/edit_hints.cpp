#include "vm/live/edit_hints.h"

#include <algorithm>

namespace vm {
namespace {

/// In the code or in a string.
bool differInOneNumeral(std::string_view a, std::string_view b) {
    const size_t start = std::ranges::mismatch(a, b).in1 - a.begin();
    a.remove_prefix(start);
    b.remove_prefix(start);
    const size_t end = std::ranges::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).in1 - a.rbegin();
    a.remove_suffix(end);
    b.remove_suffix(end);
    constexpr std::string_view digits = "0123456789abcdef.-";
    constexpr size_t longest = 12;
    const auto isNumeral = [&](std::string_view text) {
        return text.size() <= longest && text.find_first_not_of(digits) == std::string_view::npos;
    };
    return isNumeral(a) && isNumeral(b);
}

} // namespace

EditHints hintsFor(const Baseline& baseline, const StartConditions& conditions, const StartUp& startUp) {
    const StartConditions& before = baseline.conditions;
    const std::string& oldCode = before.program->game().source.text();
    const std::string& newCode = conditions.program->game().source.text();
    EditHints hints;
    hints.changesCode = oldCode != newCode;
    hints.keepsSerials = hints.changesCode && *before.data == *conditions.data &&
                         baseline.startUp->lastSerial == startUp.lastSerial && differInOneNumeral(oldCode, newCode);
    const auto randomOf = [](const StartUp& run) {
        return run.state.console.memory.load<uint64_t>(console::reg::randomHigh);
    };
    hints.shiftsRandom = randomOf(*baseline.startUp) != randomOf(startUp);
    for (int address = cart::layout::sharedMap; address < cart::layout::flags; ++address) {
        if ((*before.data)[address] != (*conditions.data)[address] && (*before.data)[address] != 0 &&
            (*conditions.data)[address] != 0)
            hints.repainted.emplace((*before.data)[address], (*conditions.data)[address]);
    }
    return hints;
}

} // namespace vm
