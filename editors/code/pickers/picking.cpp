#include "code/pickers/picking.h"

#include "canvas/widgets.h"
#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "code/pane/code_tools.h"
#include "code/pickers/inserting.h"
#include "code/pickers/picker.h"
#include "code/view/tab_editor.h"
#include "common/action_registry.h"
#include "document/links.h"
#include "lang/analysis/tree_queries.h"
#include "lang/assist/assist.h"
#include "lang/literals/palettes.h"
#include "lang/literals/spelling.h"
#include "table/split_dialog.h"

namespace code {
namespace {

/// Something to start from, for an argument that is still empty.
std::string firstValueFor(lang::Role role) {
    using enum lang::Role;
    switch (role) {
    case Colour: return "7";
    case Sprite:
    case Tile:
    case Flags: return "1";
    case Flag: return "0";
    case FillPattern: return "0x5a5a";
    case Palette: return lang::paletteCode(cart::plainColours);
    default: return {};
    }
}

/// Any string in quotes can be styled.
std::optional<Chip> stringAt(const lang::Analysis& analysis, uint32_t offset) {
    for (const lang::Token& token : analysis.tree().tokens) {
        const std::string_view text = analysis.tree().text(token.range);
        if (token.kind == lang::TokenKind::String && lang::holds(token.range, offset) && text.size() > 1 &&
            text.front() == text.back())
            return Chip{
                .span = spanOf(analysis.source(), token.range), .kind = Chip::Kind::Text, .literal = token.range};
    }
    return std::nullopt;
}

} // namespace

Picking::Picking(CodePane& pane, document::Links& links, common::ActionRegistry& actions)
    : QObject(&pane), m_pane(pane), m_links(links) {
    const auto add = [&](const char* id, const QString& text, const std::function<TextSpan()>& insert) {
        actions.add({id, text, {}, {}, &pane}, this, [this, insert] {
            emit m_pane.attentionRequested();
            pickIn(insert());
        });
    };
    const auto statement = [&pane](const std::string& text) {
        return [&pane, text] { return insertStatement(pane, text); };
    };
    actions.add({"code.pick", tr("&Pick a Value Here…"), {QKeySequence("Ctrl+E")}, {}, &pane}, this,
                [this] { pickAtCursor(); });
    actions.add({"code.editAsTable", tr("Edit the String as a Ta&ble…"), {}, "asset-table", &pane}, this, [this] {
        emit m_pane.attentionRequested();
        if (!table::SplitDialog::openAt(m_pane.model().document(), m_links, cursorOffset(m_pane), &m_pane))
            m_pane.say(tr("Put the cursor in a string of values, such as split\"1,2,3\"."));
    });
    add("code.insertFill", tr("Insert a &Fill Pattern…"),
        statement("fillp(" + firstValueFor(lang::Role::FillPattern) + ')'));
    add("code.insertPalette", tr("Insert a Screen Pa&lette…"),
        [&pane] { return insertStatement(pane, "pal(" + lang::paletteCode(pane.model().screenPalette()) + ",1)"); });
    add("code.insertFade", tr("Insert a Fa&de…"), [&pane] { return insertFade(pane); });
    add("code.insertText", tr("Insert Styled &Text…"), statement(R"(print("\^w\^thello",44,24,7))"));
    connect(&pane, &CodePane::chipChosen, this, &Picking::use);
    connect(&pane, &CodePane::scrubbed, &links, &document::Links::codeTuned);
    connect(&links, &document::Links::insertUnpacking, this,
            [&pane](const QString& line, bool isAtStart) { insertUnpacking(pane, line.toStdString(), isAtStart); });
    connect(&links, &document::Links::insertCode, this,
            [&pane](const QString& number, const QString& value, const QString& line) {
                goToDrawing(pane);
                insertArt(pane, {number, value, line});
            });
}

void Picking::use(const Chip& chip, Chip::Use use) {
    using Kind = Chip::Kind;
    if (use == Chip::Use::Play) {
        emit m_links.playSfx(chip.number);
    } else if (chip.kind == Kind::Sfx) {
        emit m_links.showSfx(chip.number);
    } else if (chip.kind == Kind::Pattern) {
        emit m_links.showPattern(chip.number);
    } else if (chip.kind == Kind::Sprite && use == Chip::Use::Open) {
        emit m_links.showSprite(chip.number);
    } else {
        pickIn({chip.span.file, chip.span.begin, chip.span.begin + 1});
    }
}

bool Picking::pickIn(const TextSpan& span) {
    // A chip that is on show may be from before the last keys.
    m_pane.model().check();
    const std::vector<Chip>& chips = m_pane.model().annotations().chips;
    auto found = std::ranges::find_if(chips, [&](const Chip& chip) {
        return chip.span.file == span.file && chip.span.begin >= span.begin && chip.span.begin < span.end;
    });
    if (found == chips.end() && span.begin == span.end) {
        found = std::ranges::find_if(chips, [&](const Chip& chip) {
            return chip.span.touches(span.file, span.begin) ||
                   spanOf(m_pane.model().analysis()->source(), chip.literal).touches(span.file, span.begin);
        });
    }
    if (found != chips.end())
        open(Chip(*found));
    return found != chips.end();
}

void Picking::open(const Chip& chip) {
    CodeModel& model = m_pane.model();
    if (chip.kind == Chip::Kind::Font) {
        const TextSpan start = spanOf(model.analysis()->source(), chip.literal);
        return emit m_links.showFont(start.file, start.begin);
    }
    if (!chip.hasPicker())
        return use(chip, Chip::Use::Open);
    Picker* picker = newPicker(model, chip, &m_pane);
    connect(picker, &Picker::rewritten, &m_links, &document::Links::codeTuned);
    connect(picker, &Picker::editorWanted, &m_links, &document::Links::showSprite);
    const TabEditor& editor = *m_pane.editor();
    QTextCursor place(editor.document());
    place.setPosition(editor.positionOf(chip.span.begin));
    QRect anchor = editor.shows(chip.span) ? editor.cursorRect(place) : editor.cursorRect();
    anchor.moveTop(std::clamp(anchor.top(), 0, editor.viewport()->height()));
    canvas::showPopup(picker, anchor.translated(editor.viewport()->mapToGlobal(QPoint())));
}

void Picking::pickAtCursor() {
    emit m_pane.attentionRequested();
    CodeModel& model = m_pane.model();
    TabEditor& editor = *m_pane.editor();
    const auto here = [&] { return TextSpan{editor.page().file, editor.cursorOffset(), editor.cursorOffset()}; };
    if (pickIn(here()))
        return;
    if (table::SplitDialog::openAt(model.document(), m_links, cursorOffset(m_pane), &m_pane, true))
        return;
    if (const std::optional<Chip> text = stringAt(*model.analysis(), cursorOffset(m_pane)))
        return open(*text);
    const std::optional<lang::CallSite> call = lang::callAt(*model.shapes(), cursorOffset(m_pane));
    const std::string value = isAtEmptyArgument(m_pane) && call && call->builtin
                                  ? firstValueFor(call->builtin->roleOf(call->argument, call->argument + 1))
                                  : "";
    if (value.empty())
        return m_pane.say(
            tr("Put the cursor on a chip's value or a string, or where a colour, a sprite or a flag is to go."));
    editor.replaceBeforeCursors(0, value, CodePane::tr("Insert"));
    pickIn(here());
}

} // namespace code
