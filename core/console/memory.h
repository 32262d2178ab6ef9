#pragma once

#include "console/registers.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace console {

static_assert(std::endian::native == std::endian::little, "Words of RAM are read as words of the host");

/// The console's RAM. `bytes` is the chip itself; the functions see it as a cart does: addresses wrap at 64 KiB, and
/// those of the sprite sheet and the screen follow their page registers.
class alignas(16) Memory {
    /// Sprites are read a vector at a time, which may begin before a sheet or end after it.
    using Margin = std::array<uint8_t, 64>;
    [[maybe_unused]] Margin m_before{};

public:
    static constexpr int size = 0x10000;

    std::array<uint8_t, size> bytes{};

    int peek(int address) const { return bytes[locate(address)]; }

    /// Signed.
    int peek2(int address) const {
        if (isPlain(address, 2))
            return load<int16_t>(address & 0xffff);
        return static_cast<int16_t>(peek(address) | peek(address + 1) << 8);
    }

    int32_t peek4(int address) const {
        if (isPlain(address, 4))
            return load<int32_t>(address & 0xffff);
        return static_cast<int32_t>((peek2(address) & 0xffff) | static_cast<uint32_t>(peek2(address + 2)) << 16);
    }

    void poke(int address, int value) {
        const int at = locate(address);
        bytes[at] = static_cast<uint8_t>(value);
        if ((at & ~3) == reg::lineStart) [[unlikely]]
            m_cursorHigh[at & 3] = 0;
    }

    void poke2(int address, int value) {
        if (isPlain(address, 2) && !nearRegisters(address)) {
            store(address & 0xffff, static_cast<uint16_t>(value));
        } else {
            poke(address, value);
            poke(address + 1, value >> 8);
        }
    }

    void poke4(int address, int32_t value) {
        if (isPlain(address, 4) && !nearRegisters(address)) {
            store(address & 0xffff, value);
        } else {
            poke2(address, value);
            poke2(address + 2, value >> 16);
        }
    }

    /// The ranges may overlap. A length of 0 or less does nothing.
    void copy(int to, int from, int length);
    void fill(int to, int value, int length);

    /// Where in `bytes` the sprite sheet and the screen that is drawn to begin.
    int sheetBase() const { return isRemapped() ? pageBase(bytes[reg::sheetPage], 0) : 0; }
    int screenBase() const { return isRemapped() ? pageBase(bytes[reg::screenPage], reg::screen) : reg::screen; }

    /// The index in `bytes` that an address leads to.
    int locate(int address) const {
        address &= 0xffff;
        if (isRemapped()) [[unlikely]]
            return locateRemapped(address);
        return address;
    }

    /// reg::lineStart, reg::cursorX and reg::cursorY are the low bytes of wider values, which a poke sets to 0-255.
    int cursor(int address) const { return m_cursorHigh[address & 3] * 256 + bytes[address]; }
    void setCursor(int address, int value) {
        bytes[address] = static_cast<uint8_t>(value);
        m_cursorHigh[address & 3] = static_cast<int16_t>(value >> 8);
    }

    /// A word of `bytes`, with no wrapping or remapping.
    template <class Word>
    Word load(int index) const {
        Word word;
        std::memcpy(&word, bytes.data() + index, sizeof word);
        return word;
    }

    template <class Word>
    void store(int index, Word word) {
        std::memcpy(bytes.data() + index, &word, sizeof word);
    }

private:
    bool isRemapped() const { return load<uint16_t>(reg::sheetPage) != reg::screen; }
    bool isPlain(int address, int length) const { return (address & 0xffff) <= size - length && !isRemapped(); }
    static bool nearRegisters(int address) { return (address & 0xff80) == reg::first; }

    int pageBase(int page, int usual) const {
        if (page == 0x00 || page == 0x60)
            return page << 8;
        // A map in upper memory reaches to its end, and keeps a sheet or screen out.
        const int mapPage = bytes[reg::mapPage];
        const bool underMap = mapPage >= 0x80 && page >= (mapPage & 0xe0);
        return page >= 0x80 && (page & 0x1f) == 0 && !underMap ? page << 8 : usual;
    }

    int locateRemapped(int address) const {
        if (address < reg::pageSize)
            return pageBase(bytes[reg::sheetPage], 0) + address;
        if ((address & 0xe000) == reg::screen)
            return pageBase(bytes[reg::screenPage], reg::screen) + address - reg::screen;
        return address;
    }

    void narrowCursor(int index, int length);

    std::array<int16_t, 4> m_cursorHigh{};
    [[maybe_unused]] Margin m_after{};
};

} // namespace console
