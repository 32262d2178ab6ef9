#include "vm/machine/driver.h"

#include "console/display.h"
#include "vm/runtime/level_hooks.h"

#include <cstring>
#include <utility>

namespace vm {
namespace {

using Outcome = Interpreter::Outcome;
using State = Machine::State;

constexpr int ticksBetweenSaves = 30;
/// Holding the pause button this long opens the menu even if the cart swallows the press.
constexpr int ticksToForceMenu = 32;
/// What PICO-8's own code has used before the cart's first statement.
constexpr int startUpCycles = 440;

} // namespace

struct Snapshot::Objects {
    CopiedState copied;
    Interpreter::Roots roots;
    State state;
    std::optional<Fault> fault;
    StartHost::Place startRecord;
};

void Driver::boot(Game game, Seed seed) {
    Runtime& run = m_runtime;
    saveNow();
    static_cast<ByteState&>(run) = {};
    static_cast<CopiedState&>(run) = {};
    m_output = {};
    run.insert(std::move(game));
    run.pairsOrder = seed.order;
    run.console.boot(run.rom, fixed::fromInt(seed.random));
    start();
}

void Driver::beginRepeat(const std::shared_ptr<const StartRecord>& record, const StartConditions& conditions) {
    Runtime& run = m_runtime;
    m_host.beginRepeat(record, conditions);
    static_cast<ByteState&>(run) = record->state().bytes;
    static_cast<CopiedState&>(run) = record->state().copied;
    run.program = conditions.program;
    run.editedAssets = run.program->game().packedAssets;
    run.rom = *conditions.data;
    std::ranges::copy(run.rom, run.console.memory.bytes.begin());
    load();
}

void Driver::saveNow() {
    m_runtime.saveSlot.save(m_runtime.host);
}

Snapshot Driver::snapshot() const {
    Snapshot snapshot;
    snapshot.objects = std::make_shared<const Snapshot::Objects>(
        Snapshot::Objects{static_cast<const CopiedState&>(m_runtime), m_runtime.lua.roots(), m_output.state,
                          m_output.fault, m_host.place()});
    const auto bytes = std::as_bytes(std::span<const ByteState, 1>(&static_cast<const ByteState&>(m_runtime), 1));
    const auto picture = std::as_bytes(std::span(m_output.picture));
    snapshot.bytes.reserve(bytes.size() + picture.size() + m_runtime.lua.heap().size());
    for (const auto part : std::initializer_list<std::span<const std::byte>>{bytes, picture, m_runtime.lua.heap()})
        snapshot.bytes.insert(snapshot.bytes.end(), part.begin(), part.end());
    return snapshot;
}

void Driver::restore(const Snapshot& snapshot) {
    const std::span<const std::byte> bytes = snapshot.bytes;
    const auto state = std::make_unique<ByteState>();
    std::memcpy(static_cast<void*>(state.get()), bytes.data(), sizeof(ByteState));
    static_cast<ByteState&>(m_runtime) = *state;
    static_cast<CopiedState&>(m_runtime) = snapshot.objects->copied;
    m_runtime.lua.restore(snapshot.objects->roots, bytes.subspan(sizeof(ByteState) + sizeof(cart::Picture)));
    m_host.setPlace(snapshot.objects->startRecord);
    m_output = {snapshot.objects->state, snapshot.objects->fault, {}, {}, {}, {}, 0};
    std::memcpy(m_output.picture.data(), &bytes[sizeof(ByteState)], sizeof(cart::Picture));
    drawMenu();
}

void Driver::showScreen() {
    console::present(m_runtime.console, m_output.picture);
    drawMenu();
}

void Driver::drawMenu() {
    m_output.menuPicture.reset();
    if (m_runtime.menu.isOpen())
        m_runtime.menu.draw(m_output.menuPicture.emplace(m_output.picture));
}

void Driver::tick(const console::Input& input) {
    Runtime& run = m_runtime;
    m_output.finishedFrame.reset();
    run.events = {};
    m_host.beginTick(run, input);
    run.devices.receive(input, run.console);
    if (m_output.state == State::Running) {
        run.lua.setTick(run.ticks);
        if (isMenuForced())
            run.menu.open(run.devices.buttons());
        if (run.menu.isOpen())
            runMenu();
        else if (run.pacer.tick())
            runSlice();
        obeyRequest();
    }

    drawMenu();
    makeSound();
    if (++run.ticks % ticksBetweenSaves == 0)
        run.saveSlot.save(run.host);
    if (run.ticks % (60 * ticksPerSecond) == 0)
        run.outputBytes = 0;
}

void Driver::start() {
    Runtime& run = m_runtime;
    run.saveSlot.close(run.host);
    run.pacer = {};
    run.lastMusic = {};
    run.pastEdits = nullptr;
    run.borrowed.clear();
    run.level = {};
    run.devices.isKeyboardRead = false;
    run.menu.clear();
    run.menu.setBreadcrumb(run.breadcrumbs.empty() ? "" : run.breadcrumbs.back().label);
    load();
}

void Driver::load() {
    Runtime& run = m_runtime;
    m_host.setPlace({});
    run.recorder.setGame(run.program->game());
    m_output.fault = run.program->fault();
    if (!m_output.fault && !run.lua.load(run.program))
        m_output.fault = {Fault::Kind::Runtime, run.program->game().name, {}, cart::Message::tr("out of memory"), {}};
    m_output.state = m_output.fault ? State::Failed : State::Running;
}

void Driver::runSlice() {
    Runtime& run = m_runtime;
    Pacer& pacer = run.pacer;
    run.diskUses = 0;
    run.devices.beginSlice();
    if (!pacer.inLoop()) {
        run.devices.latch(run.console);
        // A cart's own loop learns of the press too late to swallow it, and from btnp() alone.
        answerPausePress();
    }
    run.lua.grantCycles(pacer.beginSlice(run.cycles()));
    const Outcome outcome = resume();
    pacer.endSlice();
    if (outcome == Outcome::Paused && pacer.atFrameEdge())
        answerPausePress();

    if (outcome != Outcome::Failed && (!pacer.isHeld() || outcome == Outcome::Finished)) {
        console::present(run.console, m_output.picture);
        run.shownMap = std::exchange(run.drawnMap, {});
        if (run.level.tiles)
            watchLevel(run);
        // Code that never flips is shown in every period, and uses all of it.
        const bool isWhole = pacer.atFrameEdge() || outcome == Outcome::Finished;
        const double cpu = isWhole ? static_cast<double>(pacer.cpu(run.cycles())) / fixed::one : 1.0;
        const double drawCpu = isWhole ? static_cast<double>(pacer.drawCpu(run.cycles())) / fixed::one : 0.0;
        const int ticks = isWhole ? pacer.frameTicks() : 1;
        m_output.finishedFrame = {cpu, pacer.rate(), pacer.targetRate(), drawCpu, ticks, isWhole, pacer.isFirstFrame()};
        if (m_observer)
            m_observer->finishFrame(*m_output.finishedFrame);
    }
    if (outcome == Outcome::Finished)
        end(State::Ended);
}

bool Driver::isMenuForced() {
    Runtime& run = m_runtime;
    const int buttons = run.pauseHeldTicks > 0 ? run.devices.buttons() : run.devices.freshButtons();
    run.pauseHeldTicks = buttons & console::Pause && !run.menu.isOpen() ? run.pauseHeldTicks + 1 : 0;
    return run.pauseHeldTicks == ticksToForceMenu;
}

void Driver::answerPausePress() {
    Runtime& run = m_runtime;
    if (!run.devices.takePausePress())
        return;
    run.devices.ignoreHeldButtons();
    std::fill_n(&run.console.memory.bytes[console::reg::buttons], console::playerCount, 0);
    const bool isSwallowed = std::exchange(run.console.memory.bytes[console::reg::swallowPause], 0) == 1;
    if (!isSwallowed && run.request == Request::None)
        run.request = Request::OpenMenu;
}

void Driver::runMenu() {
    using Kind = console::PauseMenu::Choice::Kind;
    Runtime& run = m_runtime;
    if (!run.lua.inCallback()) {
        run.menuChoice = run.menu.update(run.devices.buttons());
        switch (run.menuChoice.kind) {
        case Kind::ResetCart: run.request = Request::Start; break;
        case Kind::Breadcrumb: run.request = Request::GoBack; break;
        case Kind::Item:
            if (!run.lua.startCallback(menuCallbackKey(run.menuChoice.item), fixed::fromInt(run.menuChoice.buttons)) &&
                run.menuChoice.closes)
                run.menu.close();
            break;
        default: break;
        }
    }
    if (run.lua.inCallback())
        runMenuCallback();
    run.devices.ignoreHeldButtons();
    run.devices.takePausePress();
    run.devices.typed.clear();
}

void Driver::runMenuCallback() {
    Runtime& run = m_runtime;
    const Pacer paused = run.pacer; // the game's own frame stands still meanwhile
    run.lua.grantCycles(Pacer::cyclesPerSecond / ticksPerSecond);
    const Outcome outcome = resume();
    run.pacer = paused;
    if (outcome == Outcome::Finished && run.menuChoice.closes && !run.lua.callbackResult())
        run.menu.close();
}

Outcome Driver::resume() {
    if (m_observer)
        m_observer->beginSlice(m_runtime);
    if (m_runtime.lua.cycles() == 0)
        m_runtime.lua.spend(startUpCycles);
    const Outcome outcome = m_runtime.lua.resume(m_observer);
    if (m_observer)
        m_observer->endSlice();
    m_runtime.saveSlot.capture(m_runtime.console.memory);
    if (outcome != Outcome::Failed && !m_runtime.lua.isOutOfMemory())
        return outcome;
    m_output.fault = m_runtime.lua.fault();
    end(State::Failed);
    return Outcome::Failed;
}

void Driver::obeyRequest() {
    Runtime& run = m_runtime;
    switch (std::exchange(run.request, Request::None)) {
    case Request::None: break;
    case Request::OpenMenu: run.menu.open(run.devices.buttons()); break;
    case Request::Halt:
        console::present(run.console, m_output.picture);
        end(State::Ended);
        break;
    case Request::GoBack:
        run.insert(*run.breadcrumbs.back().game);
        run.editedData = run.breadcrumbs.back().editedData;
        run.rom = run.breadcrumbs.back().rom;
        run.breadcrumbs.pop_back();
        [[fallthrough]];
    case Request::Start:
        run.console.restart(run.rom);
        run.audio = {};
        run.events.hasLoaded = true;
        run.devices.ignoreHeldButtons();
        run.devices.takePausePress();
        start();
        break;
    }
}

void Driver::end(State state) {
    m_output.state = state;
    m_runtime.request = Request::None;
    m_runtime.menu.close();
    m_runtime.saveSlot.save(m_runtime.host);
}

void Driver::makeSound() {
    Runtime& run = m_runtime;
    m_output.sampleCount =
        (run.ticks + 1) * audio::sampleRate / ticksPerSecond - run.ticks * audio::sampleRate / ticksPerSecond;
    const auto samples = std::span(m_output.samples).first(m_output.sampleCount);
    if (m_isSilent)
        return run.audio.skip(run.console.memory.bytes, samples, run.menu.isOpen());
    run.audio.render(run.console.memory.bytes, samples, run.menu.isOpen());
    run.recorder.addTick(m_output.picture, m_output.finishedFrame.has_value(), samples);
    if (const int volume = run.menu.volume(); volume != console::PauseMenu::fullVolume) {
        for (int16_t& sample : samples)
            sample = static_cast<int16_t>(sample * volume / console::PauseMenu::fullVolume);
    }
}

} // namespace vm
