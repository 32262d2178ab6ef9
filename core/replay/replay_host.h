#pragma once

#include "replay/game_version.h"
#include "replay/recording.h"

#include <set>

namespace replay {

/// Stands between a machine and its host, so that a tick that is played again hears the same answers and writes
/// nothing twice.
class ReplayHost : public vm::Host {
public:
    enum class Mode {
        /// The host answers, and gets all output.
        Live,
        /// The log answers where it can, and the host gets no output.
        Replay,
        /// The same, but the host gets what is printed.
        Follow,
        /// The log answers where it can. The host gets all output but writes to files that the log stands in for.
        Playback,
    };

    /// Where it is in a run.
    struct Place {
        Mode mode = Mode::Live;
        Tick tick = 0;
        /// How often each question was asked in this tick.
        std::map<std::string, int> asked{};
    };

    /// Both outlive it. Files that the log has answers for count as abandoned, since they may be newer.
    ReplayHost(vm::Host& host, AnswerLog& answers);

    /// A cart from the log is given as `version` has it, if that is not as it was then. `version` outlives the host.
    void followEdits(const GameVersion& version) { m_version = &version; }
    void beginTick(Tick tick, Mode mode) { m_place = {mode, tick}; }
    const Place& place() const { return m_place; }
    void setPlace(Place place) { m_place = std::move(place); }
    /// What was played from `tick` on is no longer part of the run. The files that were written then get a copy before
    /// they are replaced, and what was added to files then is not added again in the same tick.
    void abandonFrom(Tick tick);

    void print(std::string_view text) override;
    void warn(const cart::Message& message) override;
    void setClipboard(std::string_view text) override;
    void setLabel(const cart::Picture& picture) override;
    void setTitle(std::string_view title) override;
    vm::CivilTime now(bool local) override;
    std::optional<std::string> siteName() override { return m_host.siteName(); }
    std::optional<vm::Game> loadCart(const std::string& name) override;
    void storeCart(const std::string& name, const cart::Data& data) override;
    void printTo(const std::string& name, std::string_view text, bool append) override;
    std::vector<std::string> listCarts(const std::string& folder) override;
    std::optional<std::string> encodeCapture(std::span<const cart::Picture> pictures, int scale, bool isVideo) override;
    std::optional<std::string> readData(const std::string& name) override;
    void writeData(const std::string& name, std::string_view bytes, bool append) override;

private:
    struct Written {
        Tick tick = 0;
        bool isAbandoned = false;
    };

    bool isRepeating() const { return m_place.mode == Mode::Replay || m_place.mode == Mode::Follow; }
    template <typename Ask>
    AnswerLog::Answer answer(const std::string& question, Ask ask);
    /// Whether the file that is about to be replaced was last written in play that has been abandoned.
    bool replacesAbandoned(const std::string& key);
    bool isAddedAgain(const std::string& name, std::string_view bytes);
    /// Whether a write is to be passed on. If it replaces what abandoned play saved, that is copied first.
    bool prepareWrite(const std::string& name, std::string_view bytes, bool append);
    /// Null if the run has none.
    const CartVersion* versionOf(const std::string& cart) const;

    vm::Host& m_host;
    AnswerLog& m_answers;
    const GameVersion* m_version = nullptr;
    Place m_place;
    std::map<std::string, Written> m_written;
    /// Hashes of what was added to files, by tick.
    std::multiset<std::pair<Tick, size_t>> m_added, m_abandonedAdditions;
};

} // namespace replay
