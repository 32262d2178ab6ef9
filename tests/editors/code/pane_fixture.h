#pragma once

#include "cart/files/files.h"
#include "code/model/code_model.h"
#include "code/pane/code_actions.h"
#include "code/pane/code_pane.h"
#include "code/popups/item_list.h"
#include "code/view/tab_editor.h"
#include "common/action_registry.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "document/paths.h"

#include <QLabel>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>

/// A code pane in a window of its own, and the means to work it as a user does.
class PaneFixture {
public:
    void showPane() {
        common::installGlyphFont();
        pane = std::make_unique<code::CodePane>(document);
        common::ActionRegistry actions(pane.get());
        code::registerActions(*pane, actions);
        pane->resize(800, 500);
        pane->show();
        QVERIFY(QTest::qWaitForWindowActive(pane.get()));
    }

    /// A "|" in `text` stands for the cursor.
    void open(std::string text) {
        const size_t cursor = text.find('|');
        cart::Cart cart;
        cart.code = cursor == std::string::npos ? text : text.erase(cursor, 1);
        document.reset(cart);
        pane->setFocus();
        if (cursor != std::string::npos)
            pane->select({document.file(), cursor, cursor});
    }

    /// Opens a cart from a folder of its own, which holds `files` too.
    void openWith(const std::string& text, const std::map<std::string, std::string>& files) {
        folder = std::make_unique<QTemporaryDir>();
        for (const auto& [name, content] : files)
            cart::writeAtomically(pathOf(name), content);
        cart::writeAtomically(pathOf("game.p8"), asCart(text));
        document.open(folder->filePath("game.p8"));
        pane->setFocus();
        waitForChecks();
    }

    static std::string asCart(const std::string& text) {
        return "pico-8 cartridge\nversion 43\n__lua__\n" + text + "\n";
    }
    std::filesystem::path pathOf(const std::string& name) const { return document::nativePath(folder->path()) / name; }
    const std::string& code() const { return document.cart().code; }
    /// The cart's code, with a "|" at the cursor.
    std::string marked() const { return std::string(code()).insert(editor()->cursorOffset(), "|"); }
    code::TabEditor* editor() const { return pane->editor(); }
    QTabBar* tabs() const { return pane->findChild<QTabBar*>(); }
    void trigger(const char* id) const { pane->findChild<QAction*>(id)->trigger(); }

    /// Waits for the analysis, and for what follows from it.
    void waitForChecks() const {
        QTRY_VERIFY(pane->model().isChecked());
        QCoreApplication::processEvents();
    }

    /// The middle of a character of the shown page, in the editor's viewport.
    QPoint pointOf(const QString& text, int index = 0) const {
        QTextCursor cursor(editor()->document());
        cursor.setPosition(static_cast<int>(editor()->toPlainText().indexOf(text)) + index);
        return editor()->cursorRect(cursor).center() + QPoint(3, 0);
    }

    /// While one window gives it to another, none has it.
    static QWidget* keyboard() {
        if (!QTest::qWaitFor([] { return QApplication::activePopupWidget() || QApplication::focusWidget(); }))
            return nullptr;
        QWidget* popup = QApplication::activePopupWidget();
        return !popup ? QApplication::focusWidget() : popup->focusWidget() ? popup->focusWidget() : popup;
    }

    static void press(int key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(keyboard(), static_cast<Qt::Key>(key), modifiers);
    }

    static void type(const QString& text) {
        for (const QChar letter : text) {
            if (letter == '\n')
                press(Qt::Key_Return);
            else
                QTest::keyClicks(keyboard(), letter);
        }
    }

    /// Types into the pop-up that is open and presses Enter.
    void answer(const QString& text) const {
        QVERIFY(QApplication::activePopupWidget());
        type(text + '\n');
        QTRY_VERIFY(editor()->hasFocus());
        QCoreApplication::processEvents();
    }

    /// Presses the left button at the first point, moves through the others, and lets go.
    static void drag(QWidget* widget, const QList<QPoint>& points, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(widget, Qt::LeftButton, modifiers, points.front());
        for (const QPoint point : points.sliced(1))
            dragTo(widget, point, modifiers);
        QTest::mouseRelease(widget, Qt::LeftButton, modifiers, points.back());
    }

    static void dragTo(QWidget* widget, QPoint point, Qt::KeyboardModifiers modifiers) {
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(widget, &move);
    }

    static QStringList texts(const code::ItemList* list) {
        QStringList all;
        for (const code::Item& item : list->items())
            all << item.text;
        return all;
    }

    /// What a card says; empty while it is hidden.
    QString card(const char* name) const {
        const auto* label = pane->findChild<QLabel*>(name);
        QTextDocument text;
        text.setHtml(label->text());
        return label->isVisible() ? text.toPlainText() : QString();
    }

    QStringList completions() const {
        waitForChecks();
        const auto* frame = pane->findChild<QFrame*>("completions");
        return frame->isVisible() ? texts(frame->findChild<code::ItemList*>()) : QStringList();
    }

    QString hoverAt(QPoint point) const {
        QHelpEvent rest(QEvent::ToolTip, point, editor()->viewport()->mapToGlobal(point));
        QApplication::sendEvent(editor()->viewport(), &rest);
        return card("hover");
    }

    QString hover(const QString& text, int index = 0) const { return hoverAt(pointOf(text, index)); }

    static void click(code::ItemList& list, int row) {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(row, 0)).center());
    }

    std::unique_ptr<QTemporaryDir> folder;
    document::Project project;
    document::Document document{project};
    std::unique_ptr<code::CodePane> pane;
};

inline constexpr Qt::KeyboardModifiers ctrl = Qt::ControlModifier, shift = Qt::ShiftModifier, alt = Qt::AltModifier;
