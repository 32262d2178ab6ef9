#pragma once

#include "sound/context.h"

#include <QAbstractScrollArea>

namespace sound {

/// What the views of notes have in common: the keys, and repainting as the sound changes.
class NoteView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// `rows` is the direction in which time runs.
    NoteView(SoundContext& context, Qt::Orientation rows);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;

    SoundContext& context() const { return m_context; }
    /// What the playhead covers now. Only that, and what it covered before, is repainted as it moves.
    virtual QRegion playhead() const { return {}; }
    /// Called, while the view is shown, when the cursor has moved; and at each frame of a sound that is followed.
    virtual void revealCursor() {}
    virtual void revealPlayhead() {}

private:
    bool navigate(const QKeyEvent& event);
    void moveField(int by, bool extend);
    void repaintAll();

    SoundContext& m_context;
    Qt::Orientation m_rows;
    QRegion m_playhead;
};

} // namespace sound
