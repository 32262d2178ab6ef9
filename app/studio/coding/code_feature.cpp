#include "studio/coding/code_feature.h"

#include "code/model/code_model.h"
#include "code/pane/code_actions.h"
#include "code/pane/code_pane.h"
#include "code/panels/code_panels.h"
#include "code/panels/help_panel.h"
#include "code/pickers/names_panel.h"
#include "code/pickers/picking.h"
#include "common/action_registry.h"
#include "common/theme.h"
#include "document/links.h"
#include "player/player.h"
#include "studio/shell/running_carts.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QStatusBar>

namespace studio {
namespace {

using code::CodePane;

void addMenus(const Parts& parts) {
    QMenu* menu = parts.menus.menu(Menus::Code);
    const auto submenu = [&](const QString& title, std::initializer_list<const char*> ids) {
        parts.actions.fill(menu->addMenu(title), ids);
    };
    parts.menus.add(Menus::Code, {"code.find", "code.replace", "code.findNext", "code.findPrevious", ""});
    submenu(CodePane::tr("&Go"), {"code.symbol", "code.definition", "code.references", "code.calls", "code.goToLine",
                                  "code.partner", "", "code.back", "code.forward", "", "code.nextFunction",
                                  "code.previousFunction", "code.nextProblem", "code.previousProblem"});
    submenu(CodePane::tr("L&ines"), {"code.comment", "code.indent", "code.unindent", "", "code.duplicate",
                                     "code.deleteLines", "code.moveUp", "code.moveDown"});
    submenu(CodePane::tr("C&ursors"),
            {"code.cursorAbove", "code.cursorBelow", "code.selectNext", "code.selectOccurrences"});
    submenu(CodePane::tr("Gl&yphs"),
            {"code.glyph", "code.hiragana", "code.katakana", "", "code.shiftGlyphs", "code.puny"});
    QMenu* art = menu->addMenu(CodePane::tr("Colours and &Art"));
    parts.actions.fill(art, {"code.pick", "", "code.insertFill", "code.insertPalette", "code.insertFade",
                             "code.insertText", "", "view.names"});
    menu->addAction(parts.actions.action("code.editAsTable"));
    CodePane::Actions shown = parts.code.shownActions();
    shown.contextMenu.insert(shown.contextMenu.indexOf(parts.actions.action("code.glyph")), art->menuAction());
    shown.contextMenu.insert(shown.contextMenu.indexOf(art->menuAction()), parts.actions.action("code.editAsTable"));
    parts.code.setShownActions(shown);
    submenu(CodePane::tr("Ta&bs"),
            {"code.addTab", "code.nameTab", "code.closeTab", "", "code.tabToFile", "code.fileToTab", "code.closeFile",
             "", "code.nextTab", "code.previousTab", "code.moveTabLeft", "code.moveTabRight"});
    submenu(CodePane::tr("&View"), {"code.fold", "code.unfold", "code.foldAll", "code.unfoldAll", "", "code.zoomIn",
                                    "code.zoomOut", "code.zoomReset", "", "code.wrap", "code.split", "code.otherSide"});
    parts.menus.add(Menus::Code, {"", "code.complete", "code.parameters", "code.rename", "code.fix", "code.format",
                                  "code.formatAll", "code.increase", "code.decrease", "code.copyForPico8"});
}

/// In a holder, which the bar hides during a notice, so that the widget may come and go as it likes.
void addToStatusBar(const Parts& parts, QWidget* widget) {
    auto* holder = new QWidget;
    holder->setFixedHeight(6 * common::grid); // the bar shows all that it holds whenever its height changes
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins({});
    layout->addWidget(widget);
    parts.statusBar.addWidget(holder);
}

void addPanels(const Parts& parts) {
    CodePane& pane = parts.code;
    Workspace& workspace = parts.workspace;
    workspace.addPanel(new code::OutlinePanel(pane), {"view.outline", CodePane::tr("Outline")},
                       {Qt::LeftDockWidgetArea, {Mode::Code}});

    // It shares its modes with the console, which so stays in front.
    auto* problems = new code::ProblemsPanel(pane);
    QDockWidget* dock = workspace.addPanel(problems, {"view.problems", CodePane::tr("Problems")},
                                           {Qt::BottomDockWidgetArea, {Mode::Code, Mode::Profile}});
    QObject::connect(problems, &code::PlaceList::titleChanged, dock, &QWidget::setWindowTitle);
    auto* summary = new QToolButton;
    summary->setObjectName("problemCount");
    summary->setToolTip(CodePane::tr("Show the problems"));
    summary->setFocusPolicy(Qt::NoFocus);
    addToStatusBar(parts, summary);
    summary->hide();
    QObject::connect(summary, &QToolButton::clicked, problems, [&workspace, &pane, problems] {
        workspace.showEditor(&pane);
        Workspace::reveal(problems);
    });
    QObject::connect(problems, &code::ProblemsPanel::counted, summary, [summary](int errors, int warnings) {
        if (errors > 0)
            summary->setText(errors == 1 ? CodePane::tr("1 error") : CodePane::tr("%1 errors").arg(errors));
        else
            summary->setText(warnings == 1 ? CodePane::tr("1 warning") : CodePane::tr("%1 warnings").arg(warnings));
        summary->setVisible(errors + warnings > 0);
    });

    workspace.addPanel(new code::NamesPanel(pane), {"view.names", CodePane::tr("Names")},
                       {Qt::BottomDockWidgetArea, {}});
    auto* results = new code::ResultsPanel(pane);
    workspace.addPanel(results, {"view.results", CodePane::tr("Results")}, {Qt::BottomDockWidgetArea, {}});
    QObject::connect(&pane, &CodePane::found, results, [&workspace, results](const code::Results& found) {
        results->list(found);
        workspace.revealAtLeast(results, 40 * common::grid);
    });

    auto* help = new code::HelpPanel(pane);
    workspace.addPanel(help, {"view.reference", CodePane::tr("Reference")}, {Qt::BottomDockWidgetArea, {}});
    QObject::connect(&pane, &CodePane::helpRequested, help, [&workspace, help](const QString& name) {
        workspace.revealAtLeast(help, 56 * common::grid);
        help->showEntry(name);
    });
}

void addLinks(const Parts& parts) {
    CodePane& pane = parts.code;
    document::Links& links = parts.links;
    QObject::connect(&pane, &CodePane::attentionRequested, &parts.workspace,
                     [parts] { parts.workspace.showEditor(&parts.code); });
    QObject::connect(&links, &document::Links::showCode, &pane, [parts](const lang::Position& position) {
        parts.workspace.showEditor(&parts.code);
        if (parts.code.reveal(position)) {
            parts.code.activateWindow();
            parts.code.setFocus();
        }
    });
    QObject::connect(&pane, &CodePane::selectionChanged, &links, [&pane, &links] {
        const auto [from, to] = pane.selection();
        emit links.codeSelected(from, to);
    });
    const auto followPalette = [parts] {
        const player::Frame* frame = parts.player.frame().get();
        const bool isInFront = frame && parts.runningCarts.current() == &parts.document.openCart();
        parts.code.model().setGamePalette(isInFront ? std::optional(frame->screenPalette) : std::nullopt);
    };
    QObject::connect(&parts.player, &player::Player::frameChanged, &pane, followPalette);
    QObject::connect(&parts.player, &player::Player::stateChanged, &pane, followPalette);
    QObject::connect(&parts.document, &document::Document::opened, &pane, followPalette);
}

} // namespace

void addCodeEditing(const Parts& parts) {
    CodePane& pane = parts.code;
    code::registerActions(pane, parts.actions);
    new code::Picking(pane, parts.links, parts.actions);

    for (const QString name : {"shiftGlyphs", "wrap"}) {
        QAction* option = parts.actions.action("code." + name);
        option->setChecked(parts.settings.value("code/" + name).toBool());
        QObject::connect(option, &QAction::toggled, &pane,
                         [&settings = parts.settings, name](bool isOn) { settings.setValue("code/" + name, isOn); });
    }

    auto* place = new QLabel;
    place->setIndent(2 * common::grid);
    common::setLook(place, "tone", "muted");
    addToStatusBar(parts, place);
    QObject::connect(&parts.workspace, &Workspace::modeChanged, place,
                     [place, &pane] { place->setVisible(pane.isVisible()); });
    QObject::connect(&pane, &CodePane::cursorMoved, place, [place](int line, int column) {
        place->setText(CodePane::tr("Line %1, column %2").arg(line).arg(column));
    });
    addPanels(parts);
    addMenus(parts);
    addLinks(parts);
}

} // namespace studio
