#pragma once

#include "console/memory.h"
#include "vm/runtime/host.h"

#include <array>
#include <string>
#include <vector>

namespace vm {

/// Ties 256 bytes of RAM to a file of PICO-8's own format, cdata/ID.p8d.txt, for cartdata().
class SaveSlot {
public:
    static constexpr size_t maxIds = 4;

    bool isOpen() const { return !m_id.empty(); }
    const std::string& id() const { return m_id; }
    /// False if this would be one id too many.
    bool hasRoomFor(const std::string& id) const;
    /// Saves the slot that was open, and reads the new one. Says whether it held anything. As in PICO-8, opening the
    /// same one again drops what has changed since capture().
    bool open(const std::string& id, console::Memory& memory, Host& host);
    /// Takes note of the bytes, between two ticks.
    void capture(const console::Memory& memory);
    /// Writes what was settled, if that is new.
    void save(Host& host);
    /// Counts it as written.
    void markSaved() { m_isUnsaved = false; }
    /// Saves, and forgets every id.
    void close(Host& host);

private:
    using Bytes = std::array<uint8_t, console::reg::cartDataSize>;

    std::string m_id;
    std::vector<std::string> m_usedIds;
    Bytes m_bytes{};
    bool m_isUnsaved = false;
};

} // namespace vm
