#include "vm/runtime/save_slot.h"

#include "lang/syntax/numerals.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace vm {
namespace {

constexpr size_t bytesPerLine = 32;

std::string fileName(const std::string& id) {
    return std::string(saveFolder).append(id).append(saveEnding);
}

/// The file has each number's most significant byte first, and RAM its least.
size_t inRam(size_t byteOfFile) {
    return byteOfFile ^ 3;
}

} // namespace

bool SaveSlot::hasRoomFor(const std::string& id) const {
    return m_usedIds.size() < maxIds || std::ranges::count(m_usedIds, id) > 0;
}

bool SaveSlot::open(const std::string& id, console::Memory& memory, Host& host) {
    if (id != m_id)
        capture(memory);
    save(host);
    m_id = id;
    if (std::ranges::count(m_usedIds, id) == 0)
        m_usedIds.push_back(id);

    const std::optional<std::string> text = host.readData(fileName(id));
    m_bytes = {};
    size_t digits = 0;
    for (const char c : text.value_or("")) {
        if (lang::digitValue(c) < 16 && digits < 2 * m_bytes.size()) {
            uint8_t& byte = m_bytes[inRam(digits++ / 2)];
            byte = byte << 4 | lang::digitValue(c);
        }
    }
    std::ranges::copy(m_bytes, memory.bytes.begin() + console::reg::cartData);
    return text.has_value();
}

void SaveSlot::capture(const console::Memory& memory) {
    const uint8_t* const bytes = &memory.bytes[console::reg::cartData];
    if (isOpen() && std::memcmp(bytes, m_bytes.data(), m_bytes.size()) != 0) {
        std::memcpy(m_bytes.data(), bytes, m_bytes.size());
        m_isUnsaved = true;
    }
}

void SaveSlot::save(Host& host) {
    if (!std::exchange(m_isUnsaved, false))
        return;
    constexpr std::string_view hex = "0123456789abcdef";
    std::string text;
    for (size_t at = 0; at < m_bytes.size(); ++at) {
        text += {hex[m_bytes[inRam(at)] >> 4], hex[m_bytes[inRam(at)] & 15]};
        if ((at + 1) % bytesPerLine == 0)
            text += '\n';
    }
    host.writeData(fileName(m_id), text, false);
}

void SaveSlot::close(Host& host) {
    save(host);
    *this = {};
}

} // namespace vm
