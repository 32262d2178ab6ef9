#include "player/session.h"

#include "console/display.h"
#include "past/search.h"
#include "vm/runtime/runtime.h"

#include <algorithm>
#include <utility>

namespace player {
namespace {

/// A long replay is done in parts, so that its progress shows and it can be stopped.
constexpr std::chrono::milliseconds longestPart(40);
constexpr int ticksPerProfile = vm::ticksPerSecond / 2;
constexpr size_t mostSamples = size_t{60} * vm::ticksPerSecond;

replay::Recording recordingOf(const Launch& launch) {
    replay::Recording recording = launch.recording;
    recording.seed = recording.seed.value_or(launch.seed);
    if (!recording.length && recording.input.end() > 0)
        recording.length = recording.input.end();
    return recording;
}

/// Whether a string ends in the file's name, with or without its extension.
bool spells(const project::CodeSnapshot& code, const std::filesystem::path& file) {
    const lang::Source source = code.expand();
    const auto hasString = [&](const std::string& name) {
        for (const char quote : {'"', '\''}) {
            for (const char start : {quote, '/'}) {
                if (source.text().find(start + name + quote) != std::string::npos)
                    return true;
            }
        }
        return false;
    };
    return hasString(file.filename().string()) || hasString(file.stem().string());
}

} // namespace

Session::Session(const Launch& launch, std::function<void()> serveStop)
    : FolderHost(launch.cartFolder, launch.dataFolder), m_serveStop(std::move(serveStop)),
      m_debugger({[this](const debug::Stop& reason) { stop(reason); },
                  [this](debug::LogRow row) { m_report.log(std::move(row)); }}),
      m_folder(launch.cartFolder), m_timeline(*this, begin(launch), recordingOf(launch)), m_transport(m_timeline) {}

vm::Game Session::begin(const Launch& launch) {
    for (const project::CartSnapshot& cart : launch.carts)
        standIn(cart);
    trust(launch.trust);
    return FolderHost::begin(launch.game);
}

bool Session::isNewlyNamed(const std::string& file) const {
    if (m_newlyNamed.size() > maxFiles)
        m_newlyNamed.clear();
    const auto [known, isNew] = m_newlyNamed.try_emplace(file);
    if (isNew)
        known->second = std::ranges::any_of(m_firstCode, [&](const auto& first) {
            const project::CartSnapshot* const now = snapshotOf(first.first);
            return now && spells(now->code, file) && !spells(first.second, file);
        });
    return known->second;
}

std::optional<cart::Message> Session::refusalOf(const project::CartWrite& write) const {
    if (isNewlyNamed(write.name))
        return cart::Message::tr("its name was typed as the game ran. Run the game again to have it written");
    return FolderHost::refusalOf(write);
}

void Session::writeInProject(const project::CartWrite& write) {
    m_report.add({write, m_folder});
    m_transport.forbidRestarts();
    if (write.isStore()) {
        m_stored.insert(write.name);
        return;
    }
    rewriteInclude(write.name, write.text, write.append);
    const vm::Game& running = m_timeline.machine().runtime().program->game();
    if (std::ranges::count(running.source.files(), write.name) > 0)
        m_stored.insert(running.name);
}

void Session::keptAside(const project::CartWrite& write, const std::filesystem::path& file) {
    m_report.add({write, m_folder, file, isNewlyNamed(write.name)});
    m_hasKeptAside = true;
}

void Session::setTrust(std::optional<project::WriteRules> rules) {
    if (rules && m_hasKeptAside)
        m_transport.forbidRestarts();
    trust(std::move(rules));
}

void Session::setPaused(bool paused) {
    m_transport.setPaused(paused);
    m_input.dropChanges();
    m_isStopped &= paused;
}

void Session::playOn() {
    m_debugger.step(debug::Debugger::Step::None);
    if (!m_isStopped || !m_isEditedInPast || m_isChanged)
        return setPaused(false);
    m_destination = {debug::Moment{m_timeline.frameBefore(present().tick + 1), 0}, std::nullopt};
    finishTick();
}

void Session::finishTick() {
    m_debugger.release();
    m_transport.setPaused(true);
    m_isStopped = false;
}

debug::Moment Session::present() const {
    return m_isStopped ? m_debugger.moment() : past::presentOf(m_timeline);
}

void Session::travel(debug::Moment moment, debug::Stop reason) {
    m_destination = {moment, std::move(reason)};
    m_isStopped ? finishTick() : arrive();
}

void Session::arrive() {
    while (auto destination = std::exchange(m_destination, std::nullopt)) {
        const auto [tick, step] = destination->first;
        m_input.dropChanges();
        m_transport.rewind(tick);
        if (!destination->second)
            m_transport.playOnWithEdits();
        if (step == 0 || m_timeline.now() != tick || tick == m_timeline.end())
            continue;
        m_debugger.stopAt(step, std::move(*destination->second));
        observe([this] { m_transport.repeatTick(); });
    }
}

void Session::stop(const debug::Stop& stop) {
    if (m_destination)
        return;
    m_isStopped = true;
    m_report.stop = std::make_shared<const debug::Stop>(stop);
    m_serveStop();
    m_report.stop = nullptr;
}

void Session::keepChange() {
    m_isChanged = m_isStopped;
    if (m_isStopped)
        return;
    m_timeline.machine().showScreen();
    if (!m_transport.loop()) // each turn of a loop starts afresh
        m_timeline.keepChange();
}

void Session::setPlotted(std::string expression) {
    m_plotted = std::move(expression);
    m_samples.clear();
}

void Session::observe(const std::function<void()>& play) {
    const bool isWatched = m_isProfiling || m_debugger.hasWork();
    if (m_observedTicks > 0 && m_timeline.now() != m_lastObserved) {
        m_debugger.take(); // what it has counted is from another time
        m_observedTicks = 0;
    }
    m_isInPast = m_timeline.now() < m_timeline.end() && !m_transport.loop();
    m_isEditedInPast = false;
    m_timeline.machine().setObserver(isWatched ? &m_debugger : nullptr);
    play();
    m_timeline.machine().setObserver(nullptr);
    for (const std::string& name : std::exchange(m_stored, {})) {
        if (const std::optional<vm::Game> game = original(name))
            m_transport.takeStored(*game);
    }
    if (std::exchange(m_isChanged, false) && !m_transport.loop())
        m_timeline.keepChange();
    if (const auto sample = m_plotted.empty() ? std::nullopt : debug::sampleOf(m_timeline, m_plotted);
        sample && m_samples.size() < mostSamples)
        m_samples.push_back(*sample);
    if (!isWatched)
        return;
    m_lastObserved = m_timeline.now();
    const bool hasEnded = m_timeline.machine().state() != vm::Machine::State::Running;
    if (++m_observedTicks >= ticksPerProfile && (m_debugger.isBetweenFrames() || hasEnded)) {
        auto profile = std::make_shared<const debug::Profile>(m_debugger.take());
        if (m_isProfiling && profile->cycles > 0)
            m_report.profile = std::move(profile);
        m_observedTicks = 0;
    }
}

void Session::stepOn() {
    m_input.dropChanges();
    catchUp();
    observe([this] { m_transport.stepOn(m_input.take(m_ticksPerFrame)); });
    m_report.cost = m_timeline.machine().finishedFrame();
    arrive();
}

std::optional<project::CartSnapshot> Session::snapshotAfter(const CartEdit& edit) const {
    const project::CartSnapshot* const known = snapshotOf(edit.name);
    if (!known && !edit.code)
        return std::nullopt;
    project::CartSnapshot cart{edit.name, edit.code ? *edit.code : known->code, known ? known->data : edit.after,
                               edit.assets};
    cart::applyDifference(cart.data, edit.before, edit.after);
    return cart;
}

std::vector<vm::Game> Session::edited(const std::vector<CartEdit>& edits) const {
    std::vector<vm::Game> games;
    for (const CartEdit& edit : edits) {
        if (const auto cart = hasUsed(edit.name) ? snapshotAfter(edit) : std::nullopt)
            games.push_back({cart->name, cart->data, cart->code.expand(), {}, cart->assets, cart->code.packedAssets});
    }
    return games;
}

void Session::edit(const std::vector<CartEdit>& edits) {
    bool isUsed = false;
    std::string waiting;
    m_newlyNamed.clear();
    for (const CartEdit& edit : edits) {
        std::optional<project::CartSnapshot> cart = snapshotAfter(edit);
        if (!cart)
            continue;
        const project::CartSnapshot* const before = snapshotOf(edit.name);
        if (before && edit.code)
            m_firstCode.try_emplace(edit.name, before->code);
        if (waiting.empty() && !hasUsed(edit.name) &&
            (!before || before->data != cart->data || before->code.expand().text() != cart->code.expand().text()))
            waiting = edit.name;
        standIn(std::move(*cart));
        if (!hasUsed(edit.name))
            continue;
        m_transport.edit(*original(edit.name), edit.code.has_value());
        m_isEditedInPast |= m_isInPast && edit.code;
        isUsed = true;
    }
    if (!isUsed && !waiting.empty())
        m_report.edit.emplace().report.waitingCart = waiting;
}

void Session::takeOwnWrites(const std::vector<CartEdit>& edits) {
    for (const CartEdit& edit : edits) {
        if (std::optional<project::CartSnapshot> cart = snapshotAfter(edit)) {
            standIn(std::move(*cart));
            if (hasUsed(edit.name) &&
                (edit.before != edit.after || (edit.code && edit.name == m_timeline.machine().cartName())))
                m_transport.takeStored(*original(edit.name));
        }
    }
}

void Session::catchUp() {
    const replay::EditQueue::Passed passed = m_transport.catchUp(longestPart);
    m_hasUnseenEdit |= passed != replay::EditQueue::Passed::Nothing;
    m_isFaultReported &= passed != replay::EditQueue::Passed::Code;
}

void Session::tick() {
    observe([this] { m_transport.tick(m_input.take(m_ticksPerFrame)); });
    m_report.cost = m_timeline.machine().finishedFrame();
    m_hasUnseenEdit &= !m_report.cost;
    if (m_report.cost)
        m_ticksPerFrame = vm::ticksPerSecond / std::clamp(m_report.cost->rate, 15, vm::ticksPerSecond);
    arrive();
}

State Session::state() const {
    if (m_timeline.machine().state() == vm::Machine::State::Failed)
        return State::Failed;
    if (m_transport.isPaused() || m_isStopped)
        return State::Paused;
    return m_timeline.machine().state() == vm::Machine::State::Ended ? State::Ended : State::Running;
}

Report Session::takeReport() {
    const vm::Machine& machine = m_timeline.machine();
    Frame frame{machine.picture(),       machine.usesDevkit(), machine.wantsPointerLock(), machine.readsKeyboard(),
                machine.spritePalette(), machine.mapView(),    m_transport.ghosts()};
    frame.screenPalette = console::screenPalette(m_timeline.machine().runtime().console.memory);
    frame.level = machine.level();
    if (m_isStopped) // shows how far the drawing has got
        console::present(m_timeline.machine().runtime().console, frame.picture);
    if (!m_frame || *m_frame != frame)
        m_report.frame = m_frame = std::make_shared<const Frame>(frame);
    m_report.state = state();
    m_report.progress = {m_timeline.first(),     std::max(m_timeline.end(), m_timeline.now()),
                         m_timeline.now(),       m_transport.loop(),
                         m_transport.goal(),     m_timeline.revision(),
                         m_timeline.oldFutures()};
    m_report.cart = machine.cartName();
    if (std::optional<replay::EditOutcome> edit = m_transport.takeOutcome())
        m_report.edit = std::move(edit);
    if (!std::exchange(m_isFaultReported, m_report.state == State::Failed))
        m_report.fault = machine.fault();
    return std::exchange(m_report, {});
}

} // namespace player
