#include "console/memory.h"

#include <algorithm>

namespace console {
namespace {

/// Addresses are contiguous in `bytes` within a page.
int toPageEnd(int address) {
    return reg::pageSize - (address & (reg::pageSize - 1));
}

int fromPageStart(int end) {
    return ((end - 1) & (reg::pageSize - 1)) + 1;
}

} // namespace

void Memory::copy(int to, int from, int length) {
    length = std::min(length, size);
    const auto move = [&](int offset, int count) {
        const int target = locate(to + offset);
        std::memmove(&bytes[target], &bytes[locate(from + offset)], count);
        narrowCursor(target, count);
    };
    if (((to - from) & 0xffff) < length) {
        while (length > 0) {
            const int count = std::min({length, fromPageStart(to + length), fromPageStart(from + length)});
            length -= count;
            move(length, count);
        }
        return;
    }
    for (int done = 0; done < length;) {
        const int count = std::min({length - done, toPageEnd(to + done), toPageEnd(from + done)});
        move(done, count);
        done += count;
    }
}

void Memory::fill(int to, int value, int length) {
    length = std::min(length, size);
    for (int done = 0; done < length;) {
        const int count = std::min(length - done, toPageEnd(to + done));
        const int target = locate(to + done);
        std::memset(&bytes[target], value, count);
        narrowCursor(target, count);
        done += count;
    }
}

void Memory::narrowCursor(int index, int length) {
    for (int at = std::max(index, reg::lineStart); at < std::min(index + length, reg::cursorY + 1); ++at)
        m_cursorHigh[at & 3] = 0;
}

} // namespace console
