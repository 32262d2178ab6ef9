#include "code/pane/code_pane.h"

#include "code/model/code_model.h"
#include "code/pane/describe.h"
#include "code/pane/pointer.h"
#include "code/view/tab_editor.h"
#include "common/glyph_text.h"

// What the pane shows of a running game, and tells the debugger.
namespace code {

QString CodePane::expressionAtCursor() const {
    if (const QString selected = editor()->textCursor().selectedText(); !selected.isEmpty())
        return QString::fromStdString(common::fromShown(selected.left(200).trimmed()));
    m_model->check();
    const auto offset = m_model->sourceOffset(editor()->page().file, editor()->cursorOffset());
    return offset ? accessAt(*m_model->analysis(), *offset) : QString();
}

void CodePane::setRuns(const std::vector<LineRun>& runs) {
    LineMarks::Placed marks;
    for (const LineRun& line : runs)
        marks.emplace_back(line.position, LineMark{.note = line.values, .runs = line.runs});
    m_model->setMarks(LineMark::Kind::Run, std::move(marks));
}

void CodePane::setHeat(const std::vector<LineHeat>& heat) {
    LineMarks::Placed marks;
    for (const LineHeat& line : heat)
        marks.emplace_back(line.position, LineMark{.note = line.toolTip, .heat = line.heat});
    m_model->setMarks(LineMark::Kind::Heat, std::move(marks));
}

void CodePane::setBreakpoints(const std::vector<BreakpointMark>& breakpoints) {
    LineMarks::Placed marks;
    for (const BreakpointMark& each : breakpoints)
        marks.emplace_back(each.position, LineMark{.note = each.toolTip, .id = each.id, .look = each.look});
    m_model->setMarks(LineMark::Kind::Breakpoint, std::move(marks));
    m_breakpointLines = breakpointLines();
}

std::vector<BreakpointMark> CodePane::breakpoints() const {
    std::vector<BreakpointMark> all;
    for (const auto& [position, mark] : m_model->marks().placed(LineMark::Kind::Breakpoint))
        all.push_back({mark.id, position, mark.look, mark.note});
    return all;
}

std::vector<lang::Position> CodePane::breakpointLines() const {
    std::vector<lang::Position> lines;
    for (const BreakpointMark& breakpoint : breakpoints())
        lines.push_back(breakpoint.position);
    return lines;
}

void CodePane::setExecutionLine(const lang::Position& position) {
    m_model->setMarks(LineMark::Kind::Execution, {{position, {}}});
}

void CodePane::addToHover(const QString& expression, const QString& text) {
    m_pointer->addToHover(expression, text);
}

} // namespace code
