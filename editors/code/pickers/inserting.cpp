#include "code/pickers/inserting.h"

#include "cart/model/format.h"
#include "code/model/code_model.h"
#include "code/model/line_edits.h"
#include "code/model/named_things.h"
#include "code/pane/code_pane.h"
#include "code/pane/code_tools.h"
#include "code/view/tab_editor.h"
#include "lang/analysis/tree_queries.h"
#include "lang/assist/assist.h"
#include "lang/literals/fades.h"

namespace code {
namespace {

/// Whether a value is wanted at the cursor, as after an operator or within brackets.
bool wantsValue(const lang::Analysis& analysis, uint32_t offset) {
    using enum lang::TokenKind;
    const std::vector<lang::Token>& tokens = analysis.tree().tokens;
    const uint32_t next = analysis.tokenFrom(std::min<uint32_t>(offset, analysis.tree().code.size()));
    if (tokens[next].range.begin < offset && tokens[next].kind != EndOfCode)
        return true;
    const lang::TokenKind before = next > 0 ? tokens[next - 1].kind : Semicolon;
    constexpr std::array leading{OpenParen, OpenBracket, OpenBrace, Comma,  And,   Or,
                                 Not,       Return,      If,        Elseif, While, Until};
    const bool endsLine = tokens[next].startsLine || tokens[next].kind == EndOfCode;
    return std::ranges::count(leading, before) > 0 || (before >= Plus && before <= CompoundAssign) ||
           (!endsLine && before == Number);
}

/// The top-level statement that `offset` is inside. Null between them.
const lang::Node* statementAround(const lang::SyntaxTree& tree, uint32_t offset) {
    for (const lang::Node& node : tree.children(tree.root)) {
        if (tree.range(node).begin < offset && offset < tree.range(node).end)
            return &node;
    }
    return nullptr;
}

std::string freeName(const lang::Analysis& analysis, const std::string& stem) {
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::any_of(analysis.symbols().all(), [&](const lang::Symbol& symbol) {
            return symbol.name == name || symbol.name == name + "_steps";
        });
    };
    std::string name = stem;
    for (int count = 2; isTaken(name); ++count)
        name = stem + std::to_string(count);
    return name;
}

} // namespace

void goToDrawing(CodePane& pane) {
    const document::SharedAnalysis analysis = pane.model().analysis();
    const lang::SyntaxTree& tree = analysis->tree();
    const uint32_t cursor = cursorOffset(pane);
    const auto statements = tree.children(tree.root);
    const auto draw = std::ranges::find_if(statements, [&](const lang::Node& node) {
        return node.kind == lang::NodeKind::FunctionStatement && tree.spelling(tree.child(node, 0)) == "_draw";
    });
    if (draw == statements.end() || statementAround(tree, cursor) || wantsValue(*analysis, cursor))
        return;
    if (const uint32_t end = analysis->tokenFrom(tree.range(*draw).end) - 1; tree.tokens[end].startsLine) {
        const TextSpan last = spanOf(analysis->source(), tree.tokens[end - 1].range);
        pane.select({last.file, last.end, last.end});
    }
}

void insertArt(CodePane& pane, const canvas::ArtCode& code) {
    emit pane.attentionRequested();
    pane.setFocus();
    CodeModel& model = pane.model();
    const document::SharedAnalysis analysis = model.analysis();
    const uint32_t offset = cursorOffset(pane);
    if (!code.statement.isEmpty() && !wantsValue(*analysis, offset) && !pane.editor()->textCursor().hasSelection()) {
        insertStatement(pane, code.statement.toStdString());
        return;
    }
    for (const lang::Token& token : analysis->tree().tokens) {
        if (token.kind == lang::TokenKind::Number && lang::holds(token.range, offset) &&
            !pane.editor()->textCursor().hasSelection())
            pane.select(spanOf(analysis->source(), token.range));
    }
    const std::optional<lang::CallSite> call = lang::callAt(*model.shapes(), offset);
    const lang::Role role =
        call && call->builtin ? call->builtin->roleOf(call->argument, call->argument + 2) : lang::Role::Other;
    pane.editor()->replaceBeforeCursors(0, codeAs(code, role).toStdString(), CodePane::tr("Insert"));
}

TextSpan insertStatement(CodePane& pane, const std::string& statement) {
    TabEditor& editor = *pane.editor();
    editor.setCursors({editor.textCursor()});
    editor.moveCursors(QTextCursor::EndOfBlock);
    const std::string_view page = editor.text().bytes();
    const size_t end = editor.text().offset(editor.textCursor().position());
    const size_t start = lineStart(page, end);
    const std::string_view line = page.substr(start, end - start);
    const std::string_view above =
        start > 0 ? page.substr(lineStart(page, start - 1), start - 1 - lineStart(page, start - 1)) : "";
    const auto indentAfter = [&](std::string_view before) {
        return std::string(indentOf(before)) + (opensBlock(before) ? indentUnit(page) : "");
    };
    const bool isBlank = indentOf(line).size() == line.size();
    const std::string lead = !isBlank ? '\n' + indentAfter(line) : line.empty() ? indentAfter(above) : "";
    editor.replaceBeforeCursors(0, lead + statement, CodePane::tr("Insert"));
    return {editor.page().file, editor.cursorOffset() - statement.size(), editor.cursorOffset()};
}

void insertUnpacking(CodePane& pane, const std::string& statement, bool isAtStart) {
    emit pane.attentionRequested();
    pane.setFocus();
    const document::Document& document = pane.model().document();
    const std::string& code = document.cart().code;
    const bool isInFunction = statementAround(pane.model().analysis()->tree(), cursorOffset(pane)) &&
                              !cart::isAssetInclude(pane.editor()->page().file);
    for (const lang::IncludeLine& line : lang::includeLines(code)) {
        if ((isAtStart || !isInFunction) && cart::isAssetInclude(code.substr(0, line.name.end)))
            pane.select({document.file(), line.line.end, line.line.end});
    }
    insertStatement(pane, statement);
}

TextSpan insertFade(CodePane& pane) {
    constexpr int steps = 8;
    CodeModel& model = pane.model();
    const document::SharedAnalysis analysis = model.analysis();
    const lang::SyntaxTree& tree = analysis->tree();
    const TabEditor& editor = *pane.editor();
    const std::string file = editor.page().file;
    const std::string name = freeName(*analysis, "fade");
    const std::string function = lang::fadeFunction(name, cart::fadeTowards(model.screenPalette(), 0, steps, 32),
                                                    indentUnit(editor.text().bytes())) +
                                 '\n';
    const lang::Node* const around = statementAround(tree, cursorOffset(pane));
    const TextSpan start = around ? spanOf(analysis->source(), tree.range(*around)) : TextSpan();

    model.document().history().beginMacro(CodePane::tr("Insert"));
    const TextSpan call = insertStatement(pane, name + "(1-t())");
    const size_t at = start.file == file ? start.begin : call.begin;
    model.document().editCode({{file, at, 0, function}}, {CodePane::tr("Insert")});
    model.document().history().endMacro();
    return {file, at, at + function.size()};
}

} // namespace code
