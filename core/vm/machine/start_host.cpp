#include "vm/machine/start_host.h"

namespace vm {

using Answer = StartRecord::Answer;

void StartHost::setPlace(const Place& place) {
    m_record = std::const_pointer_cast<StartRecord>(place.record); // ownRecord() copies it while it is shared
    m_tick = place.tick;
}

StartRecord& StartHost::ownRecord() {
    if (m_record.use_count() > 1)
        m_record = std::make_shared<StartRecord>(*m_record);
    return *m_record;
}

void StartHost::beginTick(const Runtime& runtime, const console::Input& input) {
    if (!m_record)
        m_record = std::make_shared<StartRecord>(runtime);
    const int64_t tick = runtime.ticks - m_record->state().bytes.ticks;
    m_tick.reset();
    if (!runtime.pacer.inLoop() && tick < m_record->capacity()) {
        m_tick = static_cast<int>(tick);
        ownRecord().addInput(*m_tick, input);
    }
}

void StartHost::beginRepeat(std::shared_ptr<const StartRecord> record, const StartConditions& conditions) {
    m_repeat = {std::move(record), conditions};
}

template <class Ask>
Answer StartHost::answer(const std::string& question, Ask ask) {
    const Answer* const known = m_repeat ? m_repeat->record->answer(question, m_repeat->asked[question]++) : nullptr;
    Answer found = known ? *known : ask();
    const auto* const game = std::get_if<std::shared_ptr<const Game>>(&found);
    if (m_repeat && game) {
        const std::string name = (*game)->name;
        m_repeat->cartsRead.insert(name);
        if (const auto edited = m_repeat->conditions.editedCarts.find(name);
            edited != m_repeat->conditions.editedCarts.end())
            found = std::make_shared<const Game>(withStoredData({name, *edited->second, (*game)->source}, **game));
    }
    if (m_tick)
        ownRecord().addAnswer(*m_tick, question, found);
    return found;
}

CivilTime StartHost::now(bool local) {
    return std::get<CivilTime>(answer(local ? "local time" : "time", [&] { return Answer(m_host.now(local)); }));
}

std::optional<Game> StartHost::loadCart(const std::string& name) {
    if (!m_tick && !m_repeat)
        return m_host.loadCart(name);
    const Answer found = answer("cart " + name, [&] {
        std::optional<Game> game = m_host.loadCart(name);
        return game ? Answer(std::make_shared<const Game>(std::move(*game))) : Answer();
    });
    const auto* const game = std::get_if<std::shared_ptr<const Game>>(&found);
    return game ? std::optional(**game) : std::nullopt;
}

std::vector<std::string> StartHost::listCarts(const std::string& folder) {
    return std::get<std::vector<std::string>>(
        answer("list " + folder, [&] { return Answer(m_host.listCarts(folder)); }));
}

std::optional<std::string> StartHost::readData(const std::string& name) {
    // The rest is read only to find a free name for a capture.
    if (!name.starts_with(saveFolder))
        return m_repeat ? std::nullopt : m_host.readData(name);
    const Answer found = answer("data " + name, [&] {
        std::optional<std::string> bytes = m_host.readData(name);
        return bytes ? Answer(std::make_shared<const std::string>(std::move(*bytes))) : Answer();
    });
    const auto* const bytes = std::get_if<std::shared_ptr<const std::string>>(&found);
    return bytes ? std::optional(**bytes) : std::nullopt;
}

std::optional<std::string> StartHost::encodeCapture(std::span<const cart::Picture> pictures, int scale, bool isVideo) {
    return m_repeat ? std::nullopt : m_host.encodeCapture(pictures, scale, isVideo);
}

void StartHost::print(std::string_view text) {
    if (!m_repeat)
        m_host.print(text);
}

void StartHost::warn(const cart::Message& message) {
    if (!m_repeat)
        m_host.warn(message);
}

void StartHost::setClipboard(std::string_view text) {
    if (!m_repeat)
        m_host.setClipboard(text);
}

void StartHost::setLabel(const cart::Picture& picture) {
    if (!m_repeat)
        m_host.setLabel(picture);
}

void StartHost::setTitle(std::string_view title) {
    if (!m_repeat)
        m_host.setTitle(title);
}

void StartHost::storeCart(const std::string& name, const cart::Data& data) {
    if (!m_repeat)
        m_host.storeCart(name, data);
}

void StartHost::printTo(const std::string& name, std::string_view text, bool append) {
    if (!m_repeat)
        m_host.printTo(name, text, append);
}

void StartHost::writeData(const std::string& name, std::string_view bytes, bool append) {
    if (!m_repeat)
        m_host.writeData(name, bytes, append);
}

} // namespace vm
