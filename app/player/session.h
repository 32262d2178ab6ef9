#pragma once

#include "debug/debugger.h"
#include "debug/history.h"
#include "debug/inspector.h"
#include "player/input_latch.h"
#include "player/report.h"
#include "vm/hosts/folder_host.h"

namespace player {

/// One run of a game: its timeline, and the host that it talks to. It lives on the console's thread.
class Session : private vm::FolderHost {
public:
    /// `serveStop` is called within a tick that the debugger has stopped, and returns once isStopped() is false.
    explicit Session(const Launch& launch, std::function<void()> serveStop = {});

    InputLatch& input() { return m_input; }
    replay::Timeline& timeline() { return m_timeline; }
    replay::Transport& transport() { return m_transport; }
    void setPaused(bool paused);
    /// As setPaused(false). But if the code was edited at a stop in the past, that frame is played again with the edit.
    void playOn();
    void stepOn();
    void edit(const std::vector<CartEdit>& edits);
    /// For what the game itself has written. It is no reason to play anything again, and running code stays.
    void takeOwnWrites(const std::vector<CartEdit>& edits);
    /// What has been kept aside so far then counts as written.
    void setTrust(std::optional<project::WriteRules> rules);
    using FolderHost::withdraw;
    /// Whether no frame has been finished since the last edit was taken.
    bool hasUnseenEdit() const { return m_hasUnseenEdit; }
    /// Ticks take this many times as long, and make no sound unless it is 1.
    int slowness() const { return m_slowness; }
    void setSlowness(int slowness) { m_slowness = slowness; }

    debug::Debugger& debugger() { return m_debugger; }
    debug::Inspector inspector() { return debug::Inspector(m_timeline.machine().runtime()); }
    /// Of the cart that runs now.
    debug::HeapSurvey& survey() { return m_surveys[m_timeline.machine().cartName()]; }
    /// On a line, in the middle of a tick. The timeline may then be read, but not moved.
    bool isStopped() const { return m_isStopped; }
    /// Lets a stopped tick run to its end, and pauses there.
    void finishTick();
    debug::Moment present() const;
    /// Whether the machine has been changed in the tick that is stopped, which a replay of it would not show.
    bool isChangedInTick() const { return m_isChanged; }
    /// Stops at that moment of the past; if the game is stopped, as soon as its tick has ended.
    void travel(debug::Moment moment, debug::Stop reason);
    /// Call after changing the machine from outside.
    void keepChange();
    void setProfiling(bool isOn) { m_isProfiling = isOn; }
    /// The expression is sampled after each frame that is played. Empty for none.
    void setPlotted(std::string expression);
    std::vector<debug::Sample> takeSamples() { return std::exchange(m_samples, {}); }
    /// Those carts as they would be after edit().
    std::vector<vm::Game> edited(const std::vector<CartEdit>& edits) const;

    /// Does what the last commands asked for, or a part of it while isBusy().
    void catchUp();
    bool isBusy() const { return m_transport.isBusy(); }
    bool isTicking() const { return m_transport.isTicking(); }
    void tick();
    std::span<const int16_t> sound() const { return m_timeline.machine().sound(); }
    Report takeReport();

private:
    void print(std::string_view text) override { m_report.print(text); }
    void warn(const cart::Message& message) override { m_report.warn(message); }
    void setClipboard(std::string_view text) override { m_report.clipboard = text; }
    void setLabel(const cart::Picture& picture) override { m_report.label = picture; }
    void setTitle(std::string_view title) override { m_report.title = title; }
    std::optional<cart::Message> refusalOf(const project::CartWrite& write) const override;
    void writeInProject(const project::CartWrite& write) override;
    void keptAside(const project::CartWrite& write, const std::filesystem::path& file) override;

    vm::Game begin(const Launch& launch);
    /// Empty for a cart that is not known, if the edit does not have its code.
    std::optional<project::CartSnapshot> snapshotAfter(const CartEdit& edit) const;
    /// Whether the file's name was typed as the game ran, and so may be only the start of the name that is meant.
    bool isNewlyNamed(const std::string& file) const;
    State state() const;
    /// Runs `play` in sight of the debugger, if there is any need.
    void observe(const std::function<void()>& play);
    void stop(const debug::Stop& stop);
    /// Does what travel() has asked for.
    void arrive();

    Report m_report;
    InputLatch m_input;
    std::shared_ptr<const Frame> m_frame;
    int m_ticksPerFrame = 2;
    int m_slowness = 1;
    bool m_isFaultReported = false;
    bool m_hasUnseenEdit = false;
    bool m_hasKeptAside = false;
    std::function<void()> m_serveStop;
    debug::Debugger m_debugger;
    std::map<std::string, debug::HeapSurvey> m_surveys;
    bool m_isStopped = false;
    bool m_isChanged = false;
    /// The tick under way is one of the past; and the code has been edited during it.
    bool m_isInPast = false, m_isEditedInPast = false;
    /// Without a reason to stop, the game plays on from there.
    std::optional<std::pair<debug::Moment, std::optional<debug::Stop>>> m_destination;
    bool m_isProfiling = false;
    /// Where the timeline stood when the debugger last watched it, and for how many ticks it has counted.
    replay::Tick m_lastObserved = 0;
    int m_observedTicks = 0;
    std::string m_plotted;
    std::vector<debug::Sample> m_samples;
    std::filesystem::path m_folder;
    /// The carts that cstore() has changed in this tick, and the running one if printh() has changed its includes.
    std::set<std::string> m_stored;
    /// The code of each cart that has been edited, as it was before that.
    std::map<std::string, project::CodeSnapshot> m_firstCode;
    /// What isNewlyNamed() has found since the last edit.
    mutable std::map<std::string, bool> m_newlyNamed;
    /// After the rest, since it calls the host as it is made and as it is destroyed.
    replay::Timeline m_timeline;
    replay::Transport m_transport;
};

} // namespace player
