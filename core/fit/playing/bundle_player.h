#pragma once

#include "bundle/bundle_host.h"
#include "replay/replay_host.h"
#include "vm/machine/machine.h"

namespace fit {

/// Plays a recording on a bundle. It keeps everything in memory, and so leaves no trace.
class BundlePlayer {
public:
    BundlePlayer(const bundle::Bundle& game, const replay::Recording& play);

    /// `tick` is that of the recording.
    void perform(replay::Tick tick, const console::Input& input);
    vm::Machine& machine() { return m_machine; }
    /// Whether the running cart has yet to finish its first frame.
    bool isStarting() const { return m_isStarting; }
    /// Some of the carts that the game has asked for, and that are not there.
    const std::set<std::string>& missing() const { return m_host.missing; }

private:
    class MemoryHost final : public bundle::BundleHost {
    public:
        using BundleHost::BundleHost;

        std::set<std::string> missing;

        void print(std::string_view) override {}
        void warn(const cart::Message&) override {}
        void setClipboard(std::string_view) override {}
        void setTitle(std::string_view) override {}
        vm::CivilTime now(bool) override { return {}; }
        std::optional<vm::Game> loadCart(const std::string& name) override;

    protected:
        std::optional<std::string> recall(const std::string& key) override;
        void keep(const std::string& key, std::string_view bytes) override { m_kept[key] = bytes; }

    private:
        std::map<std::string, std::string> m_kept;
    };

    MemoryHost m_host;
    replay::AnswerLog m_answers;
    replay::ReplayHost m_replay;
    vm::Machine m_machine;
    bool m_isStarting = true;
};

} // namespace fit
