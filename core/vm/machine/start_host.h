#pragma once

#include "vm/live/start_up.h"
#include "vm/machine/start_record.h"

namespace vm {

/// Stands between a machine and its host. It keeps the record of the running cart's start; and while a start is being
/// repeated it answers from that one's record, and lets nothing out.
class StartHost : public Host {
public:
    /// The record, and the tick of it that is being recorded.
    struct Place {
        std::shared_ptr<const StartRecord> record;
        std::optional<int> tick;
    };

    explicit StartHost(Host& host) : m_host(host) {}

    /// Null until the cart's first tick. Whoever keeps it sees no later change.
    std::shared_ptr<const StartRecord> record() const { return m_record; }
    Place place() const { return {m_record, m_tick}; }
    void setPlace(const Place& place);
    /// Call before each tick.
    void beginTick(const Runtime& runtime, const console::Input& input);

    /// What `record` was never asked, the host is. Carts are given as `conditions` have them.
    void beginRepeat(std::shared_ptr<const StartRecord> record, const StartConditions& conditions);
    void endRepeat() { m_repeat.reset(); }
    /// In the repeat.
    const std::set<std::string>& cartsRead() const { return m_repeat->cartsRead; }

    void print(std::string_view text) override;
    void warn(const cart::Message& message) override;
    void setClipboard(std::string_view text) override;
    void setLabel(const cart::Picture& picture) override;
    void setTitle(std::string_view title) override;
    CivilTime now(bool local) override;
    std::optional<std::string> siteName() override { return m_host.siteName(); }
    std::optional<Game> loadCart(const std::string& name) override;
    void storeCart(const std::string& name, const cart::Data& data) override;
    void printTo(const std::string& name, std::string_view text, bool append) override;
    bool isTrusting() const override { return m_host.isTrusting(); }
    std::vector<std::string> listCarts(const std::string& folder) override;
    std::optional<std::string> encodeCapture(std::span<const cart::Picture> pictures, int scale, bool isVideo) override;
    std::optional<std::string> readData(const std::string& name) override;
    void writeData(const std::string& name, std::string_view bytes, bool append) override;

private:
    struct Repeat {
        std::shared_ptr<const StartRecord> record;
        StartConditions conditions;
        std::map<std::string, int> asked{};
        std::set<std::string> cartsRead{};
    };

    /// The record, for changing it.
    StartRecord& ownRecord();
    template <class Ask>
    StartRecord::Answer answer(const std::string& question, Ask ask);

    Host& m_host;
    std::shared_ptr<StartRecord> m_record;
    /// Of the record, while the tick is being recorded.
    std::optional<int> m_tick;
    std::optional<Repeat> m_repeat;
};

} // namespace vm
