#include "player/requests.h"

#include "past/step_back.h"
#include "player/session.h"
#include "replay/input_file.h"

namespace player::request {
namespace {

using Pictures = std::vector<cart::Picture>;

/// How long a part of a search takes: less than a tick while the game goes on.
constexpr std::chrono::milliseconds partBesideGame(8), partAlone(40);

bool standsStill(Session& session) {
    return !session.transport().goal() && (session.isStopped() || !session.isTicking());
}

debug::Answer keptIfChanged(Session& session, debug::Answer answer) {
    if (answer.hasChanged)
        session.keepChange();
    return answer;
}

} // namespace

void Pause::run(Session& session) const {
    isPaused ? session.setPaused(true) : session.playOn();
}

void AddInput::run(Session& session) const {
    session.input().add(input);
}

void Edit::run(Session& session) const {
    session.edit(edits);
}

void TakeOwnWrites::run(Session& session) const {
    session.takeOwnWrites(edits);
}

void ForgetCart::run(Session& session) const {
    session.withdraw(name);
}

void SetTrust::run(Session& session) const {
    session.setTrust(rules);
}

std::pair<std::string, cart::Data> ReadData::run(Session& session) const {
    const vm::Machine& machine = session.timeline().machine();
    return {machine.cartName(), machine.dataInMemory()};
}

void MoveTo::run(Session& session) const {
    session.transport().moveTo(tick);
}

void StepFrame::run(Session& session) const {
    isForward ? session.stepOn() : session.transport().stepBack();
}

void SetLoop::run(Session& session) const {
    session.transport().setLoop(span);
}

void Replay::run(Session& session) const {
    session.transport().replayFrom(from);
}

void SetReplaysByItself::run(Session& session) const {
    session.transport().setReplaysByItself(isOn);
}

void SetPlayback::run(Session& session) const {
    session.setSlowness(slowness);
    session.transport().setGhosts(showsGhosts);
}

bool LoadState::run(Session& session) const {
    return session.transport().loadState(name);
}

void TakeOldFuture::run(Session& session) const {
    const std::vector<replay::Timeline::Fork> forks = session.timeline().oldFutures();
    if (const auto found = std::ranges::find(forks.rbegin(), forks.rend(), fork); found != forks.rend())
        session.transport().takeOldFuture(forks.rend() - found - 1);
}

void SetButtons::run(Session& session) const {
    session.transport().setButtons(span, buttons, isDown);
}

ReadLanes::Answer ReadLanes::run(Session& session) const {
    replay::Timeline& timeline = session.timeline();
    Answer lanes{timeline.frames(span.from, span.to), timeline.marks(span.from, span.to), {}, {}};
    lanes.buttons.emplace_back(span.from, timeline.input().at(span.from).buttons[0]);
    for (const replay::Tick tick : timeline.input().changes()) {
        if (tick > span.from && tick < span.to)
            lanes.buttons.emplace_back(tick, timeline.input().at(tick).buttons[0]);
    }
    for (const replay::Tick tick : pictures) {
        if (tick > timeline.end() || session.transport().goal())
            continue;
        timeline.review({tick, tick}, [&](replay::Tick) {
            lanes.pictures.emplace_back(tick, timeline.machine().picture());
            return false;
        });
    }
    return lanes;
}

std::pair<replay::Recording, bool> ReadRecording::run(Session& session) const {
    return {session.timeline().recording(), session.timeline().wasEdited()};
}

std::vector<vm::LevelStep> ReadSteps::run(Session& session) const {
    constexpr replay::Tick length = 5 * 60 * 60;
    const replay::Tick now = session.timeline().now();
    std::vector<vm::LevelStep> steps;
    for (const replay::FrameRecord& frame : session.timeline().frames(std::max<replay::Tick>(now - length, 0), now)) {
        if (frame.step)
            steps.push_back(*frame.step);
    }
    return steps;
}

std::pair<std::string, bool> Record::run(Session& session) const {
    replay::Timeline& timeline = session.timeline();
    if (!stateName.empty())
        timeline.saveState(stateName);
    return {replay::toInputFile(timeline.recording()), timeline.wasEdited()};
}

std::optional<replay::Recording> ReadPlay::run(Session& session) const {
    return session.timeline().hadInput() ? std::optional(session.timeline().wholeRecording()) : std::nullopt;
}

std::shared_ptr<const Pictures> ReadPicture::run(Session& session) const {
    return std::make_shared<const Pictures>(1, session.timeline().machine().picture());
}

std::shared_ptr<const Pictures> ReplayPictures::run(Session& session) const {
    replay::Timeline& timeline = session.timeline();
    Pictures pictures;
    timeline.review(span, [&](replay::Tick tick) {
        if (tick > span.from && (span.to - tick) % ticksApart == 0)
            pictures.push_back(timeline.machine().picture());
        return !stop.stop_requested();
    });
    return pictures.empty() ? ReadPicture().run(session) : std::make_shared<const Pictures>(std::move(pictures));
}

void SetTraps::run(Session& session) const {
    session.debugger().setTraps(traps);
}

void Resume::run(Session& session) const {
    session.debugger().step(step);
    session.setPaused(false);
}

void RunTo::run(Session& session) const {
    session.debugger().runTo(line);
    session.setPaused(false);
}

void Travel::run(Session& session) const {
    session.travel(moment, reason);
}

void StepBack::run(Session& session) const {
    if (const auto moment = past::stepBack(session.timeline(), session.present(), step))
        session.travel(*moment, {debug::Stop::Reason::Step});
}

std::optional<double> Pursue::run(Session& session) const {
    const auto deadline = std::chrono::steady_clock::now() + (standsStill(session) ? partAlone : partBesideGame);
    search->work(session.timeline(), session.present(), deadline);
    return search->isDone() ? std::nullopt : std::optional(search->progress());
}

std::optional<past::Subject> FindSubject::run(Session& session) const {
    return (isLasting ? past::lastingSubjectOf : past::subjectOf)(session.timeline().machine().runtime(), question,
                                                                  session.present());
}

std::shared_ptr<const past::LineValues> ReadLineValues::run(Session& session) const {
    if (!standsStill(session) || session.isChangedInTick())
        return nullptr;
    return std::make_shared<const past::LineValues>(past::lineValuesOf(session.timeline(), session.present()));
}

std::shared_ptr<const past::Scene> ReadScene::run(Session& session) const {
    if (!standsStill(session))
        return nullptr;
    return std::make_shared<const past::Scene>(past::sceneOf(session.timeline(), session.present()));
}

debug::Path FindTable::run(Session& session) const {
    return session.inspector().pathTo(table);
}

debug::Answer MoveTable::run(Session& session) const {
    const bool hasMoved = session.inspector().move(table, across, down);
    if (hasMoved && !session.isStopped())
        session.inspector().redraw();
    return keptIfChanged(session, {.text = "", .hasChanged = hasMoved});
}

std::vector<debug::StackFrame> ReadStack::run(Session& session) const {
    return session.inspector().stack();
}

std::vector<debug::Variable> ReadVariables::run(Session& session) const {
    return session.inspector().variables(query);
}

std::vector<std::string> ReadNames::run(Session& session) const {
    return session.inspector().names(table, level);
}

std::pair<std::string, std::shared_ptr<const lang::SeenHeap>> SurveyHeap::run(Session& session) const {
    return {session.timeline().machine().cartName(), session.inspector().show(session.survey())};
}

std::shared_ptr<const console::Memory> ReadMemory::run(Session& session) const {
    return std::make_shared<const console::Memory>(session.inspector().memory());
}

debug::Answer Evaluate::run(Session& session) const {
    return session.inspector().evaluate(code, level, inHex);
}

debug::Answer Execute::run(Session& session) const {
    return keptIfChanged(session, session.inspector().execute(code, level, inHex));
}

debug::Answer Assign::run(Session& session) const {
    return keptIfChanged(session, session.inspector().assign(path, code, level));
}

debug::Answer Poke::run(Session& session) const {
    session.inspector().memory().bytes[address] = value;
    return keptIfChanged(session, {.text = "", .hasChanged = true});
}

void SetPlotted::run(Session& session) const {
    session.setPlotted(expression);
}

std::vector<debug::Sample> TakeSamples::run(Session& session) const {
    std::vector<debug::Sample> samples = session.takeSamples();
    if (past && !session.isStopped())
        std::ranges::copy(debug::samplesOf(session.timeline(), *past, expression), std::back_inserter(samples));
    return samples;
}

void SetProfiling::run(Session& session) const {
    session.setProfiling(isOn);
}

std::vector<replay::FrameRecord> ReadFrames::run(Session& session) const {
    return session.timeline().frames(span.from, span.to);
}

std::optional<replay::FrameRecord> FindWorstFrame::run(Session& session) const {
    return debug::worstFrame(session.timeline(), within);
}

ProfileRange::Answer ProfileRange::run(Session& session) const {
    replay::Timeline& timeline = session.timeline();
    const auto frame = session.isStopped() || session.transport().goal() ? std::nullopt : debug::shownFrame(timeline);
    if (!frame)
        return {};
    const replay::TickSpan shown{std::max(frame->start(), timeline.first()), frame->end};
    Answer answer{range && range->to == shown.to ? range : shown, {}, {}};
    if (answer.span != known)
        answer.profile = std::make_shared<const debug::Profile>(debug::profileOf(timeline, *answer.span));
    const bool isOverdrawKnown = hasOverdraw && known && known->to == shown.to;
    if (wantsOverdraw && !isOverdrawKnown)
        answer.overdraw = std::make_shared<const debug::Overdraw>(debug::overdrawOf(timeline, shown));
    return answer;
}

std::optional<std::pair<replay::TickSpan, debug::Trial>> TryEdit::run(Session& session) const {
    constexpr replay::Tick usualLength = replay::Tick{3} * vm::ticksPerSecond;
    replay::Timeline& timeline = session.timeline();
    const auto tried = span ? span : debug::wholeFrames(timeline, {timeline.now() - usualLength, timeline.now()});
    if (!tried || tried->from < timeline.first() || tried->to > timeline.end())
        return std::nullopt;
    return std::pair(*tried, debug::profileOf(timeline, *tried, session.edited(edits)));
}

} // namespace player::request
