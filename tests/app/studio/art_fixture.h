#pragma once

#include "canvas/sheet_picker.h"
#include "canvas/view.h"
#include "map/map_page.h"
#include "sprite/sprite_page.h"
#include "studio/art/art_editor.h"
#include "studio_fixture.h"

#include <QFileDialog>
#include <QListWidget>
#include <QMimeData>
#include <QStatusBar>

/// One studio for a whole test program, in the Art workspace. Input goes through the window, as the user's does.
class ArtFixture : public StudioFixture {
protected:
    using Surface = canvas::Surface;
    using Modifiers = Qt::KeyboardModifiers;

    ArtFixture() {
        m_answering.disconnect();
        connect(&m_answering, &QTimer::timeout, this, [this] {
            QWidget* dialog = QApplication::activeModalWidget();
            // Until the dialog has the keyboard, keys would go to the canvas.
            if (!dialog || QApplication::activeWindow() != dialog)
                return;
            if (m_fillIn && !qobject_cast<QMessageBox*>(dialog) && !qobject_cast<QFileDialog*>(dialog))
                std::exchange(m_fillIn, {})(dialog);
            else
                answerDialog();
        });
    }

    /// Opens `cart` with the pencil and every option as at first. Sprite 0 is open, and colour or tile 7 in hand.
    void start(Surface surface, const cart::Cart& cart = {}) {
        m_asked.clear();
        document().reset(cart);
        for (QAction* action : m_window->findChildren<QAction*>()) {
            const bool isOurs = action->objectName().startsWith("sprites.") || action->objectName().startsWith("map.");
            if (isOurs && action->isCheckable() &&
                m_firstStates.emplace(action, action->isChecked()).first->second != action->isChecked())
                action->trigger();
        }
        art().sprites().openSprite(0);
        art().sprites().setColour(7);
        art().map().picker().pick({7, 0, 1, 1});
        open(surface);
        keys("B");
    }

    void open(Surface surface) { run(surface == Surface::Map ? "art.map" : "art.sprites"); }
    void run(const QString& id) const {
        part<QAction>(id)->trigger();
        QCoreApplication::processEvents();
    }

    document::Document& document() const { return m_window->document(); }
    const cart::Data& bytes() const { return document().cart().data; }
    int steps() const { return document().history().index(); }
    studio::ArtEditor& art() const { return *part<studio::ArtEditor>(); }
    canvas::ArtPage& page() const { return *qobject_cast<canvas::ArtPage*>(art().currentWidget()); }
    QString notice() const { return m_window->statusBar()->currentMessage(); }

    template <typename Widget>
    Widget* named(const QString& name, const QWidget* within = nullptr) const {
        for (Widget* widget : (within ? within : art().currentWidget())->findChildren<Widget*>()) {
            if (widget->accessibleName() == name)
                return widget;
        }
        qFatal("There is no control named %s", qPrintable(name));
    }

    /// Such as "Ctrl+A Del".
    void keys(const QString& sequences) {
        for (const QString& text : sequences.split(' ')) {
            const QKeyCombination key = QKeySequence(text)[0];
            if (QApplication::activeWindow() == m_window.get())
                QTest::keyClick(m_window->windowHandle(), key.key(), key.keyboardModifiers());
            else
                press(key.key(), key.keyboardModifiers());
        }
    }

    QPoint inWindow(const QWidget* widget, QPointF point) const {
        return widget->mapTo(m_window.get(), point).toPoint();
    }
    QPoint at(QPoint cell) const { return inWindow(&page().view(), page().view().place(QRect(cell, cell)).center()); }
    QPoint onSheet(int sprite) const {
        return inWindow(&page().picker(), page().picker().place({canvas::placeOf(sprite), QSize(1, 1)}).center());
    }

    void hold(const QList<QPoint>& points, Modifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton) const {
        QTest::mousePress(m_window->windowHandle(), button, modifiers, points.first());
        for (const QPoint point : points)
            QTest::mouseEvent(QTest::MouseMove, m_window->windowHandle(), Qt::NoButton, modifiers, point);
    }
    void sweep(const QList<QPoint>& points, Modifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton) const {
        hold(points, modifiers, button);
        QTest::mouseRelease(m_window->windowHandle(), button, modifiers, points.last());
    }
    /// Over cells of the canvas.
    void drag(QList<QPoint> cells, Modifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton) const {
        for (QPoint& cell : cells)
            cell = at(cell);
        sweep(cells, modifiers, button);
    }
    void tap(int x, int y, Modifiers modifiers = {}) const { drag({QPoint(x, y)}, modifiers); }
    void click(const QWidget* widget) const { sweep({inWindow(widget, widget->rect().center())}); }
    void clickRow(const QListWidget* list, int row) const {
        sweep({inWindow(list->viewport(), list->visualItemRect(list->item(row)).center())});
        QCoreApplication::processEvents();
    }

    void drop(const QString& file) const {
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent release({50, 50}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&art(), &enter);
        QCoreApplication::sendEvent(&art(), &release);
        QCoreApplication::processEvents();
    }

    QString put(const QString& name, const std::string& content) const {
        cart::writeAtomically(document::nativePath(path(name)), content);
        return path(name);
    }

    /// A hex digit for each cell, a dot for 0, and a blank between rows.
    QString cells(const QRect& box = {0, 0, 5, 3}) const {
        const canvas::DraftData sketch{bytes(), page().board().surface()};
        QStringList rows;
        for (int y = box.top(); y <= box.bottom(); ++y) {
            rows << QString();
            for (int x = box.left(); x <= box.right(); ++x)
                rows.last() += sketch.at({x, y}) ? QString::number(sketch.at({x, y}), 16) : ".";
        }
        return rows.join(' ');
    }

    /// A cart with such rows.
    static cart::Cart cartWith(Surface surface, const QString& rows, QPoint corner = {}, cart::Cart cart = {}) {
        canvas::DraftData sketch{cart.data, surface};
        QPoint cell = corner;
        for (const QChar digit : rows) {
            if (digit != ' ')
                sketch.set(cell, QString(digit).toInt(nullptr, 16));
            cell = digit == ' ' ? QPoint(corner.x(), cell.y() + 1) : cell + QPoint(1, 0);
        }
        cart.data = sketch.data;
        return cart;
    }

    /// What the canvas shows in the middle of a cell.
    QRgb seenAt(QPoint cell) const {
        const canvas::View& view = page().view();
        return page().view().grab().toImage().pixel(
                   (view.place(QRect(cell, cell)).center() * view.devicePixelRatio()).toPoint()) &
               0xffffff;
    }

    /// Handles the next dialog that is neither a message nor a choice of file.
    std::function<void(QWidget*)> m_fillIn;

private:
    std::map<QAction*, bool> m_firstStates;
};
