#include "minify/minify.h"

#include "cart/compression/compress.h"
#include "cart/model/p8scii.h"
#include "lang/analysis/effects.h"
#include "lang/analysis/tree_queries.h"
#include "lang/savings/savings.h"
#include "lang/syntax/measure.h"
#include "lang/syntax/parser.h"
#include "minify/naming.h"
#include "minify/pruning.h"

#include <utility>

namespace minify {
namespace {

using cart::Message;
using lang::Analysis;
using lang::Saving;
using Kind = Saving::Kind;

/// Each round takes one level of what the one before laid bare.
constexpr int mostRounds = 20;

std::optional<lang::Diagnostic> faultIn(const Analysis& source) {
    if (!source.source().problems().empty())
        return source.source().problems().front();
    const auto placed = [&](const lang::Problem& problem) {
        return lang::Diagnostic{source.source().position(problem.offset), problem.message};
    };
    if (!source.tree().problems.empty())
        return placed(source.tree().problems.front());
    try {
        lang::compile(source.tree());
    } catch (const lang::CompileError& error) {
        return placed(error.problem());
    }
    return std::nullopt;
}

std::optional<lang::Diagnostic> faultIn(const Analysis& source, const std::string& name, const std::string& value) {
    const lang::SyntaxTree tree = lang::parse("return " + value);
    const lang::Node& statement = tree.child(tree.root, 0);
    const lang::Node* literal =
        tree.problems.empty() && statement.childCount == 1 ? &tree.child(statement, 0) : nullptr;
    const bool isLiteral = literal && lang::textOf(tree, *literal) == value &&
                           (lang::numberValue(tree, *literal) ||
                            (literal->kind >= lang::NodeKind::Nil && literal->kind <= lang::NodeKind::String));
    if (!isLiteral) {
        const Message message = Message::tr("the constant %1 must be a number, a string in quotes, true, false or nil");
        return lang::Diagnostic{{}, message.arg(cart::toUtf8(name))};
    }
    if (!hasTopLevelName(source, name))
        return lang::Diagnostic{
            {}, Message::tr("the code has no global or top-level local named %1").arg(cart::toUtf8(name))};
    return std::nullopt;
}

/// Tries each way of making the code smaller, and keeps those that PICO-8's compressor, which is quick, says do.
class Search {
public:
    Search(const Analysis& source, const Options& options, std::stop_token stop)
        : m_options(options), m_stop(std::move(stop)), m_hints(source, options.keepsTitle), m_draft(source),
          m_keepsPace(lang::isPacedByCpu(source)) {
        m_habits[DoForThen] = true;
        m_habits[LineBreaks] = options.breaksLines;
    }

    Result run() {
        prepare();
        prune();
        if (!m_keepsPace)
            m_draft = withoutUnused(m_draft);
        m_size = sizeOf(m_draft);
        if (!m_keepsPace)
            consider(withoutUnused(m_draft.edited(inlineConstants(m_draft, m_hints, Constants::Numbers))));
        for (const Kind kind : {Kind::ConstantArithmetic, Kind::FloorDivision, Kind::SpareBrackets, Kind::SpareNil,
                                Kind::CompoundOperator, Kind::BareCall, Kind::MergedAssignments, Kind::SplitTable})
            consider(saved(m_draft, [kind](const Saving& saving) { return saving.kind == kind; }));
        fitTokens();
        m_draft = m_draft.edited(shortenLiterals(m_draft.tree()));
        return write();
    }

private:
    void prepare() {
        std::vector<lang::TextEdit> debugOnly;
        for (const lang::Range statement : m_hints.debugOnly())
            debugOnly.push_back({statement, ";"});
        m_draft = m_draft.edited(std::move(debugOnly));
        m_draft = m_draft.replaced(layOut(m_draft.analysis()));
        m_draft = m_draft.edited(setConstants(m_draft.analysis(), m_options.constants));
        m_draft = m_draft.edited(shortenLiterals(m_draft.tree()));
    }

    void prune() {
        const bool mayPrune = !m_keepsPace || !m_options.constants.empty();
        for (int round = 0; mayPrune && round < mostRounds && !m_stop.stop_requested(); ++round) {
            auto edits = inlineConstants(m_draft, m_hints, Constants::Flags);
            if (edits.empty())
                edits = dropDeadBranches(m_draft.analysis());
            if (edits.empty())
                break;
            m_draft = m_draft.edited(std::move(edits));
        }
    }

    Draft saved(const Draft& draft, const std::function<bool(const Saving&)>& isWanted,
                Saving::Verdict worst = Saving::Verdict::SavesCpu) const {
        if (m_stop.stop_requested())
            return draft;
        std::vector<Saving> savings = lang::findSavings(draft.analysis());
        std::erase_if(savings, [&](const Saving& saving) {
            const lang::Symbol* global =
                saving.kind == Kind::Unused ? draft.analysis().symbols().global(saving.subject) : nullptr;
            return !isWanted(saving) || (global && m_hints.preserves(*global));
        });
        return draft.edited(lang::combineAll(draft.analysis(), savings, worst).edits);
    }

    Draft withoutUnused(Draft draft) const {
        for (int round = 0; round < mostRounds; ++round) {
            const Draft next = saved(draft, [](const Saving& saving) { return saving.kind == Kind::Unused; });
            if (&next.analysis() == &draft.analysis())
                break;
            draft = next;
        }
        return draft;
    }

    /// A cart over the token limit does not run at all, so there tokens come before bytes and cycles.
    void fitTokens() {
        const auto isOver = [this] {
            return m_draft.analysis().tokensIn(m_draft.tree().root) > lang::pico8Limits.tokens;
        };
        for (const auto worst : {Saving::Verdict::SavesCpu, Saving::Verdict::SavesCpu, Saving::Verdict::CostsCpu}) {
            if (isOver())
                m_draft = saved(m_draft, [](const Saving&) { return true; }, worst);
        }
    }

    int sizeOf(const Draft& draft) const {
        const Namer namer(draft.analysis(), m_hints, m_options.renamesFields);
        return cart::compressedSize(layOut(draft.analysis(), m_habits, namer.choose(m_scheme)).code);
    }

    void consider(const Draft& draft) {
        if (&draft.analysis() == &m_draft.analysis())
            return;
        if (const int size = sizeOf(draft); size <= m_size) {
            m_size = size;
            m_draft = draft;
        }
    }

    Result write() {
        const Analysis& analysis = m_draft.analysis();
        const Namer namer(analysis, m_hints, m_options.renamesFields);
        Names names = namer.choose(m_scheme);
        // A second round gains a few bytes, which are nothing to code that is far from fitting in a cart.
        const int rounds = m_size > 2 * lang::pico8Limits.compressed ? 1 : 2;
        m_size = INT32_MAX;
        const auto isSmaller = [&](Habits habits, const Names& tried) {
            const int size =
                m_stop.stop_requested() ? m_size : cart::compressedSize(layOut(analysis, habits, tried).code);
            return std::exchange(m_size, std::min(m_size, size)) > size;
        };
        const auto tryScheme = [&](const Scheme& scheme) {
            if (Names tried = namer.choose(scheme); isSmaller(m_habits, tried)) {
                m_scheme = scheme;
                names = std::move(tried);
            }
        };
        for (int round = 0; round < rounds; ++round) {
            for (const auto order : {Scheme::Order::ByOldName, Scheme::Order::ByUse, Scheme::Order::ByPlace})
                tryScheme({order, m_scheme.letters, m_scheme.longNamesInOrder});
            for (const size_t letters : {20, 27, 40, 53})
                tryScheme({m_scheme.order, letters, m_scheme.longNamesInOrder});
            tryScheme({m_scheme.order, m_scheme.letters, !m_scheme.longNamesInOrder});
            for (size_t habit = 0; habit < HabitCount; ++habit) {
                const Habits tried = Habits(m_habits).flip(habit);
                if ((habit != LineBreaks || !m_options.breaksLines) && isSmaller(tried, names))
                    m_habits = tried;
            }
        }

        Result result{m_draft.traced(layOut(analysis, m_habits, names)), {}, {}};
        result.text.code.insert(0, m_hints.heading());
        result.text.origins.insert(result.text.origins.begin(), m_hints.heading().size(), 0);
        for (size_t index = 0; const lang::Symbol& symbol : analysis.symbols().all()) {
            const std::string& name = names[index++];
            const std::string dot = symbol.kind == lang::SymbolKind::Field ? "." : "";
            if (!name.empty() && !symbol.isVariable() && symbol.kind != lang::SymbolKind::Label)
                result.names.emplace(dot + name, dot + std::string(symbol.name));
        }
        return result;
    }

    const Options& m_options;
    std::stop_token m_stop;
    Hints m_hints;
    Draft m_draft;
    /// Every cycle shows in how fast the cart goes, so none may be saved.
    bool m_keepsPace;
    Habits m_habits;
    Scheme m_scheme;
    /// Of the best so far.
    int m_size = 0;
};

} // namespace

bool hasTopLevelName(const Analysis& source, const std::string& name) {
    const auto fits = [&](const lang::Symbol& symbol) { return symbol.name == name && isTopLevel(symbol); };
    return std::ranges::any_of(source.symbols().all(), fits);
}

Result run(const Analysis& source, const Options& options, const std::stop_token& stop) {
    if (auto fault = faultIn(source))
        return {{}, {}, std::move(fault)};
    for (const auto& [name, value] : options.constants) {
        if (auto fault = faultIn(source, name, value))
            return {{}, {}, std::move(fault)};
    }
    return Search(source, options, stop).run();
}

} // namespace minify
