#include "code/code_actions.h"

#include "code/code_pane.h"
#include "code/glyph_picker.h"
#include "code/tab_editor.h"
#include "common/action_registry.h"
#include "common/glyph_font.h"

#include <QInputDialog>

namespace code {
namespace {

void askForLine(CodePane& pane) {
    bool accepted = false;
    const int lines = pane.editor()->blockCount();
    const int line = QInputDialog::getInt(&pane, CodePane::tr("Go to Line"), CodePane::tr("Line (1 to %1):").arg(lines),
                                          pane.editor()->textCursor().blockNumber() + 1, 1, lines, 1, &accepted);
    if (accepted)
        pane.editor()->goTo(line, 1);
    pane.setFocus();
}

void pickGlyph(CodePane& pane) {
    TabEditor* editor = pane.editor();
    editor->setFocus();
    auto* picker = new GlyphPicker(&pane);
    QObject::connect(picker, &GlyphPicker::picked, editor, [editor](QChar glyph) { editor->type(glyph); });
    picker->popUp(editor->viewport()->mapToGlobal(editor->cursorRect().bottomLeft()));
}

} // namespace

void registerActions(CodePane& pane, common::ActionRegistry& actions) {
    using Keys = QKeySequence;
    const auto inEditor = [&](common::ActionSpec spec, auto method) {
        spec.scope = &pane;
        return actions.add(spec, &pane, [&pane, method] { (pane.editor()->*method)(); });
    };
    const auto add = [&](const common::ActionSpec& spec, const std::function<void()>& run) {
        return actions.add(spec, &pane, run);
    };

    const QList<QAction*> contextMenu{
        inEditor({"code.cut", CodePane::tr("Cu&t"), {Keys::Cut}}, &TabEditor::cutSelection),
        inEditor({"code.copy", CodePane::tr("&Copy"), {Keys::Copy}}, &TabEditor::copy),
        inEditor({"code.paste", CodePane::tr("&Paste"), {Keys::Paste}}, &TabEditor::paste),
        inEditor({"code.selectAll", CodePane::tr("Select &All"), {Keys::SelectAll}}, &TabEditor::selectAll),
        inEditor({"code.comment", CodePane::tr("Toggle Co&mment"), {Keys("Ctrl+/"), Keys("Ctrl+B")}},
                 &TabEditor::toggleComment),
        add({"code.glyph", CodePane::tr("Insert &Glyph…"), {Keys("Ctrl+I")}, "glyph"}, [&] { pickGlyph(pane); }),
    };
    inEditor({"code.indent", CodePane::tr("&Indent"), {Keys("Ctrl+]")}}, &TabEditor::indent);
    inEditor({"code.unindent", CodePane::tr("U&nindent"), {Keys("Ctrl+[")}}, &TabEditor::unindent);

    add({"code.find", CodePane::tr("&Find…"), {Keys::Find}, "find"}, [&] { pane.openFind(); });
    add({"code.findNext", CodePane::tr("Find Ne&xt"), {Keys("Ctrl+G"), Keys("F3")}}, [&] { pane.findNext(false); });
    add({"code.findPrevious", CodePane::tr("Find Pre&vious"), {Keys("Ctrl+Shift+G"), Keys("Shift+F3")}},
        [&] { pane.findNext(true); });
    add({"code.goToLine", CodePane::tr("Go to &Line…"), {Keys("Ctrl+L")}}, [&] { askForLine(pane); });

    QAction* addTab = add({"code.addTab", CodePane::tr("New &Tab"), {Keys("Ctrl+T")}, "add"}, [&] { pane.addTab(); });
    add({"code.closeTab", CodePane::tr("&Delete Tab")}, [&] { pane.closeTab(pane.currentTab()); });
    add({"code.nextTab", CodePane::tr("N&ext Tab"), {Keys("Ctrl+Tab"), Keys("Ctrl+PgDown")}}, [&] { pane.stepTab(1); });
    add({"code.previousTab", CodePane::tr("&Previous Tab"), {Keys("Ctrl+Shift+Tab"), Keys("Ctrl+PgUp")}},
        [&] { pane.stepTab(-1); });

    add({"code.zoomIn", CodePane::tr("Zoom &In"), {Keys("Ctrl++"), Keys("Ctrl+=")}},
        [&] { pane.setPixelSize(pane.pixelSize() + 1); });
    add({"code.zoomOut", CodePane::tr("Zoom &Out"), {Keys("Ctrl+-")}},
        [&] { pane.setPixelSize(pane.pixelSize() - 1); });
    add({"code.zoomReset", CodePane::tr("&Actual Size"), {Keys("Ctrl+0")}},
        [&] { pane.setPixelSize(common::codePixelSize); });

    pane.setActions(addTab, contextMenu);
}

} // namespace code
