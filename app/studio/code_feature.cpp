#include "code/code_actions.h"
#include "code/code_pane.h"
#include "common/theme.h"
#include "document/links.h"
#include "studio/features.h"

#include <QLabel>
#include <QStatusBar>

namespace studio {

void addCodeEditing(const Parts& parts) {
    code::CodePane& pane = parts.code;
    code::registerActions(pane, parts.actions);
    parts.menus.add(Menus::Code, {"code.cut",     "code.copy",     "code.paste",        "code.selectAll",   "",
                                  "code.find",    "code.findNext", "code.findPrevious", "code.goToLine",    "",
                                  "code.comment", "code.indent",   "code.unindent",     "code.glyph",       "",
                                  "code.addTab",  "code.closeTab", "code.nextTab",      "code.previousTab", "",
                                  "code.zoomIn",  "code.zoomOut",  "code.zoomReset"});

    auto* place = new QLabel;
    place->setIndent(2 * common::grid);
    common::setLook(place, "tone", "muted");
    parts.statusBar.addWidget(place);
    QObject::connect(&pane, &code::CodePane::cursorMoved, place, [place](int line, int column) {
        place->setText(code::CodePane::tr("Line %1, column %2").arg(line).arg(column));
    });
    QObject::connect(&parts.links, &document::Links::showCode, &pane, [parts](const lang::Position& position) {
        parts.workspace.showEditor(&parts.code);
        if (parts.code.reveal(position)) {
            parts.code.activateWindow();
            parts.code.setFocus();
        }
    });
}

} // namespace studio
