#include "player/requests.h"

#include "player/session.h"
#include "replay/input_file.h"

namespace player::request {
namespace {

using Pictures = std::vector<cart::Picture>;

debug::Answer keptIfChanged(Session& session, debug::Answer answer) {
    if (answer.hasChanged)
        session.keepChange();
    return answer;
}

} // namespace

void Pause::run(Session& session) const {
    session.setPaused(isPaused);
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
    timeline.review(span.from, span.to, timeline.inTrial(), [&](replay::Tick tick) {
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
