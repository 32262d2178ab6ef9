#include "past/line_values.h"

#include "cart/model/p8scii.h"
#include "debug/line_starts.h"
#include "debug/operands.h"
#include "debug/tracer.h"
#include "debug/values.h"
#include "lang/analysis/tree_queries.h"
#include "lang/builtins/builtins.h"
#include "vm/runtime/runtime.h"

#include <algorithm>
#include <unordered_map>

namespace past {
namespace {

using lang::Op;

constexpr size_t mostValues = 3;
constexpr size_t mostNames = 5;
constexpr size_t longestText = 24;

/// The values that one name had in one place.
class Series {
public:
    void add(const vm::Interpreter& lua, const TValue& value) {
        if (ttistable(&value) || ttisfunction(&value) || ttisthread(&value))
            return;
        Item item;
        if (ttisinteger(&value))
            item.number = ivalue(&value);
        else
            item.text = shortened(debug::describe(lua, value, false));
        if (!m_items.empty() && m_items.back() == item)
            return;
        m_isCut |= m_items.size() > mostValues;
        m_items.resize(std::min(m_items.size(), mostValues));
        m_items.push_back(std::move(item));
    }

    std::string text() const {
        std::string text;
        for (const Item& item : m_items) {
            text += &item == m_items.data() ? "" : m_isCut && &item == &m_items.back() ? " … " : ", ";
            text += item.text.empty() ? lang::numberText(item.number) : item.text;
        }
        return text;
    }

private:
    struct Item {
        fixed::Raw number = 0;
        std::string text;

        bool operator==(const Item&) const = default;
    };

    static std::string shortened(const std::string& text) {
        const std::string glyphs = cart::toP8scii(text.substr(0, 8 * longestText));
        return glyphs.size() > longestText ? cart::toUtf8(glyphs.substr(0, longestText)) + "…" : text;
    }

    /// The first few, and the last.
    std::vector<Item> m_items;
    bool m_isCut = false;
};

/// Sees every instruction of the cart up to a moment.
class LineRecorder : public debug::Tracer {
public:
    explicit LineRecorder(Moment present) : m_present(present) {}

    LineValues values(const std::shared_ptr<const vm::Program>& latest) const;

private:
    /// A register or operand that is worth showing.
    struct Probe {
        int operand;
        std::string name;
        bool isWrite;
        /// Of the line that it is shown on.
        uint32_t offset;
        Series series{};
    };
    struct Spot {
        int64_t runs = 0;
        /// Those to read before it runs, and after.
        std::vector<Probe> before, after;
    };
    struct Record {
        std::vector<Spot> spots;
        /// By instruction: the variables that come into sight there.
        std::vector<std::vector<Probe>> declared;
        int64_t calls = 0;
    };
    struct Gathered {
        int64_t runs = 0;
        std::vector<const Probe*> probes;
    };

    void adopt(Version& version) override {
        for (Routine& routine : version.routines) {
            if (routine.isCarts)
                routine.trapAll();
        }
    }

    static Spot plan(const lang::Function& function, int at);
    static std::vector<LineValues::Value> valuesOf(std::vector<const Probe*> probes, std::string code);
    /// By line of the expanded code.
    std::map<int, Gathered> byLine(const vm::Program& latest) const;
    Record& recordOf(const Routine& routine);
    void arrive(const Routine& routine, int instruction) override;

    Moment m_present;
    std::unordered_map<const Routine*, Record> m_records;
    /// The instruction that each call ran last.
    std::unordered_map<const CallInfo*, std::pair<const Routine*, int>> m_last;
};

LineRecorder::Spot LineRecorder::plan(const lang::Function& function, int at) {
    const auto [op, a, b, c, offset] = function.code[at];
    Spot spot;
    const auto read = [&, offset = offset](int operand) {
        if (const lang::LocalVariable* const local = debug::localIn(function, at, operand))
            spot.before.push_back({operand, cart::toUtf8(local->name), false, offset});
    };
    const std::string name = debug::accessName(function, at);
    if (op == Op::SetKey || op == Op::SetUpvalueKey || op == Op::SetUpvalue)
        spot.before.push_back({op == Op::SetUpvalue ? a : c, name, true, offset});
    else if (!name.empty() && !lang::findBuiltin(cart::toP8scii(name)))
        spot.after.push_back({a, name, false, offset});
    if (op == Op::Return && b >= 2)
        spot.before.push_back({a, "", true, offset});
    if (debug::isArithmetic(op) || (op >= Op::Equal && op <= Op::LessEqual)) {
        read(b);
        read(c);
    } else if (op == Op::Move || op == Op::TestSet || (op >= Op::Negate && op <= Op::Length)) {
        read(b);
    } else if (op == Op::Test || op == Op::GetKey) {
        read(op == Op::Test ? a : c);
    }
    if (const lang::LocalVariable* const local = debug::localIn(function, at, a);
        local && debug::writesRegister(function, at, std::nullopt, a))
        spot.after.push_back({a, cart::toUtf8(local->name), true, offset});
    return spot;
}

LineRecorder::Record& LineRecorder::recordOf(const Routine& routine) {
    const auto [entry, isNew] = m_records.try_emplace(&routine);
    Record& record = entry->second;
    if (!isNew)
        return record;
    const lang::Function& function = routine.function();
    record.spots.resize(function.code.size());
    record.declared.resize(function.code.size() + 1);
    for (const lang::LocalVariable& local : function.locals) {
        if (local.name.starts_with('(') || local.begin == local.end)
            continue;
        const lang::Instruction* const before = local.begin > 0 ? &function.code[local.begin - 1] : nullptr;
        record.declared[local.begin].push_back(
            {local.reg, cart::toUtf8(local.name), true, before ? before->offset : function.range.begin});
    }
    return record;
}

void LineRecorder::arrive(const Routine& routine, int instruction) {
    const int at = routine.indexAt(instruction);
    if (at < 0 || (m_present.step > 0 && moment() > m_present))
        return;
    const lang::Function& function = routine.function();
    const CallInfo& call = *stack().back().call;
    Record& record = recordOf(routine);
    const auto sample = [&](Probe& probe) { probe.series.add(runtime().lua, debug::operandOf(call, probe.operand)); };

    const auto [lastRoutine, last] = std::exchange(m_last[&call], {&routine, at});
    const bool goesOn = lastRoutine == &routine && debug::mayPrecede(function, last, at);
    if (goesOn)
        std::ranges::for_each(record.spots[last].after, sample);
    else if (at == 0)
        ++record.calls;
    for (Probe& probe : record.declared[at]) {
        if (goesOn ? !debug::localIn(function, last, probe.operand) : at == 0)
            sample(probe);
    }
    if (moment() == m_present || function.code[at].offset == lang::systemOffset)
        return;
    Spot& spot = record.spots[at];
    if (spot.runs == 0)
        spot = plan(function, at);
    ++spot.runs;
    std::ranges::for_each(spot.before, sample);
}

std::map<int, LineRecorder::Gathered> LineRecorder::byLine(const vm::Program& latest) const {
    const lang::Source& source = latest.game().source;
    std::map<int, Gathered> lines;
    for (const vm::Program::Routine& routine : latest.routines()) {
        for (const auto& [line, at] : debug::lineStarts(routine.assembly, source))
            lines[line];
    }
    for (const auto& [routine, record] : m_records) {
        const vm::Game& game = routine->version->program->game();
        if (game.name != latest.game().name)
            continue;
        const debug::LineMap toLatest(game.source, source);
        Gathered nowhere;
        const auto lineAt = [&](uint32_t offset) -> Gathered& {
            if (offset == lang::systemOffset)
                return nowhere;
            const auto there = &game.source == &source ? offset : source.offset(toLatest(game.source.position(offset)));
            return there ? lines[source.expandedLine(*there)] : nowhere;
        };
        const auto gather = [&](const std::vector<Probe>& probes) {
            for (const Probe& probe : probes)
                lineAt(probe.offset).probes.push_back(&probe);
        };
        const auto count = [&](uint32_t offset, int64_t runs) {
            lineAt(offset).runs = std::max(lineAt(offset).runs, runs);
        };
        if (routine->index > 0)
            count(routine->function().range.begin, record.calls);
        for (size_t at = 0; at < record.spots.size(); ++at) {
            gather(record.declared[at]);
            if (record.spots[at].runs == 0)
                continue;
            count(routine->function().code[at].offset, record.spots[at].runs);
            gather(record.spots[at].before);
            gather(record.spots[at].after);
        }
    }
    return lines;
}

LineValues LineRecorder::values(const std::shared_ptr<const vm::Program>& latest) const {
    const lang::Source& source = latest->game().source;
    const std::map<int, Gathered> lines = byLine(*latest);
    LineValues found{latest->game().name, {latest, &source}, {}};
    size_t offset = 0;
    bool isIdle = false;
    for (int number = 1; offset <= source.text().size() && !m_records.empty(); ++number) {
        const lang::Position position = source.position(offset);
        const size_t start = std::exchange(offset, lang::lineAround(source.text(), offset).end + 1);
        const auto next = lines.lower_bound(number);
        if (next == lines.end())
            break;
        const bool hasCode = next->first == number;
        isIdle = (hasCode || isIdle) && next->second.runs == 0;
        if (!hasCode && !isIdle)
            continue;
        LineValues::Line& line = found.lines.emplace_back(LineValues::Line{position, hasCode ? next->second.runs : 0});
        if (line.runs > 0)
            line.values = valuesOf(next->second.probes, debug::lineText(source, start));
    }
    return found;
}

std::vector<LineValues::Value> LineRecorder::valuesOf(std::vector<const Probe*> probes, std::string code) {
    code = ',' + code.substr(0, code.find("--")) + ',';
    std::erase_if(code, [](char character) { return character == ' ' || character == '\t'; });
    std::ranges::stable_sort(probes, std::greater(), &Probe::isWrite);
    std::vector<LineValues::Value> values;
    for (const Probe* const probe : probes) {
        std::string text = probe->series.text();
        // A line such as `speed=2` says it already.
        const bool isSaid = code.find(',' + probe->name + '=' + text + ',') != std::string::npos;
        if (!text.empty() && !isSaid && values.size() < mostNames &&
            std::ranges::count(values, probe->name, &LineValues::Value::name) == 0)
            values.push_back({probe->name, std::move(text)});
    }
    return values;
}

} // namespace

LineValues lineValuesOf(replay::Timeline& timeline, Moment present) {
    const std::shared_ptr<const vm::Program> latest = timeline.machine().runtime().program;
    if (latest->fault())
        return {};
    LineRecorder recorder(present);
    observe(timeline, frameAround(timeline, present), recorder);
    return recorder.values(latest);
}

} // namespace past
