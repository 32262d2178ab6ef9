#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "lang/analysis/compile.h"
#include "lang/analysis/tree_queries.h"
#include "lang/lint/finding_list.h"
#include "lang/lint/syntax_fixes.h"

// Syntax errors, forms that mislead, and what is there twice.
namespace lang {
namespace {

using cart::Message;
using cart::toUtf8;
using Severity = Finding::Severity;
using N = NodeKind;

class FormChecker {
public:
    explicit FormChecker(FindingList& list) : m_list(list), m_analysis(list.analysis), m_tree(list.tree) {}

    void run() {
        checkSyntax();
        for (const Node& node : m_tree.nodes)
            checkNode(node);
        for (const uint32_t token : m_tree.joinedLines)
            reportJoinedLine(token);
        checkRedefinitions();
    }

private:
    void reportError(const Problem& problem) {
        const Range token = m_list.rangeOf(m_analysis.tokenFrom(problem.offset));
        const Range range{problem.offset, token.begin <= problem.offset ? token.end : problem.offset};
        m_list.report(Finding::Kind::Syntax, Severity::Error, range, problem.message) =
            syntaxFixes(m_analysis, problem);
    }

    void checkSyntax() {
        for (const Problem& problem : m_tree.problems)
            reportError(problem);
        try {
            if (m_tree.problems.empty())
                compile(m_tree);
        } catch (const CompileError& error) {
            if (m_analysis.isWhole() && error.problem().offset != systemOffset)
                reportError(error.problem());
        }
    }

    void checkNode(const Node& node) {
        if (node.kind == N::Table)
            checkKeys(node);
        else if (m_tree.problems.empty() && isShortForm(m_tree, node) && m_tree.child(node, 0).kind != N::Paren)
            reportLaxCondition(m_tree.range(m_tree.child(node, 0)));
    }

    void reportLaxCondition(Range range) {
        m_list
            .warn(Finding::Kind::Unportable, range,
                  Message::tr(
                      "PICO-8 accepts a short form whose condition goes on after its brackets, but other tools do not"))
            .push_back({Message::tr("Put brackets around the condition"),
                        {{{range.begin, range.begin}, "("}, {{range.end, range.end}, ")"}}});
    }

    void reportJoinedLine(uint32_t token) {
        const uint32_t end = m_list.rangeOf(token - 1).end;
        const Range line = lineAround(m_tree.code, end);
        const Range rest{end, line.end};
        Fix fix{Message::tr("Remove the blank"), {{rest, ""}}};
        if (const std::string_view comment = cart::trimmed(m_tree.text(rest)); !comment.empty())
            fix = {Message::tr("Move the comment to a line of its own, below"),
                   {{rest, '\n' + indentOf(line) + std::string(comment)}}};
        m_list
            .warn(Finding::Kind::JoinedLine, rest,
                  Message::tr("a blank or a comment after '?' makes PICO-8 take the next line into this short 'if' or "
                              "'while'"))
            .push_back(std::move(fix));
    }

    std::string indentOf(Range line) const {
        const std::string_view text = m_tree.text(line);
        return std::string(text.substr(0, text.find_first_not_of(" \t")));
    }

    void checkKeys(const Node& table) {
        std::unordered_set<const Symbol*> seen;
        for (const Node& item : m_tree.children(table)) {
            if (item.kind == N::NamedItem && !seen.insert(symbolOf(m_analysis, item)).second)
                m_list.warn(Finding::Kind::Duplicate, m_list.rangeOf(item.token),
                            Message::tr("this table already has '%1', whose first value is lost")
                                .arg(toUtf8(m_tree.spelling(item))));
        }
    }

    /// A function that the top level defines twice, with no use of the first in between.
    void checkRedefinitions() {
        std::unordered_map<const Symbol*, const Node*> last;
        for (const Node& statement : m_tree.children(m_tree.root)) {
            const Node* name = statement.kind == N::FunctionStatement ? &m_tree.child(statement, 0) : nullptr;
            if (!name || name->kind != N::Name) {
                if (!last.empty() && m_list.effects.of(statement).runsCode)
                    last.clear();
                if (statement.kind == N::Assign || statement.kind == N::Local)
                    forgetThoseRead(statement, last);
            } else if (!last.insert_or_assign(symbolOf(m_analysis, *name), name).second) {
                m_list.warn(Finding::Kind::Duplicate, m_list.rangeOf(name->token),
                            Message::tr("'%1' is already a function, which this one replaces")
                                .arg(toUtf8(m_tree.spelling(*name))));
            }
        }
    }

    void forgetThoseRead(const Node& statement, std::unordered_map<const Symbol*, const Node*>& functions) const {
        for (uint32_t token = statement.firstToken; token < statement.endToken; ++token)
            functions.erase(m_analysis.symbols().ofToken(token));
    }

    FindingList& m_list;
    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
};

} // namespace

void checkForm(FindingList& list) {
    FormChecker(list).run();
}

} // namespace lang
