#pragma once

#include "sound/sound_model.h"

#include <QLineEdit>
#include <QSpinBox>

class QBoxLayout;
class QButtonGroup;
class QHBoxLayout;
class QLabel;
class QToolButton;

/// The small controls that the sound editors are made of. `id` is the object's name, and `name` is for screen readers.
namespace sound {

struct Naming {
    QString id, name, tip;
};

void applyNaming(QWidget* widget, const Naming& naming);

/// A row of controls, added to `column`.
QHBoxLayout* addBar(QBoxLayout* column);
/// Plain, muted text.
QLabel* caption(const QString& text = {});
/// A caption that gives way when there is little room.
QLabel* remark(const QString& id);
/// Leaves the keyboard with the notes when it is clicked.
QToolButton* textButton(const QString& text, const Naming& naming, bool checkable = false);
/// Buttons of which one is down, with the ids 0, 1... and the object names "ID.0", "ID.1"...
QButtonGroup* addChoices(QBoxLayout* bar, const QString& id, const QStringList& tips, QSize size);

/// Passes on the keys that are no part of a number, so that Space and Undo work from here too.
class NumberBox : public QSpinBox {
    Q_OBJECT

public:
    NumberBox(const Naming& naming, int least, int most);

    /// Without valueChanged().
    void display(int value);
    /// Makes an edit of each new value. Those in a row, with the same sfx and pattern open, are one undo step.
    void drive(SoundModel& model, const QString& stepName, const std::function<void(audio::Bank&, int)>& change);

protected:
    bool event(QEvent* event) override;
    /// Only clicks on the arrows come here. The keys that follow are for the editor.
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    int m_gesture = 0;
    bool m_editing = false;
};

/// The name of the open sfx or pattern.
class NameBox : public QLineEdit {
    Q_OBJECT

public:
    NameBox(SoundModel& model, Kind kind);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void commit();
    void refresh();

    SoundModel& m_model;
    Kind m_kind;
    int m_number = 0;
};

} // namespace sound
