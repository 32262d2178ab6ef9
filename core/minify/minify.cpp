#include "minify/minify.h"

#include "cart/model/p8scii.h"
#include "lang/analysis/compile.h"
#include "lang/analysis/effects.h"
#include "lang/analysis/tree_queries.h"
#include "lang/savings/savings.h"
#include "lang/syntax/parser.h"
#include "minify/pruning.h"
#include "minify/spelling.h"

namespace minify {
namespace {

using cart::Message;
using lang::Analysis;
using lang::Saving;
using Kind = Saving::Kind;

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
    const bool isLiteral = literal && lang::textOf(tree, *literal) == value && lang::isLiteral(tree, *literal);
    if (!isLiteral) {
        const Message message = Message::tr("the constant %1 must be a number, a string in quotes, true, false or nil");
        return lang::Diagnostic{{}, message.arg(cart::toUtf8(name))};
    }
    if (!hasTopLevelName(source, name))
        return lang::Diagnostic{
            {}, Message::tr("the code has no global or top-level local named %1").arg(cart::toUtf8(name))};
    return std::nullopt;
}

/// Tries each saving, and keeps those that PICO-8's compressor, which is quick, says make the code smaller.
class Search {
public:
    Search(const Analysis& source, const Options& options, std::stop_token stop)
        : m_stop(std::move(stop)), m_hints(source, options.keepsTitle),
          m_draft(pruned(source, m_hints, options.constants, m_stop)), m_speller(m_hints, styleOf(options), m_stop),
          m_keepsPace(lang::isPacedByCpu(source)) {}

    Result run() {
        if (!m_keepsPace)
            m_draft = withoutUnused(m_draft);
        m_size = m_speller.sizeOf(m_draft);
        if (!m_keepsPace)
            consider(withoutUnused(m_draft.edited(inlineConstants(m_draft, m_hints, Constants::Numbers))));
        for (const Kind kind : {Kind::ConstantArithmetic, Kind::FloorDivision, Kind::SpareBrackets, Kind::SpareNil,
                                Kind::CompoundOperator, Kind::BareCall, Kind::MergedAssignments, Kind::SplitTable})
            consider(saved(m_draft, kind));
        return m_speller.write(m_draft);
    }

private:
    Draft saved(const Draft& draft, Kind kind) const {
        if (m_stop.stop_requested())
            return draft;
        std::vector<Saving> savings = lang::findSavings(draft.analysis(), lang::Audience::Author, {&kind, 1});
        std::erase_if(savings, [&](const Saving& saving) {
            const lang::Symbol* global =
                saving.kind == Kind::Unused ? draft.analysis().symbols().global(saving.subject) : nullptr;
            return global && m_hints.preserves(*global);
        });
        return draft.edited(lang::combineAll(draft.analysis(), savings, Saving::Verdict::SavesCpu).edits);
    }

    Draft withoutUnused(Draft draft) const {
        for (int round = 0; round < mostRounds; ++round) {
            const Draft next = saved(draft, Kind::Unused);
            if (next.isSameAs(draft))
                break;
            draft = next;
        }
        return draft;
    }

    void consider(const Draft& draft) {
        if (draft.isSameAs(m_draft))
            return;
        if (const int size = m_speller.sizeOf(draft); size <= m_size) {
            m_size = size;
            m_draft = draft;
        }
    }

    std::stop_token m_stop;
    Hints m_hints;
    Draft m_draft;
    Speller m_speller;
    /// Every cycle shows in how fast the cart goes, so none may be saved.
    bool m_keepsPace;
    /// Of the best so far.
    int m_size = 0;
};

} // namespace

bool hasTopLevelName(const Analysis& source, const std::string& name) {
    const auto fits = [&](const lang::Symbol& symbol) { return symbol.name == name && isTopLevel(symbol); };
    return std::ranges::any_of(source.symbols().all(), fits);
}

std::optional<lang::Diagnostic> refusalOf(const Analysis& source, const Options& options) {
    if (auto fault = faultIn(source))
        return fault;
    for (const auto& [name, value] : options.constants) {
        if (auto fault = faultIn(source, name, value))
            return fault;
    }
    return std::nullopt;
}

Result run(const Analysis& source, const Options& options, const std::stop_token& stop) {
    if (auto refusal = refusalOf(source, options))
        return {{}, {}, std::move(refusal)};
    return Search(source, options, stop).run();
}

} // namespace minify
