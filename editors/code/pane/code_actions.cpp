#include "code/pane/code_actions.h"

#include "cart/model/tabs.h"
#include "code/model/code_model.h"
#include "code/model/tab_commands.h"
#include "code/pane/code_pane.h"
#include "code/pane/code_tools.h"
#include "code/pane/completer.h"
#include "code/pane/find_bar.h"
#include "code/pane/project_tools.h"
#include "code/popups/glyph_picker.h"
#include "code/popups/quick_pick.h"
#include "code/view/tab_editor.h"
#include "common/action_registry.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"

#include <QMessageBox>
#include <QPushButton>

namespace code {
namespace {

void pickGlyph(CodePane& pane, const QString& search) {
    TabEditor* editor = pane.editor();
    editor->setFocus();
    auto* picker = new GlyphPicker(&pane, search);
    QObject::connect(picker, &GlyphPicker::picked, editor, [editor](QChar glyph) { editor->type(glyph); });
    picker->popUp(editor->viewport()->mapToGlobal(editor->cursorRect().bottomLeft()));
}

/// Empty for an included file.
std::optional<int> ownTab(CodePane& pane) {
    if (pane.editor()->page().file == pane.model().document().file())
        return pane.editor()->page().tab;
    pane.say(CodePane::tr("This is an included file. Its #include line decides its name and its place."));
    return std::nullopt;
}

void askForTabName(CodePane& pane) {
    const auto tab = ownTab(pane);
    if (!tab)
        return;
    const auto respond = [](const QString& text) -> QuickPick::Answer {
        if (text.isEmpty())
            return {{}, CodePane::tr("The name becomes a comment on the tab's first line.")};
        return {{{CodePane::tr("Name this tab '%1'").arg(text)}}};
    };
    QuickPick::ask(&pane, CodePane::tr("Name of the tab"),
                   common::toShown(cart::tabTitle(pane.editor()->text().bytes())), respond,
                   [&pane, tab](const Item&, const QString& text) { nameTab(pane.model().document(), *tab, text); });
}

void askToDeleteTab(CodePane& pane) {
    const auto tab = ownTab(pane);
    if (!tab)
        return;
    if (Tabs(pane.model().document()).count() == 1)
        return pane.say(CodePane::tr("A cart keeps at least one tab."));
    if (!pane.editor()->document()->isEmpty()) {
        QMessageBox box(QMessageBox::Question, CodePane::tr("Delete Tab"),
                        CodePane::tr("Delete this tab and the code in it?"), QMessageBox::Cancel, &pane);
        box.setInformativeText(CodePane::tr("Undo brings it back."));
        box.addButton(CodePane::tr("Delete"), QMessageBox::DestructiveRole);
        box.exec();
        if (box.buttonRole(box.clickedButton()) != QMessageBox::DestructiveRole)
            return;
    }
    deleteTab(pane.model().document(), *tab);
}

void askForFileOfTab(CodePane& pane) {
    const auto tab = ownTab(pane);
    if (!tab)
        return;
    document::Document& document = pane.model().document();
    if (const QString obstacle = obstacleToMovingOut(document, *tab); !obstacle.isEmpty())
        return pane.say(obstacle);
    const auto nameOf = [](const QString& text) { return (text.contains('.') ? text : text + ".lua").toStdString(); };
    const auto respond = [&document, nameOf](const QString& text) -> QuickPick::Answer {
        if (text.isEmpty())
            return {{}, CodePane::tr("The tab keeps an #include line. The file is written when you save.")};
        if (const QString refusal = refusalOfInclude(document, nameOf(text)); !refusal.isEmpty())
            return {{}, refusal, true};
        return {{{CodePane::tr("Move this tab's code to %1").arg(QString::fromStdString(nameOf(text)))}}};
    };
    const QString title = common::toShown(cart::tabTitle(pane.editor()->text().bytes()));
    const QString stem = title.toLower().replace(QRegularExpression("[^a-z0-9]+"), " ").simplified().replace(' ', '_');
    QuickPick::ask(&pane, CodePane::tr("Name of the file"), stem.isEmpty() ? stem : stem.left(32) + ".lua", respond,
                   [&pane, &document, tab, nameOf](const Item&, const QString& text) {
                       pane.openFile(moveTabToFile(document, *tab, nameOf(text)));
                       pane.setFocus();
                   });
}

void moveIntoCart(CodePane& pane) {
    const std::optional<TextSpan> place = moveFileToTab(pane.model().document(), pane.editor()->page().file);
    if (place)
        pane.jumpTo(*place);
    else
        pane.say(CodePane::tr("This works on a file that the cart includes once, and as a whole."));
}

void shiftTab(CodePane& pane, int steps) {
    if (const auto tab = ownTab(pane))
        moveTab(pane.model().document(), *tab, *tab + steps);
}

/// Registers actions whose keys work while the keyboard is in the pane.
class Registrar {
    Q_DECLARE_TR_FUNCTIONS(code::CodePane)

public:
    Registrar(CodePane& pane, common::ActionRegistry& actions) : m_pane(pane), m_actions(actions) {}

    void addEditing() const;
    void addCursors() const;
    void addNavigation() const;
    void addTabs() const;
    void addView() const;
    QList<QAction*> list(std::initializer_list<const char*> ids) const;

private:
    using Run = std::function<void(CodePane&)>;

    /// `keys` are parted by "; ".
    QAction* add(const char* id, const QString& text, const char* keys, const Run& run, const char* icon = "") const {
        return m_actions.add({QStringLiteral("code.") + id, text, parsed(keys), icon, &m_pane}, &m_pane,
                             [&pane = m_pane, run] { run(pane); });
    }

    void edit(const char* id, const QString& text, const char* keys, const std::function<void(TabEditor&)>& run) const {
        add(id, text, keys, [run](CodePane& pane) { run(*pane.editor()); });
    }

    void addSwitch(const char* id, const QString& text, const char* keys, void (CodePane::*set)(bool),
                   const char* icon = "") const {
        QAction* action = add(id, text, keys, [](CodePane&) {}, icon);
        action->setCheckable(true);
        QObject::connect(action, &QAction::toggled, &m_pane, set);
    }

    static QList<QKeySequence> parsed(const QString& keys) {
        return keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(keys);
    }

    CodePane& m_pane;
    common::ActionRegistry& m_actions;
};

void Registrar::addEditing() const {
    edit("cut", tr("Cu&t"), "Ctrl+X", &TabEditor::cutSelection);
    edit("copy", tr("&Copy"), "Ctrl+C", &TabEditor::copySelection);
    edit("copyForPico8", tr("Copy for PICO-&8"), "Ctrl+Alt+C", &TabEditor::copyForPico8);
    edit("paste", tr("&Paste"), "Ctrl+V", &TabEditor::paste);
    edit("selectAll", tr("Select &All"), "Ctrl+A", &TabEditor::selectEverything);
    edit("comment", tr("Toggle Co&mment"), "Ctrl+/; Ctrl+B", &TabEditor::toggleComment);
    edit("indent", tr("&Indent"), "Ctrl+]", &TabEditor::indent);
    edit("unindent", tr("U&nindent"), "Ctrl+[", &TabEditor::unindent);
    edit("duplicate", tr("&Duplicate Lines"), "Ctrl+Shift+D", &TabEditor::duplicateLines);
    edit("deleteLines", tr("De&lete Lines"), "Ctrl+Shift+K", &TabEditor::deleteLines);
    edit("moveUp", tr("Move Lines &Up"), "Alt+Up", [](TabEditor& editor) { editor.moveLines(true); });
    edit("moveDown", tr("Move Lines Do&wn"), "Alt+Down", [](TabEditor& editor) { editor.moveLines(false); });

    add("glyph", tr("Insert &Glyph…"), "Ctrl+I", [](CodePane& pane) { pickGlyph(pane, {}); }, "glyph");
    add("hiragana", tr("Insert &Hiragana…"), "", [](CodePane& pane) { pickGlyph(pane, tr("hiragana") + ' '); });
    add("katakana", tr("Insert &Katakana…"), "", [](CodePane& pane) { pickGlyph(pane, tr("katakana") + ' '); });
    addSwitch("shiftGlyphs", tr("&Shift and a Letter Type a Glyph"), "", &CodePane::setShiftTypesGlyphs);
    addSwitch("wrap", tr("&Wrap Long Lines"), "Alt+Z", &CodePane::setWrapsLines);
    addSwitch("puny", tr("Type &Puny Letters"), "", &CodePane::setTypesPuny);

    add("complete", tr("C&omplete"), "Ctrl+Space", [](CodePane& pane) { pane.completer().complete(); });
    add("parameters", tr("Show Pa&rameters"), "Ctrl+Shift+Space",
        [](CodePane& pane) { pane.completer().showParameters(); });
    add("rename", tr("Re&name…"), "F2", renameSymbol);
    add("fix", tr("Fi&x Problem…"), "Alt+Return", offerFixes);
    add("format", tr("&Format"), "Ctrl+Shift+I", formatCode);
    add("formatAll", tr("Format the &Whole Project"), "", formatProject);
    add("increase", tr("Increase Number"), "Alt+PgUp", [](CodePane& pane) { stepNumber(pane, 1); });
    add("decrease", tr("Decrease Number"), "Alt+PgDown", [](CodePane& pane) { stepNumber(pane, -1); });
}

void Registrar::addCursors() const {
    edit("cursorAbove", tr("Add Cursor &Above"), "Ctrl+Alt+Up", [](TabEditor& editor) { editor.addCursor(true); });
    edit("cursorBelow", tr("Add Cursor &Below"), "Ctrl+Alt+Down", [](TabEditor& editor) { editor.addCursor(false); });
    edit("selectNext", tr("Select &Next Occurrence"), "Ctrl+D", &TabEditor::selectNextOccurrence);
    edit("selectOccurrences", tr("Select All &Occurrences"), "Ctrl+Shift+L", &TabEditor::selectAllOccurrences);
    const auto mover = [](QTextCursor::MoveOperation operation) {
        return [operation](TabEditor& editor) { editor.moveCursors(operation); };
    };
    edit("lineStart", tr("Go to Start of Line"), "", mover(QTextCursor::StartOfBlock));
    edit("lineEnd", tr("Go to End of Line"), "", mover(QTextCursor::EndOfBlock));
    edit("top", tr("Go to Top"), "", mover(QTextCursor::Start));
    edit("bottom", tr("Go to Bottom"), "", mover(QTextCursor::End));
}

void Registrar::addNavigation() const {
    // These three also work from the game and the panels.
    const auto anywhere = [this](const common::ActionSpec& spec, const Run& run) {
        m_actions.add(spec, &m_pane, [&pane = m_pane, run] { run(pane); });
    };
    anywhere({"code.find", tr("&Find…"), parsed("Ctrl+F; Ctrl+Shift+F"), "find"},
             [](CodePane& pane) { pane.findBar().open(false); });
    anywhere({"code.symbol", tr("Go to &Symbol…"), parsed("Ctrl+P; Ctrl+Shift+O")}, goToSymbol);
    anywhere({"code.reference", tr("&PICO-8 Reference")}, showReference);
    anywhere({"window.help", tr("&Help on This"), parsed("F1")}, showHelp);

    add("helpHere", tr("&Help on This"), "", showReference);
    add("replace", tr("&Replace…"), "Ctrl+H", [](CodePane& pane) { pane.findBar().open(true); });
    add("findNext", tr("Find Ne&xt"), "Ctrl+G; F3", [](CodePane& pane) { pane.findBar().findNext(false); });
    add("findPrevious", tr("Find Pre&vious"), "Ctrl+Shift+G; Shift+F3",
        [](CodePane& pane) { pane.findBar().findNext(true); });
    add("definition", tr("Go to &Definition"), "F12", goToDefinition);
    add("references", tr("Find R&eferences"), "Shift+F12", findReferences);
    add("calls", tr("Show &Call Hierarchy"), "Ctrl+F12", showCalls);
    add("goToLine", tr("Go to &Line…"), "Ctrl+L", goToLine);
    add("partner", tr("Go to &Matching Bracket or End"), "Ctrl+Shift+M", goToPartner);
    add("nextFunction", tr("Next Function"), "Ctrl+Down", [](CodePane& pane) { goToFunction(pane, false); });
    add("previousFunction", tr("Previous Function"), "Ctrl+Up", [](CodePane& pane) { goToFunction(pane, true); });
    add("nextProblem", tr("Next &Problem"), "F4", [](CodePane& pane) { goToProblem(pane, false); });
    add("previousProblem", tr("Previous Problem"), "Shift+F4", [](CodePane& pane) { goToProblem(pane, true); });
    add("back", tr("Go &Back"), "Alt+Left", [](CodePane& pane) { pane.retrace(false); });
    add("forward", tr("Go F&orward"), "Alt+Right", [](CodePane& pane) { pane.retrace(true); });
}

void Registrar::addTabs() const {
    const auto append = [](CodePane& pane) {
        pane.setFocus();
        if (!addTab(pane.model().document()))
            pane.say(tr("PICO-8 shows no more than %1 tabs.").arg(cart::maxTabs));
    };
    add("addTab", tr("New &Tab"), "Ctrl+T", append, "add");
    add("nameTab", tr("&Name Tab…"), "", askForTabName);
    add("closeTab", tr("&Delete Tab"), "", askToDeleteTab);
    add("closeFile", tr("&Close File"), "Ctrl+W; Ctrl+F4", &CodePane::closeFile);
    add("tabToFile", tr("Move Tab to a &File…"), "", askForFileOfTab);
    add("fileToTab", tr("Move File &into the Cart"), "", moveIntoCart);
    add("moveTabLeft", tr("Move Tab &Left"), "Ctrl+Shift+PgUp", [](CodePane& pane) { shiftTab(pane, -1); });
    add("moveTabRight", tr("Move Tab &Right"), "Ctrl+Shift+PgDown", [](CodePane& pane) { shiftTab(pane, 1); });
    add("nextTab", tr("N&ext Tab"), "Ctrl+Tab; Ctrl+PgDown", [](CodePane& pane) { pane.stepTab(1); });
    add("previousTab", tr("&Previous Tab"), "Ctrl+Shift+Tab; Ctrl+PgUp", [](CodePane& pane) { pane.stepTab(-1); });
}

void Registrar::addView() const {
    addSwitch("split", tr("Sp&lit View"), "Ctrl+\\", &CodePane::setSplit, "code-split");
    add("otherSide", tr("Go to Ot&her Side"), "Ctrl+Alt+\\", &CodePane::switchSide);
    edit("fold", tr("&Fold"), "Ctrl+Shift+[", &TabEditor::fold);
    edit("unfold", tr("&Unfold"), "Ctrl+Shift+]", &TabEditor::unfold);
    edit("foldAll", tr("Fold &All"), "Ctrl+Alt+[", &TabEditor::foldAll);
    edit("unfoldAll", tr("U&nfold All"), "Ctrl+Alt+]", &TabEditor::unfoldAll);
    add("zoomIn", tr("Zoom &In"), "Ctrl++; Ctrl+=", [](CodePane& pane) { pane.setPixelSize(pane.pixelSize() + 1); });
    add("zoomOut", tr("Zoom &Out"), "Ctrl+-", [](CodePane& pane) { pane.setPixelSize(pane.pixelSize() - 1); });
    add("zoomReset", tr("Actual &Size"), "Ctrl+0", [](CodePane& pane) { pane.setPixelSize(common::codePixelSize); });
}

QList<QAction*> Registrar::list(std::initializer_list<const char*> ids) const {
    QList<QAction*> found;
    for (const QString id : ids) {
        found << (id.isEmpty() ? new QAction(&m_pane) : m_actions.action("code." + id));
        found.back()->setSeparator(id.isEmpty());
    }
    return found;
}

} // namespace

void registerActions(CodePane& pane, common::ActionRegistry& actions) {
    const Registrar registrar(pane, actions);
    registrar.addEditing();
    registrar.addCursors();
    registrar.addNavigation();
    registrar.addTabs();
    registrar.addView();
    pane.setShownActions(
        {.addTab = actions.action("code.addTab"),
         .nameTab = actions.action("code.nameTab"),
         .deleteTab = actions.action("code.closeTab"),
         .fix = actions.action("code.fix"),
         .help = actions.action("window.help"),
         .tools = registrar.list({"glyph", "find", "split"}),
         .tabMenu = registrar.list({"addTab", "nameTab", "moveTabLeft", "moveTabRight", "", "tabToFile", "closeTab"}),
         .fileMenu = registrar.list({"closeFile", "fileToTab"}),
         .contextMenu = registrar.list({"definition", "references", "calls", "helpHere", "", "rename", "fix", "format",
                                        "comment", "glyph", "", "cut", "copy", "copyForPico8", "paste", "selectAll"})});
}

} // namespace code
