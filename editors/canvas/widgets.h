#pragma once

#include "common/eliding_label.h"

#include <QListWidget>

class QBoxLayout;
class QComboBox;
class QSpinBox;

/// Small things that the art editors are all made of.
namespace canvas {

/// A line that takes what room is left, in a tone of the theme.
class Caption : public common::ElidingLabel {
public:
    explicit Caption(const QString& text = {}, const char* tone = "muted");
};

/// A list that takes no keys from the canvas, and says what will fill it while it is empty.
class List : public QListWidget {
public:
    struct Picture {
        QImage image;
        QString text;
        QString tip;
    };

    List(const QString& name, QString emptyText);

    void setEmptyText(const QString& text);
    /// Lays the items out as one row of pictures, which grow with its height.
    void makeStrip();
    /// Reuses the items that are there, so that the list does not scroll.
    void setPictures(const QList<Picture>& pictures);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString m_emptyText;
    QList<Picture> m_pictures;
};

/// Draws a picture in the middle of `room`, as large as fits with whole pixels. Returns where.
QRectF drawCrisp(QPainter& painter, const QRectF& room, const QImage& picture);

/// For a row of a form that holds several fields, of which that is the first.
QLabel* labelFor(const QString& text, QWidget* field);

/// These two hand the keyboard back to the canvas.
QComboBox* choice(const QString& name, const QStringList& items, const QString& tip = {});
QSpinBox* numberField(const QString& name, int least, int most, const QString& suffix, QWidget* canvas);
/// A frame that closes at a click elsewhere, and then deletes itself.
QFrame* newPopup(QWidget* parent);
/// Shows it under `anchor`, which is global, or else above or beside it, where the screen has room.
void showPopup(QWidget* popup, const QRect& anchor);

/// Null if the user cancels.
QString askName(QWidget* parent, const QString& title, const QString& name);

/// Gives a control its tooltip and its accessible name.
template <typename Widget>
Widget* described(Widget* widget, const QString& name, const QString& tip = {}) {
    widget->setAccessibleName(name);
    widget->setToolTip(tip.isEmpty() ? name : tip);
    return widget;
}

/// A button for each action; null makes a divider.
void addButtons(QBoxLayout* layout, const QList<QAction*>& actions);
/// A row with a caption, and buttons at its end.
QBoxLayout* heading(QWidget* caption, const QList<QAction*>& actions = {});

} // namespace canvas
