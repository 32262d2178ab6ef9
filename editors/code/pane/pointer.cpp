#include "code/pane/pointer.h"

#include "cart/model/p8scii.h"
#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "code/pane/code_tools.h"
#include "code/pane/describe.h"
#include "code/popups/card.h"
#include "code/view/tab_editor.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QScrollBar>

namespace code {
namespace {

constexpr qreal pixelsPerStep = 6;
constexpr int longestValue = 2000;

/// The offset in the analysis of the character under a point.
std::optional<uint32_t> sourceOffsetAt(const TabEditor& editor, QPoint point) {
    const auto position = editor.characterAt(point);
    return position ? editor.model().sourceOffset(editor.page().file, editor.offsetOf(*position)) : std::nullopt;
}

} // namespace

Scrub::Scrub(CodePane& pane, std::shared_ptr<const lang::Analysis> analysis, const lang::NumberLiteral& literal)
    : m_pane(&pane), m_analysis(std::move(analysis)), m_literal(literal),
      m_rewrite(pane.model().document(), literal.range, {CodePane::tr("Change Number")}) {}

std::optional<Scrub> Scrub::start(CodePane& pane, const std::string& file, size_t offset) {
    const auto at = pane.model().sourceOffset(file, offset);
    const auto literal = at ? lang::numberAt(*pane.model().analysis(), *at) : std::nullopt;
    return literal ? std::optional(Scrub(pane, pane.model().analysis(), *literal)) : std::nullopt;
}

void Scrub::setSteps(int steps) {
    if (std::exchange(m_steps, steps) != steps &&
        (steps == 0 ? m_rewrite.restore() : m_rewrite.set(lang::stepNumber(*m_analysis, m_literal, steps))))
        emit m_pane->scrubbed();
}

Pointer::Pointer(CodePane& pane) : QObject(&pane), m_pane(pane), m_card(new Card(&pane)) {
    m_card->setObjectName("hover");
    connect(&pane.model(), &CodeModel::edited, this, &Pointer::endHover);
    for (const auto signal : {&CodeModel::opened, &CodeModel::cartShown}) {
        connect(&pane.model(), signal, this, [this] {
            endHover();
            m_scrub.reset();
        });
    }
}

void Pointer::attach(TabEditor* editor) {
    editor->viewport()->setMouseTracking(true);
    editor->viewport()->installEventFilter(this);
    editor->installEventFilter(this);
    connect(editor->verticalScrollBar(), &QScrollBar::valueChanged, this, &Pointer::endHover);
}

bool Pointer::eventFilter(QObject* watched, QEvent* event) {
    if (auto* editor = qobject_cast<TabEditor*>(watched))
        return filterKeys(*editor, *event);
    auto* editor = qobject_cast<TabEditor*>(watched->parent());
    if (!editor)
        return false;
    switch (event->type()) {
    case QEvent::ToolTip: hover(*editor, static_cast<QHelpEvent*>(event)->pos()); return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return m_ownsClick = press(*editor, *static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove: return move(*editor, *static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonRelease: m_scrub.reset(); return std::exchange(m_ownsClick, false);
    case QEvent::Leave:
    case QEvent::Hide: endHover(); return false;
    default: return false;
    }
}

bool Pointer::filterKeys(TabEditor& editor, const QEvent& event) {
    const bool isPress = event.type() == QEvent::KeyPress;
    if (!isPress && event.type() != QEvent::KeyRelease)
        return false;
    const int key = static_cast<const QKeyEvent&>(event).key();
    if (m_scrub) {
        if (key == Qt::Key_Escape)
            std::exchange(m_scrub, std::nullopt)->setSteps(0);
        return true;
    }
    if (key == Qt::Key_Control && editor.viewport()->underMouse())
        showShape(editor, editor.viewport()->mapFromGlobal(QCursor::pos()),
                  isPress ? Qt::ControlModifier : Qt::NoModifier);
    else if (isPress)
        endHover();
    return false;
}

void Pointer::showShape(TabEditor& editor, QPoint point, Qt::KeyboardModifiers modifiers) {
    Qt::CursorShape shape = editor.chipAt(point).first ? Qt::PointingHandCursor : Qt::IBeamCursor;
    if (const auto offset = modifiers & Qt::ControlModifier ? sourceOffsetAt(editor, point) : std::nullopt) {
        if (lang::numberAt(*editor.model().analysis(), *offset))
            shape = Qt::SizeHorCursor;
        else if (lang::nameAt(*editor.model().analysis(), *offset))
            shape = Qt::PointingHandCursor;
    }
    editor.viewport()->setCursor(shape);
}

bool Pointer::press(TabEditor& editor, const QMouseEvent& event) {
    endHover();
    m_scrub.reset();
    if (event.button() != Qt::LeftButton)
        return false;
    if (const auto [chip, cell] = editor.chipAt(event.pos()); chip) {
        const bool picks = chip->hasPicker() && !(event.modifiers() & Qt::ControlModifier);
        const bool plays = chip->kind == Chip::Kind::Sfx && cell == 0;
        if (picks)
            editor.setFocus();
        emit m_pane.chipChosen(Chip(*chip), picks ? Chip::Use::Pick : plays ? Chip::Use::Play : Chip::Use::Open);
        return true;
    }
    const auto position = editor.characterAt(event.pos());
    if (!position || !(event.modifiers() & Qt::ControlModifier))
        return false;
    const size_t offset = editor.offsetOf(*position);
    editor.setFocus();
    editor.select(offset, offset);
    m_scrub = Scrub::start(m_pane, editor.page().file, offset);
    m_lastX = event.globalPosition().x();
    m_steps = 0;
    if (!m_scrub)
        goToDefinition(m_pane);
    return true;
}

bool Pointer::move(TabEditor& editor, const QMouseEvent& event) {
    if (m_scrub) {
        const qreal x = event.globalPosition().x();
        m_steps += (x - std::exchange(m_lastX, x)) / pixelsPerStep * (event.modifiers() & Qt::ShiftModifier ? 10 : 1);
        m_scrub->setSteps(qRound(m_steps));
        return true;
    }
    if (!m_anchor.contains(editor.viewport()->mapTo(&m_pane, event.pos())))
        endHover();
    if (event.buttons() == Qt::NoButton) {
        m_ownsClick = false;
        showShape(editor, event.pos(), event.modifiers());
    }
    return m_ownsClick;
}

void Pointer::hover(TabEditor& editor, QPoint point) {
    endHover();
    const QPoint origin = editor.viewport()->mapTo(&m_pane, QPoint());
    if (const auto [chip, cell] = editor.chipAt(point); chip) {
        m_anchor = editor.chipRect(*chip).toRect().translated(origin);
        m_paragraphs << describeChip(m_pane, *chip, cell);
        return showHover();
    }
    const auto position = editor.characterAt(point);
    if (!position || m_scrub)
        return;
    QTextCursor word(editor.document());
    word.setPosition(*position);
    m_anchor = editor.cursorRect(word).adjusted(0, 0, editor.fontMetrics().averageCharWidth(), 0);
    for (const auto end : {QTextCursor::StartOfWord, QTextCursor::EndOfWord}) {
        word.movePosition(end);
        m_anchor |= editor.cursorRect(word);
    }
    m_anchor.translate(origin);

    CodeModel& model = m_pane.model();
    model.check();
    for (const ProblemMark& problem : model.annotations().problems) {
        if (problem.span.touches(editor.page().file, editor.offsetOf(*position)))
            m_paragraphs << describeProblem(m_pane, problem);
    }
    m_paragraphs << describeGlyph(editor.text().shown().at(*position));
    if (const auto offset = sourceOffsetAt(editor, point)) {
        const auto analysis = model.analysis();
        m_paragraphs << describeName(m_pane, *model.shapes(), *offset) << describeTopic(m_pane, *analysis, *offset)
                     << describeNumber(*analysis, *offset);
        m_expression = expressionAt(*analysis, *offset);
        if (const lang::Token& token = analysis->tree().tokens[analysis->tokenFrom(*offset)];
            token.range.begin <= *offset)
            emit m_pane.nameHovered(QString::fromStdString(cart::toUtf8(analysis->tree().text(token.range))),
                                    editor.placeOf(*position));
    }
    showHover();
    if (!m_expression.isEmpty())
        emit m_pane.expressionHovered(QString(m_expression), editor.placeOf(*position));
}

void Pointer::addToHover(const QString& expression, const QString& text) {
    if (expression != m_expression || expression.isEmpty())
        return;
    m_value = colouredHtml(codeHtml(plainHtml(common::toShown(common::fromShown(text.left(longestValue))))),
                           common::Theme::current().success);
    showHover();
}

void Pointer::showHover() {
    m_card->showAt(paragraphs(QStringList(m_value) + m_paragraphs), m_anchor, Card::Side::Above);
}

void Pointer::endHover() {
    m_card->hide();
    if (!std::exchange(m_anchor, {}).isNull())
        emit m_pane.hoverEnded();
    m_paragraphs.clear();
    m_expression.clear();
    m_value.clear();
}

} // namespace code
