#include "playtest/finding.h"

namespace playtest {

bool Cause::isSameAs(const Cause& other) const {
    if (kind != other.kind || place.cart != other.place.cart)
        return false;
    // Memory runs out wherever the next byte is asked for.
    return kind == Kind::Memory || (kind == Kind::Error ? place == other.place : function == other.function);
}

std::string PlaytestFinding::name() const {
    constexpr std::array kinds{"error", "memory", "hang", "slow"};
    const int line = cause.place.position.line;
    return kinds[static_cast<size_t>(cause.kind)] + (line > 0 ? "-line-" + std::to_string(line) : "");
}

} // namespace playtest
