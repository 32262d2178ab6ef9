#include "debug/write_watch.h"

#include "debug/call_stack.h"
#include "debug/operands.h"
#include "vm/api/api.h"
#include "vm/runtime/call.h"

#include <algorithm>

namespace debug {
namespace {

/// Watches a chain of keys: one, of a table that is known; or those of a name, of which the first is a global's.
class FieldWatch : public WriteWatch {
public:
    FieldWatch(std::optional<Serial> table, std::vector<Key> keys, const Tracer& tracer)
        : WriteWatch(tracer), m_table(table), m_keys(std::move(keys)) {}

    void trap(Tracer::Version& version) override {
        for (Tracer::Routine& routine : version.routines) {
            const lang::Function& function = routine.function();
            for (int at = 0; at < std::ssize(function.code); ++at) {
                if (mayWrite(function, function.code[at]))
                    routine.trap(at);
            }
        }
    }

    void refresh() override { m_call.reset(); }

    Found arrive(const Tracer::Routine& routine, int instruction) override {
        const int at = routine.indexAt(instruction);
        if (at < 0)
            return {};
        const lang::Instruction& step = routine.function().code[at];
        const CallInfo& call = *m_tracer.stack().back().call;
        switch (step.op) {
        case lang::Op::NewTable: return m_table == Serial{heap().pico8.lastSerial + 1} ? creation() : Found();
        case lang::Op::SetList: return storeList(call, step);
        case lang::Op::SetKey:
        case lang::Op::SetUpvalueKey: {
            const TableAccess access = *accessOf(call, step);
            return store(access.table, access.key, operandOf(call, step.c), step.c);
        }
        default: return {};
        }
    }

    void callBuiltIn(const TValue* function) override {
        m_serialBefore = heap().pico8.lastSerial;
        const StackValue* const first = reinterpret_cast<const StackValue*>(function) + 1;
        if (m_call || first >= m_tracer.thread()->top.p || !ttistable(&first->val) || !ttislcf(function) ||
            !changesTables(fvalue(function)))
            return;
        for (size_t link = 0; link < m_keys.size(); ++link) {
            if (!isOwner(first->val, link))
                continue;
            const bool isNamed = first + 1 < m_tracer.thread()->top.p && isKey(first[1].val, m_keys[link]) &&
                                 vm::nameOfBuiltIn(fvalue(function)) == "rawset";
            m_call = {m_tracer.stack().size(), link, first->val, rawField(lua(), first->val, m_keys[link]), isNamed};
        }
    }

    Found returnFromBuiltIn() override {
        if (m_table && std::exchange(m_serialBefore, UINT32_MAX) < m_table->number &&
            heap().pico8.lastSerial >= m_table->number)
            return creation();
        if (!m_call || m_tracer.stack().size() >= m_call->depth)
            return {};
        const BuiltInCall call = *std::exchange(m_call, std::nullopt);
        const TValue& now = rawField(lua(), call.table, m_keys[call.link]);
        return isSameValue(now, call.before) && !call.isNamed
                   ? Found()
                   : written(Write::Kind::BuiltIn, call.link, now, call.before, 0);
    }

private:
    /// A built-in that is running has been given one of the tables.
    struct BuiltInCall {
        size_t depth, link;
        TValue table, before;
        /// It was given the key too, and so writes even the value that is there.
        bool isNamed;
    };

    const vm::Interpreter& lua() const { return m_tracer.runtime().lua; }
    global_State& heap() const { return *G(lua().roots().state); }

    bool mayWrite(const lang::Function& function, const lang::Instruction& step) const {
        const auto has = [this](const auto& key) { return std::ranges::count(m_keys, Key(key)) > 0; };
        if (step.op == lang::Op::NewTable)
            return m_table.has_value();
        if (step.op == lang::Op::SetList)
            return m_table && std::holds_alternative<fixed::Raw>(m_keys[0]);
        if (step.op != lang::Op::SetKey && step.op != lang::Op::SetUpvalueKey)
            return false;
        if (!lang::isConstant(step.b))
            return true;
        const lang::Literal& key = function.constants[step.b - lang::firstConstant];
        if (const auto* const text = std::get_if<std::string>(&key))
            return has(*text);
        const auto* const number = std::get_if<fixed::Raw>(&key);
        return !number || has(*number);
    }

    bool changesTables(lua_CFunction function) {
        const auto [known, isNew] = m_changers.try_emplace(function);
        if (isNew) {
            const std::string_view name = vm::nameOfBuiltIn(function);
            known->second = name == "add" || name == "del" || name == "deli" || name == "rawset";
        }
        return known->second;
    }

    bool isOwner(const TValue& table, size_t link) const {
        if (m_table)
            return hvalue(&table)->serial == m_table->number;
        const TValue& globals = *globalsOf(lua().roots().state);
        if (link == 0)
            return isSameValue(table, globals);
        const std::span<const Key> way = std::span(m_keys).first(link).subspan(1);
        if (isSameValue(table, followKeys(lua(), rawField(lua(), globals, m_keys[0]), way)))
            return true;
        const std::vector<StackLevel> levels = levelsOf(lua(), 1);
        return std::ranges::any_of(scopeOf(lua(), levels.empty() ? nullptr : levels.data()), [&](const Slot& slot) {
            return slot.name == std::get<std::string>(m_keys[0]) &&
                   isSameValue(table, followKeys(lua(), *slot.value, way));
        });
    }

    Found store(const TValue& table, const TValue& key, const TValue& value, int operand) const {
        for (size_t link = m_keys.size(); ttistable(&table) && link-- > 0;) {
            if (!isKey(key, m_keys[link]) || !isOwner(table, link))
                continue;
            const TValue& before = rawField(lua(), table, m_keys[link]);
            Table* const metatable = hvalue(&table)->metatable;
            if (ttisnil(&before) && metatable && !isempty(luaH_getshortstr(metatable, heap().tmname[TM_NEWINDEX])))
                return {};
            return written(Write::Kind::Store, link, value, before, operand);
        }
        return {};
    }

    Found storeList(const CallInfo& call, const lang::Instruction& step) const {
        const auto* const key = m_table ? std::get_if<fixed::Raw>(m_keys.data()) : nullptr;
        const int count = step.b > 0 ? step.b : argumentCount(*m_tracer.thread(), call, step);
        const int item = key && *key == fixed::floor(*key) ? fixed::toInt(*key) - step.c : 0;
        if (item < 1 || item > count || step.a + item >= lang::firstConstant || !isOwner(operandOf(call, step.a), 0))
            return {};
        return written(Write::Kind::Store, 0, operandOf(call, step.a + item), heap().nilvalue, step.a + item);
    }

    /// A write on the way to the last key counts unless there is nothing at the end, before or after.
    Found written(Write::Kind kind, size_t link, const TValue& value, const TValue& before, int operand) const {
        const std::span<const Key> rest = std::span(m_keys).subspan(link + 1);
        const TValue& is = followKeys(lua(), value, rest);
        const TValue& was = followKeys(lua(), before, rest);
        return !rest.empty() && ttisnil(&is) && ttisnil(&was) ? Found() : writeOf(kind, is, &was, operand);
    }

    Found creation() const { return writeOf(Write::Kind::Creation, heap().nilvalue, nullptr, 0); }

    std::optional<Serial> m_table;
    std::vector<Key> m_keys;
    std::optional<BuiltInCall> m_call;
    uint32_t m_serialBefore = UINT32_MAX;
    std::map<lua_CFunction, bool> m_changers;
};

} // namespace

std::unique_ptr<WriteWatch> watchField(const Field& field, const Tracer& tracer) {
    return std::make_unique<FieldWatch>(field.table, std::vector{field.key}, tracer);
}

std::unique_ptr<WriteWatch> watchField(const Named& named, const Tracer& tracer) {
    std::vector<Key> keys{named.name};
    keys.insert(keys.end(), named.keys.begin(), named.keys.end());
    return std::make_unique<FieldWatch>(std::nullopt, std::move(keys), tracer);
}

} // namespace debug
