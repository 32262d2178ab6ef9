#include "cart/model/p8scii.h"
#include "lang/analysis/tree_queries.h"
#include "lang/lint/finding_list.h"

#include <algorithm>
#include <map>

// Globals that functions use as if they were local, where that goes wrong.
namespace lang {
namespace {

using cart::Message;
using cart::toUtf8;
using N = NodeKind;

/// How far calls are followed, and how many functions are looked at for all globals together.
constexpr int deepestSearch = 4;
constexpr int mostVisits = 200'000;

/// The uses of a global in a function that sets it before all else.
struct Scratch {
    int function;
    /// An Assign.
    const Node* statement;
    std::span<const Reference> uses;
};

class ScratchChecker {
public:
    explicit ScratchChecker(FindingList& list)
        : m_list(list), m_analysis(list.analysis), m_tree(list.tree), m_functions(list.shapes.functions()),
          m_calls(m_functions.all().size()), m_siteCounts(m_calls.size()) {}

    void run() {
        if (!m_list.isAllKnown())
            return;
        findCalls();
        for (const Symbol& symbol : m_analysis.symbols().all()) {
            const bool mayBeField = m_analysis.symbols().usesEnvironment() &&
                                    (twinOf(m_analysis, symbol) || m_analysis.isInString(symbol.name) ||
                                     std::ranges::any_of(symbol.references, &Reference::isUnderEnvironment));
            if (symbol.kind == SymbolKind::Global && !symbol.builtin && !mayBeField && symbol.name != environmentName &&
                !m_list.isExempt(symbol.name))
                check(symbol);
        }
    }

private:
    /// Only those that can be of just one function.
    void findCalls() {
        const auto& calls = m_list.shapes.inferred().calls;
        for (size_t at = 0; at < calls.size(); ++at) {
            const Node* site = calls[at].site;
            ++m_siteCounts[calls[at].function];
            if ((at == 0 || calls[at - 1].site != site) && (at + 1 == calls.size() || calls[at + 1].site != site))
                m_calls[m_functions.around(site->token)].emplace(site->endToken - 1, calls[at].function);
        }
    }

    /// Empty unless the uses fall into runs that each start by setting it, and stay within the block of that.
    std::vector<Scratch> scratchesOf(const Symbol& global) const {
        std::vector<Scratch> scratches;
        for (std::span<const Reference> rest = global.references; !rest.empty();) {
            const Node& name = m_analysis.nodeOf(rest[0].token);
            const Node& statement = *m_analysis.parent(*m_analysis.parent(name));
            const int function = m_functions.around(name.token);
            if (rest[0].access != Access::Write || function == 0 || m_analysis.parent(name)->kind != N::List)
                return {};
            const uint32_t blockEnd = m_analysis.parent(statement)->endToken;
            const size_t count = std::ranges::lower_bound(rest, blockEnd, {}, &Reference::token) - rest.begin();
            const auto uses = rest.first(count);
            if (count < 2 || uses[1].token < statement.endToken ||
                std::ranges::count(uses, Access::Read, &Reference::access) == 0)
                return {};
            scratches.push_back({function, &statement, uses});
            rest = rest.subspan(count);
        }
        return scratches;
    }

    /// The first of `users` that a call of the function leads to, or -1.
    int userReachedFrom(int function, const std::unordered_set<int>& users) {
        std::vector<std::pair<int, int>> waiting{{function, 1}};
        std::unordered_set<int> known{function};
        for (size_t next = 0; next < waiting.size() && m_visits < mostVisits; ++next) {
            const auto [callee, depth] = waiting[next];
            if (users.contains(callee))
                return callee;
            m_visits += 1 + static_cast<int>(m_calls[callee].size());
            for (const auto& [token, further] : m_calls[callee]) {
                if (depth < deepestSearch && known.insert(further).second)
                    waiting.emplace_back(further, depth + 1);
            }
        }
        return -1;
    }

    /// A function that sets it between two uses, of which the later wants the value from before; or -1.
    int spoilerOf(const Scratch& scratch, const std::unordered_set<int>& users) {
        const auto& calls = m_calls[scratch.function];
        const Node* value = scratch.uses[0].value;
        bool isWanted = !value || value->kind > N::String;
        uint32_t since = scratch.statement->endToken;
        for (const Reference& use : scratch.uses.subspan(1)) {
            if (m_functions.around(use.token) != scratch.function)
                continue;
            // One that is merely cleared before a call is there for the call to answer in.
            for (auto call = calls.lower_bound(since);
                 use.access != Access::Write && isWanted && call != calls.end() && call->first < use.token; ++call) {
                if (const int user = userReachedFrom(call->second, users); user >= 0)
                    return user;
            }
            isWanted = true;
            since = use.access == Access::Write
                        ? m_analysis.parent(*m_analysis.parent(m_analysis.nodeOf(use.token)))->endToken
                        : std::max(since, use.token);
        }
        return -1;
    }

    /// Whether it holds what the function makes, for functions within that outlive the call.
    bool isSharedByClosures(const Scratch& scratch) const {
        const auto isCaptured = [&](const Reference& use) { return m_functions.around(use.token) != scratch.function; };
        const auto isHandedOut = [&](const Reference& use) {
            const Node& user = *m_analysis.parent(m_analysis.nodeOf(use.token));
            const Builtin* builtin = calledBuiltin(m_analysis, user);
            return !isCaptured(use) &&
                   (user.kind == N::Return || (builtin && builtin->name == "add" && user.token + 1 != use.token));
        };
        return m_siteCounts[scratch.function] > 1 && std::ranges::any_of(scratch.uses, isCaptured) &&
               std::ranges::any_of(scratch.uses, isHandedOut);
    }

    void check(const Symbol& global) {
        const std::vector<Scratch> scratches = scratchesOf(global);
        std::unordered_set<int> users;
        for (const Scratch& scratch : scratches)
            users.insert(scratch.function);
        for (const Scratch& scratch : scratches) {
            const int spoiler = spoilerOf(scratch, users);
            if (spoiler < 0 && !isSharedByClosures(scratch))
                continue;
            const Message message =
                spoiler < 0 ? Message::tr("'%1' is global, so all that this function makes shares the last one")
                : spoiler == scratch.function
                    ? Message::tr("'%1' is global, so it is overwritten when this function calls itself")
                    : Message::tr("'%1' is global, so '%2' overwrites it while it is needed here");
            const std::string name = toUtf8(global.name);
            const std::string other =
                spoiler < 0 ? "" : toUtf8(m_tree.text(nameRangeOf(m_analysis, *m_functions[spoiler].node)));
            const uint32_t start = m_tree.range(*scratch.statement).begin;
            const bool isAlone = m_tree.child(*scratch.statement, 0).childCount == 1;
            m_list.warn(Finding::Kind::MeantLocal, m_list.rangeOf(scratch.uses[0].token), message.arg(name).arg(other))
                .push_back({Message::tr("Make '%1' local").arg(name),
                            {padded(m_analysis, {{start, start},
                                                 isAlone ? "local " : "local " + std::string(global.name) + ' '})}});
        }
    }

    FindingList& m_list;
    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    const FunctionList& m_functions;
    /// By function: its calls, by their last tokens; and how many places call it.
    std::vector<std::multimap<uint32_t, int>> m_calls;
    std::vector<int> m_siteCounts;
    int m_visits = 0;
};

} // namespace

void checkScratchGlobals(FindingList& list) {
    ScratchChecker(list).run();
}

} // namespace lang
