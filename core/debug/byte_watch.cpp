#include "debug/write_watch.h"

#include "vm/api/api.h"
#include "vm/runtime/call.h"

#include <algorithm>

namespace debug {
namespace {

/// Sees any change that a built-in makes, and also a poke, memset or memcpy of the value that is there already.
class ByteWatch : public WriteWatch {
public:
    ByteWatch(AddressRange range, const Tracer& tracer)
        : WriteWatch(tracer), m_first(std::clamp(range.first, 0, console::Memory::size - 1)),
          m_bytes(std::clamp(range.size, 1, console::Memory::size - m_first)) {}

    void refresh() override { std::ranges::copy(inMemory(), m_bytes.begin()); }

    void callBuiltIn(const TValue* function) override {
        m_named.reset();
        const auto count =
            static_cast<int>(m_tracer.thread()->top.p - reinterpret_cast<const StackValue*>(function)) - 1;
        const int width = ttislcf(function) && count > 0 ? widthOf(fvalue(function)) : noWrite;
        if (width == noWrite)
            return;
        const auto whole = [&](int index) {
            const auto* const arguments = reinterpret_cast<const StackValue*>(function) + 1;
            return index < count ? fixed::toInt(vm::Call::toNumber(&arguments[index].val)) : 0;
        };
        const int start = whole(0) & 0xffff;
        const int end = start + (width == byLength ? whole(2) : width * std::max(1, count - 1));
        if (start < m_first + std::ssize(m_bytes) && end > m_first && start < end)
            m_named = std::max(start, m_first);
    }

    Found returnFromBuiltIn() override {
        const std::span<const uint8_t> now = inMemory();
        const bool isChange = !std::ranges::equal(now, m_bytes);
        const std::optional<int> named = std::exchange(m_named, std::nullopt);
        if (!isChange && !named)
            return {};
        const int at =
            isChange ? static_cast<int>(std::ranges::mismatch(now, m_bytes).in1 - now.begin()) : *named - m_first;
        Write write{Write::Kind::BuiltIn,    m_tracer.moment(), m_tracer.site(), hexText(now[at], 2),
                    hexText(m_bytes[at], 2), isChange,          m_first + at};
        refresh();
        return write;
    }

private:
    static constexpr int noWrite = 0, byLength = -1;

    std::span<const uint8_t> inMemory() const {
        return std::span(m_tracer.runtime().console.memory.bytes).subspan(m_first, m_bytes.size());
    }

    /// The bytes that it writes for each value.
    int widthOf(lua_CFunction function) {
        const auto [known, isNew] = m_widths.try_emplace(function, noWrite);
        if (isNew) {
            const std::map<std::string_view, int> widths{
                {"poke", 1}, {"poke2", 2}, {"poke4", 4}, {"memset", byLength}, {"memcpy", byLength}};
            if (const auto found = widths.find(vm::nameOfBuiltIn(function)); found != widths.end())
                known->second = found->second;
        }
        return known->second;
    }

    int m_first;
    std::vector<uint8_t> m_bytes;
    /// The first of them that the running built-in was told to write.
    std::optional<int> m_named;
    std::map<lua_CFunction, int> m_widths;
};

} // namespace

std::unique_ptr<WriteWatch> watchBytes(AddressRange range, const Tracer& tracer) {
    return std::make_unique<ByteWatch>(range, tracer);
}

} // namespace debug
