#include "commands.h"

#include "input_cart.h"
#include "platform/paths.h"
#include "project/includes.h"
#include "project/named_carts.h"
#include "project/place_describer.h"
#include "project/project_file.h"
#include "replay/judge.h"
#include "replay/replay_host.h"
#include "report.h"
#include "run_outputs.h"
#include "run_watch.h"
#include "vm/hosts/folder_host.h"

#include <iostream>

namespace cli {
namespace {

namespace fs = std::filesystem;
using cart::Message;

/// There is no window, so no clipboard, label or title either.
class TerminalHost : public vm::FolderHost {
public:
    TerminalHost(const RunOptions& options, const fs::path& cartFolder)
        : FolderHost(cartFolder, chooseDataFolder(options.dataFolder)), m_cart(options.cart),
          m_isFolderChosen(!options.dataFolder.empty()) {
        if (options.isTrusted)
            trust(project::WriteRules(cartFolder, project::ProjectFile::read(cartFolder).build));
    }

    void print(std::string_view text) override { std::cout << text; }
    void warn(const Message& message) override { cli::warn(m_cart, message); }
    void setClipboard(std::string_view) override {}
    void setLabel(const cart::Picture&) override {}
    void setTitle(std::string_view) override {}
    bool hasFailedWrite() const { return m_hasFailedWrite; }

private:
    void writeInProject(const project::CartWrite& write) override try {
        FolderHost::writeInProject(write);
    } catch (const std::exception&) {
        m_hasFailedWrite = true;
        throw;
    }
    void keptAside(const project::CartWrite& write, const fs::path& file) override {
        if (isTrusting())
            warnOnce(Message::tr("what the cart wrote to %1 is in %2").arg(write.name).arg(file.string()));
        else if (!m_isFolderChosen)
            warnOnce(Message::tr("what the cart wrote to %1 is in %2; with --trust it changes the file itself")
                         .arg(write.name)
                         .arg(file.string()));
    }

    fs::path m_cart;
    bool m_isFolderChosen;
    bool m_hasFailedWrite = false;
};

void warnAt(project::PlaceDescriber& describer, const lang::Position& position, const Message& message) {
    say(describer.describe(position, Message::tr("warning: not applied: %1").arg(message.text()).text()));
}

/// All of them before any is opened, since that empties it.
void claimOutputs(const InputCart& inputCart, const RunOptions& options) {
    project::OutputGuard guard = inputCart.outputGuard();
    guard.protect(options.input);
    for (const auto& [tick, edited] : options.reloads)
        guard.protect(edited, project::sourceOf(edited));
    for (const fs::path& out : {options.profile, options.screenshot, options.video, options.wav, options.stats}) {
        if (!out.empty())
            guard.claim(out);
    }
}

void warnOfEdit(project::PlaceDescriber& describer, const vm::EditReport& report, const std::string& runningCart) {
    if (report.syntaxError)
        warnAt(describer, report.syntaxError->position, report.syntaxError->message);
    for (const lang::Diagnostic& part : report.stale)
        warnAt(describer, part.position, part.message);
    for (const std::string& gone : report.gone)
        warnAt(describer, {}, Message::tr("Play has removed or replaced %1.").arg(gone));
    if (report.lastCall)
        warnAt(describer, {},
               Message::tr("%1 last ran in tick %2, before the edit.")
                   .arg(report.lastCall->function)
                   .arg(report.lastCall->tick));
    if (!report.waitingCart.empty())
        warnAt(
            describer, {},
            Message::tr("The game has loaded %1. The edit applies when it comes back to this cart.").arg(runningCart));
}

} // namespace

Exit run(const RunOptions& options) {
    const InputCart inputCart(options.cart);
    replay::Recording recording = options.input.empty() ? replay::Recording() : readRecording(options.input);
    const std::optional<int64_t> ticks = options.ticks ? options.ticks : recording.length;
    if (!inputCart.checkComplete())
        return Exit::CartAtFault;
    inputCart.checkSize();

    TerminalHost host(options, inputCart.folder());
    replay::ReplayHost replayHost(host, recording.answers);
    // What the cart puts out in the rest of that tick is dropped.
    RunWatch watch(options, [&] { replayHost.beginTick(replayHost.place().tick, replay::ReplayHost::Mode::Replay); });
    claimOutputs(inputCart, options);
    RunOutputs outputs(options);
    replay::Judge judge(recording.expected);
    vm::Machine machine(replayHost, host.begin(inputCart.game()),
                        {options.seed.value_or(recording.seed.value_or(0)), recording.order}, recording.start);

    machine.setObserver(watch.observer());

    const auto takeEdits = [&](int64_t tick) {
        for (auto [reload, end] = options.reloads.equal_range(tick); reload != end; ++reload) {
            const InputCart edited(reload->second);
            const std::string file =
                platform::absolutePath(reload->second).lexically_proximate(inputCart.folder()).generic_string();
            project::PlaceDescriber describer(options.cart.parent_path(), file);
            vm::Game game = edited.game();
            game.name = inputCart.source().file();
            game.source = project::withIncludes(inputCart.folder(), file, edited.cart().code);
            const vm::EditReport report = machine.edit(host.begin(std::move(game)));
            warnOfEdit(describer, report, machine.cartName());
        }
    };
    const auto goesOn = [&](int64_t tick) {
        if (ticks)
            return tick < *ticks && machine.state() != vm::Machine::State::Failed;
        return machine.state() == vm::Machine::State::Running;
    };

    for (int64_t tick = 0; goesOn(tick) && !watch.hasStopped(); ++tick) {
        const console::Input input = recording.input.at(tick);
        replayHost.beginTick(tick, replay::ReplayHost::Mode::Playback);
        takeEdits(tick);
        const auto start = std::chrono::steady_clock::now();
        machine.tick(input);
        outputs.addTick(machine, std::chrono::steady_clock::now() - start);
        judge.addTick(machine);
        std::cout.flush();
    }
    outputs.finish(machine, watch.tracer());

    const std::optional<Message> overload = outputs.overload();
    if (overload)
        say(options.cart.string() + ": " + overload->text());
    if (judge.breach())
        say(options.cart.string() + ": " + judge.breach()->message.text());
    if (machine.fault() && !watch.hasStopped())
        report(*machine.fault(), options.cart);
    if (host.hasFailedWrite())
        return Exit::Unusable;
    return overload || machine.fault() || judge.breach() || watch.hasStopped() ? Exit::CartAtFault : Exit::Done;
}

} // namespace cli
