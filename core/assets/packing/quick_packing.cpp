#include "assets/packing/quick_packing.h"

#include <algorithm>

namespace assets {
namespace {

constexpr std::string_view quickCode = R"(-- unpacks s to address a: runs of new bytes, and
-- repeats of earlier ones.
local function unpack_quick(s,a)
 local at=1
 while at<#s do
  local n,back=ord(s,at,2)
  for i=1,n%128 do
   poke(a,n>127 and @(a-back) or ord(s,at+i))
   a+=1
  end
  at+=n>127 and 2 or n+1
 end
end
)";

constexpr int longestRun = 127;
constexpr int farthestRepeat = 255;
/// Between the rows of a narrow block. It is passed by repeating what lies 0 bytes back.
constexpr int gap = -1;

struct Run {
    /// The bytes that it and all runs after it take.
    int cost = 0;
    int length = 0;
    /// Negative for new bytes.
    int back = 0;
};

/// For each place, the first run of the shortest way to write the rest.
std::vector<Run> cheapestRuns(const std::vector<int>& memory) {
    const auto size = static_cast<int>(memory.size());
    std::vector<Run> runs(size + 1);
    // For each distance, how many bytes from here on repeat what lies that far back.
    std::array<int, farthestRepeat + 1> repeats{};
    for (int at = size - 1, sameKind = 0; at >= 0; --at) {
        sameKind = at + 1 < size && (memory[at] == gap) == (memory[at + 1] == gap) ? sameKind + 1 : 1;
        Run longest{0, memory[at] == gap ? sameKind : 0, 0};
        for (int back = 1; back <= farthestRepeat; ++back) {
            repeats[back] = back <= at && memory[at] != gap && memory[at] == memory[at - back] ? repeats[back] + 1 : 0;
            if (repeats[back] > longest.length)
                longest = {0, repeats[back], back};
        }
        Run& best = runs[at] = {INT32_MAX};
        for (int length = std::min(sameKind, longestRun); length > 0; --length) {
            const int rest = runs[at + length].cost;
            if (length <= longest.length && rest + 2 < best.cost)
                best = {rest + 2, length, longest.back};
            if (memory[at] != gap && rest + 1 + length < best.cost)
                best = {rest + 1 + length, length, -1};
        }
    }
    return runs;
}

} // namespace

PackedBlock packQuick(const cart::MemoryBlock& block) {
    std::vector<int> memory(block.extent(), gap);
    for (size_t index = 0; index < block.bytes.size(); ++index)
        memory[block.offsetOf(index)] = static_cast<uint8_t>(block.bytes[index]);
    const std::vector<Run> runs = cheapestRuns(memory);
    PackedBlock packed{Packing::Quick, {}};
    for (size_t at = 0; at < memory.size(); at += runs[at].length) {
        const Run& run = runs[at];
        packed.bytes += static_cast<char>(run.back < 0 ? run.length : 128 + run.length);
        if (run.back >= 0)
            packed.bytes += static_cast<char>(run.back);
        for (int index = 0; run.back < 0 && index < run.length; ++index)
            packed.bytes += static_cast<char>(memory[at + index]);
        packed.cycles += 34 + run.length * (run.back < 0 ? 18 : 14);
    }
    return packed;
}

std::string_view quickDecoder() {
    return quickCode;
}

} // namespace assets
