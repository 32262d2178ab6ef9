#include "debug/write_watch.h"

#include "debug/operands.h"
#include "debug/values.h"
#include "vm/runtime/runtime.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace debug {
namespace {

/// Sees every instruction of the functions that declare the variable, and tells from each what the one before it in
/// the same call has written. Of other functions it sees only the stores in upvalues.
class LocalWatch : public WriteWatch {
public:
    LocalWatch(Local local, std::vector<Key> keys, const Tracer& tracer)
        : WriteWatch(tracer), m_local(std::move(local)), m_keys(std::move(keys)) {}

    void trap(Tracer::Version& version) override {
        std::optional<lang::Range> declarer;
        for (Tracer::Routine& routine : version.routines) {
            const lang::Function& function = routine.function();
            Role& role = m_roles[&routine] = {};
            const bool isMeant = m_local.function.empty() || routine.name() == m_local.function;
            for (const lang::LocalVariable& local : function.locals) {
                if (isMeant && local.name == m_local.name)
                    role.locals.push_back(&local);
            }
            role.isFollowed = isMeant && (m_local.call || !role.locals.empty());
            if (role.isFollowed) {
                routine.trapAll();
                declarer = routine.index == 0 ? lang::Range{0, UINT32_MAX} : function.range;
            }
            // A routine comes after the one that holds it.
            role.mayStore =
                m_local.function.empty() || m_local.call ||
                (declarer && function.range.begin >= declarer->begin && function.range.end <= declarer->end);
            for (int at = 0; role.mayStore && at < std::ssize(function.code); ++at) {
                if (storesIt(function, function.code[at]))
                    routine.trap(at);
            }
        }
    }

    void restart() override { m_last.clear(); }

    Found arrive(const Tracer::Routine& routine, int instruction) override {
        const Role& role = m_roles[&routine];
        const int at = role.isFollowed || role.mayStore ? routine.indexAt(instruction) : -1;
        if (at < 0)
            return {};
        const CallInfo& call = *m_tracer.stack().back().call;
        Found found;
        if (role.isFollowed && (!m_local.call || m_local.call == &call))
            found = follow(routine, role, call, at);
        const lang::Instruction& step = routine.function().code[at];
        if (role.mayStore && storesIt(routine.function(), step) && isIt(*ci_func(&call)->upvals[step.b])) {
            const TValue& before = followKeys(lua(), upvalueOf(call, step.b), m_keys);
            return writeOf(Write::Kind::Store, followKeys(lua(), operandOf(call, step.a), m_keys), &before, step.a);
        }
        return found;
    }

    bool isWaiting() const override {
        return std::ranges::any_of(m_last, [](const auto& last) { return last.second.mayWrite; });
    }

private:
    struct Role {
        bool isFollowed = false;
        bool mayStore = false;
        std::vector<const lang::LocalVariable*> locals;
    };
    /// The instruction that a call ran last.
    struct Step {
        const Tracer::Routine* routine = nullptr;
        int at = 0;
        Moment moment{};
        bool mayWrite = false;
        /// What it may overwrite. That could be garbage by now, and is only to be compared.
        TValue before{};
        std::string beforeText{};
        bool wasHeld = false;
    };

    const vm::Interpreter& lua() const { return m_tracer.runtime().lua; }

    bool storesIt(const lang::Function& function, const lang::Instruction& step) const {
        return step.op == lang::Op::SetUpvalue && function.upvalues[step.b].name == m_local.name;
    }

    bool isIt(const UpVal& cell) const {
        if (m_local.cell)
            return &cell == m_local.cell;
        return !m_local.call || cell.v.p == s2v(m_local.call->func.p + 1 + m_local.reg);
    }

    bool isHeld(const CallInfo& call, int reg) const {
        return m_local.cell && openUpvalue(*m_tracer.thread(), &operandOf(call, reg)) == m_local.cell;
    }

    /// The register that it is in at that instruction, if any.
    std::optional<int> registerAt(const Role& role, int at) const {
        if (m_local.call)
            return m_local.reg;
        for (const lang::LocalVariable* const local : std::views::reverse(role.locals)) {
            if (local->begin <= at && at < local->end)
                return local->reg;
        }
        return std::nullopt;
    }

    Found follow(const Tracer::Routine& routine, const Role& role, const CallInfo& call, int at) {
        const lang::Function& function = routine.function();
        Step& last = m_last[&call];
        Found found;
        if (last.routine == &routine && mayPrecede(function, last.at, at))
            found = resultOf(last, role, call, at);
        else if (at == 0)
            found = argument(routine, role, call);

        const std::optional<int> reg = registerAt(role, at);
        last = {&routine, at, m_tracer.moment(), reg && writesRegister(function, at, std::nullopt, *reg)};
        if (last.mayWrite && localIn(function, at, *reg)) {
            last.before = followKeys(lua(), operandOf(call, *reg), m_keys);
            last.beforeText = describe(lua(), last.before, false);
        }
        last.wasHeld = reg && function.code[at].op == lang::Op::Closure && isHeld(call, *reg);
        return found;
    }

    Found argument(const Tracer::Routine& routine, const Role& role, const CallInfo& call) const {
        const lang::Function& function = routine.function();
        const std::optional<int> reg = registerAt(role, 0);
        if (!reg || *reg >= function.parameterCount || m_local.cell)
            return {};
        Write write = writeOf(Write::Kind::Argument, followKeys(lua(), operandOf(call, *reg), m_keys), nullptr, *reg);
        write.moment.step = std::max<int64_t>(1, write.moment.step - (function.isVararg ? 2 : 1));
        if (Site caller = m_tracer.site(1))
            write.site = std::move(caller);
        return write;
    }

    Found resultOf(const Step& last, const Role& role, const CallInfo& call, int at) const {
        const lang::Function& function = last.routine->function();
        const std::optional<int> known = registerAt(role, last.at);
        const std::optional<int> now = registerAt(role, at);
        const bool isDeclared = !m_local.call && !m_local.cell && now && now != known &&
                                std::ranges::count(role.locals, at, &lang::LocalVariable::begin) > 0;
        const std::optional<int> reg = isDeclared || (m_local.cell && !known) ? now : known;
        if (!reg)
            return {};
        const bool isWritten = isDeclared || writesRegister(function, last.at, at, *reg);
        const bool isCaptured = function.code[last.at].op == lang::Op::Closure && !last.wasHeld && !isWritten;
        if (m_local.cell ? !(isWritten || isCaptured) || !isHeld(call, *reg) : !isWritten)
            return {};
        const TValue& value = followKeys(lua(), operandOf(call, *reg), m_keys);
        Write write = writeOf(isWritten ? Write::Kind::Result : Write::Kind::Capture, value, nullptr, *reg);
        write.moment = last.moment;
        if (const uint32_t offset = function.code[last.at].offset; offset != lang::systemOffset)
            write.site = {last.routine->version->program, offset};
        write.before = last.beforeText;
        write.isChange = !isDeclared && !last.beforeText.empty() &&
                         (write.value != write.before || (!ttisstring(&value) && !isSameValue(value, last.before)));
        return write;
    }

    Local m_local;
    std::vector<Key> m_keys;
    std::unordered_map<const Tracer::Routine*, Role> m_roles;
    std::unordered_map<const CallInfo*, Step> m_last;
};

} // namespace

std::unique_ptr<WriteWatch> watchLocal(const Local& local, std::vector<Key> keys, const Tracer& tracer) {
    return std::make_unique<LocalWatch>(local, std::move(keys), tracer);
}

} // namespace debug
