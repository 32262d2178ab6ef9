#include "vm/save_slot.h"

#include "lang/numerals.h"

#include <algorithm>
#include <cstring>

namespace vm {
namespace {

constexpr size_t bytesPerLine = 32;

std::string fileName(const std::string& id) {
    return "cdata/" + id + ".p8d.txt";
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
    if (id == m_id)
        return m_existed;
    save(memory, host);
    m_id = id;
    if (std::ranges::count(m_usedIds, id) == 0)
        m_usedIds.push_back(id);

    const std::optional<std::string> text = host.readData(fileName(id));
    m_existed = text.has_value();
    m_saved = {};
    size_t digits = 0;
    for (const char c : text.value_or("")) {
        if (lang::digitValue(c) < 16 && digits < 2 * m_saved.size()) {
            uint8_t& byte = m_saved[inRam(digits++ / 2)];
            byte = byte << 4 | lang::digitValue(c);
        }
    }
    std::ranges::copy(m_saved, memory.bytes.begin() + console::reg::cartData);
    return m_existed;
}

void SaveSlot::save(const console::Memory& memory, Host& host) {
    const uint8_t* const bytes = &memory.bytes[console::reg::cartData];
    if (!isOpen() || std::memcmp(bytes, m_saved.data(), m_saved.size()) == 0)
        return;
    std::memcpy(m_saved.data(), bytes, m_saved.size());
    constexpr std::string_view hex = "0123456789abcdef";
    std::string text;
    for (size_t at = 0; at < m_saved.size(); ++at) {
        text += {hex[m_saved[inRam(at)] >> 4], hex[m_saved[inRam(at)] & 15]};
        if ((at + 1) % bytesPerLine == 0)
            text += '\n';
    }
    host.writeData(fileName(m_id), text, false);
}

void SaveSlot::close(const console::Memory& memory, Host& host) {
    save(memory, host);
    *this = {};
}

} // namespace vm
