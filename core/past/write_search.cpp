#include "past/write_search.h"

#include "debug/call_stack.h"
#include "debug/operands.h"
#include "debug/values.h"

#include <algorithm>

namespace past {
namespace {

using debug::Write;

/// A call that pauses for longer than this is taken never to return.
constexpr Tick longestWait = Tick{10} * vm::ticksPerSecond;

const TValue* topLevelLocal(const vm::Interpreter& lua, const std::string& name, const UpVal* cell = nullptr) {
    for (const debug::Slot& slot : debug::topLevelLocals(lua)) {
        if (slot.name == name && (!cell || slot.shared == cell))
            return slot.value;
    }
    return nullptr;
}

/// Between two ticks. Null for what only a call can see.
const TValue* valueIn(const vm::Interpreter& lua, const debug::Location& location) {
    if (const auto* const field = std::get_if<debug::Field>(&location)) {
        Table* const table = debug::findTable(lua, field->table);
        return table ? &debug::rawField(lua, debug::tableValue(table), field->key) : nullptr;
    }
    if (const auto* const local = std::get_if<debug::Local>(&location)) {
        const bool isTopLevel = local->cell || local->function == debug::topLevelName;
        return isTopLevel ? topLevelLocal(lua, local->name, local->cell) : nullptr;
    }
    const auto& named = std::get<debug::Named>(location);
    const TValue* const root = topLevelLocal(lua, named.name);
    return &debug::followKeys(lua, root ? *root : debug::rawField(lua, *globalsOf(lua.roots().state), named.name),
                              named.keys);
}

/// What tells it from other values, and its text.
std::pair<std::string, std::string> markOf(vm::Runtime& runtime, const debug::Location& location) {
    if (const auto* const range = std::get_if<debug::AddressRange>(&location)) {
        const auto bytes = std::span(runtime.console.memory.bytes).subspan(range->first);
        return {{bytes.begin(), bytes.begin() + std::min<ptrdiff_t>(range->size, std::ssize(bytes))},
                bytesOf(runtime, *range, {}).value};
    }
    const TValue* const value = runtime.program->fault() ? nullptr : valueIn(runtime.lua, location);
    if (!value)
        return {};
    const std::string text = debug::describe(runtime.lua, *value, true);
    return {ttistable(value) ? std::to_string(hvalue(value)->serial) : text,
            debug::describe(runtime.lua, *value, false)};
}

} // namespace

WriteObserver::WriteObserver(const std::function<void(const Write&)>& onWrite)
    : m_onWrite(onWrite), m_debugger({[](const debug::Stop&) {}, {}, onWrite}) {}

void WriteObserver::watch(const debug::Location& location) {
    m_location = location;
    m_debugger.setTraps({.sources = {}, .writes = {{location}}});
}

replay::Timeline::Intercept WriteObserver::interceptOf(replay::Timeline& timeline) const {
    return [this, &timeline](replay::TimelineMark::Kind kind, const std::function<void()>& take) {
        const auto before = markOf(timeline.machine().runtime(), m_location);
        take();
        const auto after = markOf(timeline.machine().runtime(), m_location);
        if (after.first == before.first || after.first.empty() || timeline.now() == 0)
            return;
        const bool isEdit = kind == replay::TimelineMark::Kind::Edit;
        const Moment moment = isEdit ? Moment{timeline.now(), 0} : Moment{timeline.now() - 1, Moment::last};
        Write write{isEdit ? Write::Kind::Edit : Write::Kind::Change, moment};
        write.value = after.second;
        write.before = before.second;
        write.isChange = true;
        m_onWrite(write);
    };
}

LastWriteFinder::LastWriteFinder()
    : m_observer([this](const Write& write) {
          const bool isKept = write.kind == Write::Kind::Start && !m_isReset && write.moment.tick > 0;
          if (write.moment < m_before && !isKept)
              m_found = write;
      }) {}

void LastWriteFinder::begin(const debug::Location& location, Moment before) {
    const auto* const range = std::get_if<debug::AddressRange>(&location);
    m_isReset = !range || range->first < static_cast<int>(sizeof(cart::Data));
    m_observer.watch(location);
    m_before = before;
    m_walk.emplace(before);
    m_filter.emplace(location);
    m_found.reset();
}

std::optional<double> LastWriteFinder::step(replay::Timeline& timeline) {
    const std::optional<TickSpan> span = m_walk->next(timeline);
    if (!span)
        return std::nullopt;
    if (m_filter->rulesOut(timeline, *span))
        return m_walk->progress(timeline);
    debug::Debugger& debugger = m_observer.debugger();
    const auto goesOn = [&](Tick tick) { return tick < span->to || debugger.isWaitingForWrite(); };
    observe(timeline, {span->from, std::min(endOf(m_before), span->to + longestWait)}, debugger, goesOn,
            m_observer.interceptOf(timeline));
    return m_found ? std::nullopt : std::optional(m_walk->progress(timeline));
}

WriteSearch::WriteSearch(Question question)
    : m_question(std::move(question)), m_observer([this](const Write& write) { add(write); }) {}

void WriteSearch::begin(replay::Timeline& timeline, Moment present) {
    m_subject = lastingSubjectOf(timeline.machine().runtime(), m_question, present);
    if (m_subject)
        m_observer.watch(m_subject->location);
    m_span = {timeline.firstShown(), timeline.inTrial() ? endOf(present) : timeline.end()};
    m_reached = m_span.from;
}

void WriteSearch::add(const Write& write) {
    const bool isPast = write.moment < m_subject->moment;
    if (write.kind == Write::Kind::Start) {
        const auto* const local = std::get_if<debug::Local>(&m_subject->location);
        if (!std::holds_alternative<debug::Field>(m_subject->location) && !(local && local->cell))
            return;
        m_isOver |= !isPast;
        if (isPast) {
            m_writes.clear();
            m_count = 0;
        }
        return;
    }
    if (m_isOver || write.kind == Write::Kind::Creation)
        return;
    ++m_count;
    if (m_writes.size() == mostKept && !isPast && m_writes[mostKept / 2].moment >= m_subject->moment)
        return;
    m_writes.push_back(write);
    if (m_writes.size() > mostKept)
        m_writes.pop_front();
}

std::optional<double> WriteSearch::step(replay::Timeline& timeline) {
    m_reached = std::max(m_reached, timeline.firstShown());
    if (!m_subject || m_isOver || m_reached >= m_span.to)
        return std::nullopt;
    m_reached =
        observeOnward(timeline, m_reached, m_span.to, m_observer.debugger(), {}, m_observer.interceptOf(timeline));
    return static_cast<double>(m_reached - m_span.from) / static_cast<double>(m_span.to - m_span.from);
}

} // namespace past
