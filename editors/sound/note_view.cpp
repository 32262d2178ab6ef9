#include "sound/note_view.h"

#include <QKeyEvent>

namespace sound {
namespace {

constexpr int beat = 4, quarter = 8;

} // namespace

NoteView::NoteView(SoundContext& context, Qt::Orientation rows) : m_context(context), m_rows(rows) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&context.model, &SoundModel::changed, this, &NoteView::repaintAll);
    connect(&context.model, &SoundModel::brushChanged, this, &NoteView::repaintAll);
    connect(&context.playback, &Playback::mixChanged, this, &NoteView::repaintAll);
    connect(&context.cursor, &Cursor::moved, this, [this] {
        if (isVisible())
            revealCursor();
        repaintAll();
    });
    connect(&context.playback, &Playback::advanced, this, [this] {
        if (!isVisible())
            return;
        if (m_context.playback.isFollowing())
            revealPlayhead();
        if (const QRegion now = playhead(); now != m_playhead)
            viewport()->update(std::exchange(m_playhead, now) + now);
    });
}

void NoteView::repaintAll() {
    if (!isVisible())
        return;
    m_playhead = playhead();
    viewport()->update();
}

void NoteView::showEvent(QShowEvent* event) {
    QAbstractScrollArea::showEvent(event);
    repaintAll();
}

bool NoteView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && m_context.entry.wants(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void NoteView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(m_context.entry.press(*event) || navigate(*event));
}

void NoteView::keyReleaseEvent(QKeyEvent* event) {
    m_context.entry.release(*event);
}

bool NoteView::navigate(const QKeyEvent& event) {
    Cursor& cursor = m_context.cursor;
    const Cell cell = cursor.cell();
    const bool extend = event.modifiers().testFlag(Qt::ShiftModifier);
    const bool far = event.modifiers().testFlag(Qt::ControlModifier);
    const int key = event.key();
    const int by = key == Qt::Key_Up || key == Qt::Key_Left || key == Qt::Key_PageUp ? -1 : 1;
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (m_rows == Qt::Vertical || far)
            cursor.moveBy(far ? by * beat : by, extend);
        else
            m_context.notes.transpose(extend ? -by * audio::octaveSize : -by);
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (far && cursor.laneCount() > 1)
            cursor.moveTo({cell.lane + by, cell.row, cell.field}, extend);
        else if (far || m_rows == Qt::Horizontal)
            cursor.moveBy(far ? by * quarter : by, extend);
        else
            moveField(by, extend);
        break;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: cursor.moveBy(by * beat, extend); break;
    case Qt::Key_Home: cursor.moveTo({cell.lane, 0, cell.field}, extend); break;
    case Qt::Key_End: cursor.moveTo({cell.lane, audio::rowCount - 1, cell.field}, extend); break;
    case Qt::Key_Backspace: m_context.notes.backspace(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: m_context.notes.insertRows(); break;
    case Qt::Key_Escape: cursor.deselect(); break;
    default: return false;
    }
    return true;
}

void NoteView::moveField(int by, bool extend) {
    const Cell cell = m_context.cursor.cell();
    const int column = std::clamp(cell.lane * fieldCount + static_cast<int>(cell.field) + by, 0,
                                  m_context.cursor.laneCount() * fieldCount - 1);
    m_context.cursor.moveTo({column / fieldCount, cell.row, static_cast<NoteField>(column % fieldCount)}, extend);
}

void NoteView::focusInEvent(QFocusEvent*) {
    Cursor& cursor = m_context.cursor;
    cursor.setInUse(true);
    // Only the tracker shows fields.
    if (m_rows == Qt::Horizontal && cursor.cell().field != NoteField::Note)
        cursor.moveTo({cursor.cell().lane, cursor.cell().row});
    repaintAll();
}

void NoteView::focusOutEvent(QFocusEvent*) {
    m_context.entry.releaseAll();
    repaintAll();
}

} // namespace sound
