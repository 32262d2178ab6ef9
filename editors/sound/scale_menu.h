#pragma once

#include "sound/desk.h"

#include <QMenu>

class QToolButton;

namespace sound {

/// Chooses the scale that notes snap to: by name, note by note, or by moving or inverting it.
class ScaleMenu : public QMenu {
    Q_OBJECT

public:
    ScaleMenu(Desk& desk, QWidget* parent);

    /// Such as "C minor pentatonic".
    QString scaleName() const;

private:
    QWidget* newKeyboard();
    void setScale(audio::Scale scale);
    void refresh();

    Desk& m_desk;
    int m_root = 0;
    QList<QToolButton*> m_keys;
};

} // namespace sound
