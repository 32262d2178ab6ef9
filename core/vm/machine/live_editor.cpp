#include "vm/machine/live_editor.h"

#include "lang/builtins/builtins.h"
#include "vm/live/data_edit.h"
#include "vm/live/heap_edit.h"

#include <algorithm>

namespace vm {
namespace {

using cart::Message;

/// How much longer than the old a new start-up may take.
constexpr int mostExtraTicks = 30 * ticksPerSecond;

bool isOf(const Program& program, const Game& game) {
    const lang::Source& source = program.game().source;
    return program.game().name == game.name && source.text() == game.source.text() &&
           source.files() == game.source.files() && source.problems().empty() && game.source.problems().empty();
}

bool mentionsCallbacks(const Program& program) {
    const lang::SyntaxTree& tree = program.functionIndex().tree();
    return std::ranges::any_of(tree.tokens, [&](const lang::Token& token) {
        return std::ranges::count(lang::frameCallbacks, tree.text(token.range)) > 0;
    });
}

lang::Diagnostic failureOf(const StartUp& startUp) {
    switch (startUp.outcome) {
    case StartUp::Outcome::Failed:
        return {startUp.fault->position,
                Message::tr("The start-up fails now (%1), so what it makes is as before.").arg(startUp.fault->message)};
    case StartUp::Outcome::Ended:
        return {{}, Message::tr("The start-up no longer comes to the running loop, so what it makes is as before.")};
    default: return {{}, Message::tr("The start-up does not end, or waits for input, so what it makes is as before.")};
    }
}

} // namespace

std::shared_ptr<const Program> LiveEditor::compile(const Game& game) {
    if (isOf(*m_runtime.program, game))
        return m_runtime.program;
    if (!m_compiled || !isOf(*m_compiled, game))
        m_compiled = std::make_shared<const Program>(game);
    return m_compiled;
}

StartConditions LiveEditor::firstConditions() const {
    const auto record = m_driver.host().record();
    return {record ? record->state().copied.program : m_runtime.program,
            std::make_shared<const cart::Data>(record ? record->state().bytes.rom : m_runtime.rom),
            {}};
}

PastEdits LiveEditor::pastEdits() const {
    if (m_runtime.pastEdits)
        return *m_runtime.pastEdits;
    PastEdits none;
    none.conditions = firstConditions();
    return none;
}

StartConditions LiveEditor::conditionsBefore(const PastEdits& edits) const {
    return edits.afterOwnWrites ? *edits.afterOwnWrites
           : edits.baseline     ? edits.baseline->conditions
                                : firstConditions();
}

bool LiveEditor::isReadAtStart(const PastEdits& edits, const std::string& cart) const {
    const auto record = m_driver.host().record();
    return (record && record->hasRead(cart)) || (edits.baseline && edits.baseline->startUp->cartsRead.contains(cart));
}

void LiveEditor::takeOwnWrite(const Game& game) {
    PastEdits edits = pastEdits();
    StartConditions after = conditionsBefore(edits);
    const bool isRead = isReadAtStart(edits, game.name);
    const auto data = std::make_shared<const cart::Data>(game.authoredData());
    after.editedCarts[game.name] = edits.conditions.editedCarts[game.name] = data;
    const bool writesCode = game.name == m_runtime.program->game().name && !isOf(*edits.conditions.program, game) &&
                            !compile(game)->fault();
    if (writesCode)
        after.program = edits.conditions.program = compile(game);
    patchCarts(game, nullptr);
    if (m_driver.host().record() && (isRead || writesCode)) {
        edits.afterOwnWrites = std::move(after);
        m_runtime.pastEdits = std::make_shared<const PastEdits>(std::move(edits));
    }
}

LiveEditor::Plan LiveEditor::plan(const Game& game) {
    Plan plan;
    plan.edits = pastEdits();
    plan.before = conditionsBefore(plan.edits);
    StartConditions& conditions = plan.edits.conditions;
    conditions.editedCarts[game.name] = std::make_shared<const cart::Data>(game.authoredData());
    if (game.name == m_runtime.program->game().name) {
        const std::shared_ptr<const Program> program = compile(game);
        plan.syntaxError = program->fault();
        conditions.program = plan.syntaxError ? conditions.program : program;
        cart::Data rom = m_runtime.rom;
        cart::Data data = *conditions.data;
        patchData(*m_runtime.editedData, game.authoredData(), rom, nullptr);
        cart::applyDifference(data, m_runtime.rom, rom);
        conditions.data = std::make_shared<const cart::Data>(data);
    }
    if (m_driver.host().record() && !m_runtime.program->fault() && m_runtime.lua.roots().top)
        plan.loop = MainLoop::of(m_runtime);
    // A stroke in a picture or a level need not wait for a start-up: its code comes later.
    const bool changesOnlyAssets = game.assets != m_runtime.editedAssets && isOf(*m_runtime.program, game) &&
                                   game.authoredData() == *m_runtime.editedData;
    plan.way = changesOnlyAssets ? Way::PatchData : wayOf(plan, game.name);
    return plan;
}

LiveEditor::Way LiveEditor::wayOf(const Plan& plan, const std::string& cart) const {
    const auto record = m_driver.host().record();
    if (!record || m_runtime.program->fault() ||
        (cart != m_runtime.program->game().name && !isReadAtStart(plan.edits, cart)))
        return Way::PatchData;
    const Pacer& pacer = m_runtime.pacer;
    // A cart without callbacks may well be in its main loop although it has never flipped.
    const bool isStarting = !plan.loop || (!pacer.inLoop() && pacer.isFirstFrame() && !pacer.atFrameEdge() &&
                                           mentionsCallbacks(*m_runtime.program));
    return isStarting && m_runtime.ticks - record->state().bytes.ticks <= record->capacity() ? Way::StartAgain
                                                                                             : Way::Compare;
}

std::optional<LiveEditor::StartUps> LiveEditor::startUpsOf(const Plan& plan, Machine::Deadline deadline) {
    StartUps startUps;
    if (!plan.loop)
        return startUps;
    const auto record = m_driver.host().record();
    const auto startUpFor = [&](const StartConditions& conditions, int mostTicks) {
        const std::optional<Baseline>& baseline = plan.edits.baseline;
        return baseline && baseline->startUp->standsFor(conditions, *plan.loop)
                   ? baseline->startUp
                   : m_runner.run(record, conditions, *plan.loop, mostTicks, deadline);
    };
    startUps.before = startUpFor(plan.before, record->capacity());
    if (!startUps.before)
        return std::nullopt;
    if (startUps.before->outcome != StartUp::Outcome::ReachedLoop)
        return startUps;
    startUps.after = startUps.before->standsFor(plan.edits.conditions, *plan.loop)
                         ? startUps.before
                         : startUpFor(plan.edits.conditions, startUps.before->ticks + mostExtraTicks);
    return startUps.after ? std::optional(startUps) : std::nullopt;
}

bool LiveEditor::prepare(const Game& game, Machine::Deadline deadline) {
    const Plan planned = plan(game);
    return planned.way != Way::Compare || startUpsOf(planned, deadline).has_value();
}

Baseline LiveEditor::baselineOf(const std::shared_ptr<const StartUp>& startUp, const Plan& plan) const {
    // The game has moved on to a later loop, so the earlier baseline has a part of the same run.
    const std::optional<Baseline>& earlier = plan.edits.baseline;
    std::unordered_map<uint32_t, uint32_t> known;
    for (int index = 0; earlier && index < earlier->startUp->heap.size(); ++index)
        known[earlier->startUp->heap[index].serial] = (*earlier->serials)[index];

    LiveSerials serials(startUp->heap.size(), noSerial);
    for (int index = 0; index < startUp->heap.size(); ++index) {
        const uint32_t serial = startUp->heap[index].serial;
        if (serial != 0 && plan.edits.afterOwnWrites)
            serials[index] = unknownSerial;
        else if (serial != 0 && earlier)
            serials[index] = known.contains(serial) ? known[serial] : unknownSerial;
        else if (serial != 0)
            serials[index] = serial <= m_runtime.lua.roots().lastRepeatableSerial ? serial : unknownSerial;
    }
    return {startUp, plan.before, std::make_shared<const LiveSerials>(std::move(serials)), startUp->state.ticks - 1};
}

std::shared_ptr<const StartUp> LiveEditor::compare(Plan& plan, EditReport& report) {
    const auto [before, after] = *startUpsOf(plan, Machine::Deadline::max());
    PastEdits& edits = plan.edits;
    if (!after && !(before && before->standsFor(edits.conditions, *plan.loop)))
        report.stale.push_back(
            {{}, Message::tr("This run's start-up was too long to repeat, so what it made is as before.")});
    if (after && (!edits.baseline || edits.baseline->startUp != before)) {
        for (const lang::Diagnostic& part : edits.afterOwnWrites ? std::vector<lang::Diagnostic>() : edits.oldCode)
            edits.doubt(part); // the old code has had its say in the start-up by now
        edits.baseline = baselineOf(before, plan);
        report.cycles += before->cycles;
    }
    if (after) {
        edits.baseline->conditions = plan.before;
        edits.afterOwnWrites.reset();
    }
    if (after && after->outcome != StartUp::Outcome::ReachedLoop)
        report.stale.push_back(failureOf(*after));
    const auto reached = after && after->outcome == StartUp::Outcome::ReachedLoop ? after : nullptr;
    if (after && after != before) {
        report.cycles += after->cycles;
        report.bytes = reached ? sizeof(StartUp) + after->heap.bytes() : 0;
    }
    const bool isInFirstLevel = reached && before->level.count == m_runtime.level.count;
    if (reached && reached != before) {
        report.data |= mergeConsole(m_runtime, *before, *reached);
        if (m_runtime.saveSlot.isOpen() && reached->saveSlot.id() != before->saveSlot.id() &&
            reached->saveSlot.id() != m_runtime.saveSlot.id())
            edits.doubt({{}, Message::tr("The game goes on saving under the name that cartdata() had before.")});
    }
    m_runtime.program = edits.conditions.program;
    editHeap(m_runtime, reached, edits, report, isInFirstLevel);
    std::ranges::copy(edits.doubts, std::back_inserter(report.stale));
    return reached;
}

void LiveEditor::startAgain(const StartConditions& conditions) {
    const auto record = m_driver.host().record();
    const int64_t ticks = m_runtime.ticks - record->state().bytes.ticks;
    pico8::Observer* const observer = m_driver.setObserver(nullptr);
    const std::vector<Breadcrumb> breadcrumbs = m_runtime.breadcrumbs;
    const std::shared_ptr<const cart::Data> editedData = m_runtime.editedData;
    m_driver.beginRepeat(record, conditions);
    m_runtime.breadcrumbs = breadcrumbs;
    m_runtime.editedData = editedData;
    for (int tick = 0; tick < ticks; ++tick)
        m_driver.tick(record->inputAt(tick));
    m_driver.endRepeat();
    m_driver.setObserver(observer);
}

int LiveEditor::patchCarts(const Game& game, const StartUp* startUp) {
    const auto edited = std::make_shared<const cart::Data>(game.authoredData());
    for (Breadcrumb& caller : m_runtime.breadcrumbs) {
        if (caller.game->name == game.name) {
            patchData(*std::exchange(caller.editedData, edited), *edited, caller.rom, nullptr);
            caller.game = std::make_shared<const Game>(game);
        }
    }
    int parts = patchBorrowed(m_runtime, game.name, edited, startUp);
    if (game.name == m_runtime.program->game().name)
        parts |= patchData(*std::exchange(m_runtime.editedData, edited), *edited, m_runtime.rom,
                           startUp ? nullptr : &m_runtime.console.memory);
    return parts;
}

EditReport LiveEditor::apply(const Game& game) {
    Plan planned = plan(game);
    const StartConditions& conditions = planned.edits.conditions;
    const bool isRunningCart = game.name == m_runtime.program->game().name;
    const bool changesCode = conditions.program != m_runtime.program;
    EditReport report;
    report.syntaxError = planned.syntaxError;
    if (m_driver.output().state != Machine::State::Running) {
        report.data = patchCarts(game, nullptr);
        if (changesCode)
            report.stale.push_back({{}, Message::tr("The game is not running, so the edit takes a restart.")});
    } else if (planned.way == Way::Compare) {
        report.data = patchUnpacked(m_runtime, game);
        const std::shared_ptr<const StartUp> startUp = compare(planned, report);
        report.data |= patchCarts(game, startUp.get());
        planned.edits.stale = report.stale;
        m_runtime.pastEdits = std::make_shared<const PastEdits>(std::move(planned.edits));
    } else if (planned.way == Way::StartAgain) {
        report.data = patchCarts(game, nullptr);
        startAgain(conditions);
    } else {
        report.data = patchCarts(game, nullptr);
        report.stale = planned.edits.stale;
        if (m_runtime.pastEdits)
            m_runtime.pastEdits = std::make_shared<const PastEdits>(planned.edits);
        if (changesCode && !m_driver.host().record()) { // not one instruction has run
            m_runtime.program = conditions.program;
            m_runtime.lua.load(conditions.program);
        }
    }
    report.data |= patchUnpacked(m_runtime, game);
    if (isRunningCart)
        m_runtime.editedAssets = game.assets;
    if (!isRunningCart && report.data == 0 && report.changes.empty())
        report.waitingCart = game.name;
    return report;
}

} // namespace vm
