#include "cart/p8scii.h"
#include "code/code_actions.h"
#include "code/code_pane.h"
#include "code/tab_editor.h"
#include "common/action_registry.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"

#include <QApplication>
#include <QClipboard>
#include <QGlyphRun>
#include <QRandomGenerator>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>

namespace {

void press(int key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(QApplication::focusWidget(), static_cast<Qt::Key>(key), modifiers);
}

void type(const QString& text) {
    for (const QChar letter : text) {
        if (letter == '\n')
            press(Qt::Key_Return);
        else
            QTest::keyClicks(QApplication::focusWidget(), letter);
    }
}

} // namespace

class CodePaneTest : public QObject {
    Q_OBJECT

    document::Document m_document;
    std::unique_ptr<code::CodePane> m_pane;

    const std::string& code() const { return m_document.cart().code; }
    QTabBar* tabs() const { return m_pane->findChild<QTabBar*>(); }

    void open(const std::string& code) {
        cart::Cart cart;
        cart.code = code;
        m_document.reset(cart);
        m_pane->setFocus();
    }

private slots:
    void initTestCase() {
        common::installGlyphFont();
        m_pane = std::make_unique<code::CodePane>(m_document);
        common::ActionRegistry actions(m_pane.get());
        code::registerActions(*m_pane, actions);
        m_pane->resize(640, 400);
        m_pane->show();
        QVERIFY(QTest::qWaitForWindowActive(m_pane.get()));
    }

    void cleanupTestCase() { m_pane.reset(); }

    void anEditKeepsTheSpellingAroundIt() {
        // An arrow with and without U+FE0F, a byte that is no UTF-8, a no-break space, U+2028, CR, NUL and an emoji.
        const std::string odd = std::string("⬅️\u2b05\x8b\u00a0\u2028\r") + '\0' + "😀é";
        open(odd);
        type("a");
        press(Qt::Key_End);
        type("z");
        QCOMPARE(code(), "a" + odd + "z");
        press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(code(), "-- a" + odd + "z");

        open(odd);
        press(Qt::Key_Delete);
        QCOMPARE(code(), odd.substr(std::string("⬅️").size()));
    }

    void randomEditsStayInStepAndAllUndo() {
        const std::string original = "a⬅️\u2b05\x8b\u00a0😀\n-->8\n-->8\n\tb★\n-->8";
        open(original);
        QRandomGenerator random(1);
        const std::array keys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,  Qt::Key_Down, Qt::Key_Backspace,
                              Qt::Key_Delete, Qt::Key_Return, Qt::Key_Tab, Qt::Key_A,    Qt::Key_Backtab};
        for (int step = 0; step < 1500; ++step) {
            switch (random.bounded(16)) {
            case 0: press(Qt::Key_PageDown, Qt::ControlModifier); break;
            case 1: press(Qt::Key_Left, Qt::ShiftModifier); break;
            case 2: press(Qt::Key_B, Qt::ControlModifier); break;
            case 3: m_document.history().undo(); break;
            case 4: type(step % 8 == 0 ? "\n-->8" : "end"); break;
            default: press(keys[random.bounded(static_cast<int>(keys.size()))]);
            }
            const std::string shown = common::fromShown(m_pane->editor()->toPlainText());
            QVERIFY(cart::toP8scii(code()).find(cart::toP8scii(shown)) != std::string::npos);
        }
        QVERIFY(code() != original);
        m_document.history().setIndex(0);
        QCOMPARE(code(), original);
    }

    void blocksIndentThemselves() {
        open("");
        type("function f()\nif a then\nb()\nelse\nif (c) d()\nend\nend");
        QCOMPARE(code(), "function f()\n\tif a then\n\t\tb()\n\telse\n\t\tif (c) d()\n\tend\nend");
    }

    void linesIndentAsTheCartDoes() {
        open("do\n a\nend");
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_Tab);
        QCOMPARE(code(), " do\n  a\n end");
        press(Qt::Key_Backtab, Qt::ShiftModifier);
        press(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(code(), "-- do\n--  a\n-- end");
        press(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(code(), "do\n a\nend");
    }

    void tabsAreAddedNamedAndShownByUndo() {
        open("-- one & only");
        press(Qt::Key_T, Qt::ControlModifier);
        type("--two");
        QCOMPARE(code(), "-- one & only\n-->8\n--two");
        QCOMPARE(tabs()->tabText(0), "one && only");
        QCOMPARE(tabs()->tabText(1), "two");
        QTest::mouseClick(tabs(), Qt::LeftButton, {}, tabs()->tabRect(0).center());
        QCOMPARE(m_pane->currentTab(), 0);
        m_document.history().undo();
        QCOMPARE(m_pane->currentTab(), 1);
        QTest::mouseClick(tabs()->tabButton(1, QTabBar::RightSide), Qt::LeftButton);
        QCOMPARE(code(), "-- one & only");
        QCOMPARE(tabs()->count(), 1);
    }

    void aTabWithNoLineCanBeTypedIn() {
        open("-->8\n-->8");
        for (const char* text : {"ab", "cd", "ef"}) {
            type(text);
            press(Qt::Key_PageDown, Qt::ControlModifier);
        }
        QCOMPARE(code(), "ab\n-->8\ncd\n-->8\nef");
    }

    void glyphsArePickedCopiedAndPasted() {
        open("");
        press(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_O, Qt::ShiftModifier);
        QCOMPARE(code(), "🅾️");
        QTRY_VERIFY(m_pane->editor()->hasFocus());
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "🅾️");
        QApplication::clipboard()->setText("❎\r\n𝘢");
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(code(), "❎\nA");
    }

    void glyphsComeFromOurFontAndCodeIsColoured() {
        open("❎ end");
        const QTextLayout* layout = m_pane->editor()->document()->firstBlock().layout();
        QTRY_VERIFY(layout->formats().size() >= 2 && layout->lineCount() > 0);
        QCOMPARE(layout->glyphRuns(0, 1).value(0).rawFont().familyName(), "Cartwright Glyphs");
        QVERIFY(layout->formats().front().format.foreground() != layout->formats().back().format.foreground());
    }

    void findGoesThroughTheTabs() {
        open("cat\n-->8\nx=1\nCAT");
        press(Qt::Key_F, Qt::ControlModifier);
        type("cat\n");
        QCOMPARE(m_pane->currentTab(), 1);
        QCOMPARE(m_pane->editor()->textCursor().selectedText(), "CAT");
        press(Qt::Key_Return);
        press(Qt::Key_Escape);
        type("dog");
        QCOMPARE(code(), "dog\n-->8\nx=1\nCAT");
    }

    void anErrorMarkFollowsItsLineUntilThatIsEdited() {
        open("a\n★b");
        m_pane->markError({"", 0, 2, 2}, "wrong");
        QCOMPARE(m_pane->editor()->cursorOffset(), code().find('b'));
        press(Qt::Key_Up);
        type("\n");
        QCOMPARE(m_pane->editor()->errorLine(), 3);
        press(Qt::Key_Down);
        type("c");
        QCOMPARE(m_pane->editor()->errorLine(), 0);
    }
};

QTEST_MAIN(CodePaneTest)
#include "code_pane_test.moc"
