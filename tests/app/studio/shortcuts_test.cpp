#include "studio_fixture.h"

#include "studio/keys/keys_dialog.h"

#include <QPushButton>

class ShortcutsTest : public StudioFixture {
    Q_OBJECT

    QAction* action(const char* id) const { return part<QAction>(id); }
    studio::KeyMap* keys() const { return part<studio::KeyMap>(); }
    QWidget* dialog() const { return part<studio::KeysDialog>(); }

    void restart() {
        launch();
        m_window->open(write("a.p8", "x=1"));
    }

    void runCommand(const QString& name) {
        press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QApplication::activePopupWidget());
        auto* field = QApplication::activePopupWidget()->findChild<QLineEdit*>();
        QTest::keyClicks(field, name);
        QTest::keyClick(field, Qt::Key_Return);
    }

    void openDialog() {
        runCommand("keyboard short");
        QTRY_VERIFY(dialog());
        QVERIFY(QTest::qWaitForWindowActive(dialog()));
    }

    void click(const QString& text) const {
        for (QPushButton* button : dialog()->findChildren<QPushButton*>()) {
            if (button->text().remove('&') == text)
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        QFAIL(qPrintable("There is no button " + text));
    }

    QStringList clashes() const {
        QStringList found;
        for (const QAction* one : keys()->actions()) {
            for (const QKeySequence& key : one->shortcuts()) {
                for (const QAction* other : keys()->rivals(one, key))
                    found << key.toString() + ' ' + one->objectName() + ' ' + other->objectName();
            }
        }
        return found;
    }

private slots:
    void init() {
        m_answering.stop();
        begin();
        m_window->open(write("a.p8", "x=1"));
    }

    void cleanup() { end(); }

    void thePaletteRunsACommandInItsOwnWorkspaceAndRemembersIt() {
        m_window->workspace().setMode(studio::Mode::Art);
        m_window->workspace().setFocus();
        runCommand("code dupl lines");
        QTRY_COMPARE(code(), "x=1\nx=1");
        QCOMPARE(m_window->workspace().mode(), studio::Mode::Code);
        runCommand("");
        QTRY_COMPARE(code(), "x=1\nx=1\nx=1");
    }

    void noTwoActionsClashInEitherPreset() {
        QVERIFY2(clashes().isEmpty(), qPrintable(clashes().join("; ")));
        QList<QAction*> bound = keys()->actions();
        bound.removeIf([](const QAction* one) { return one->shortcuts().isEmpty(); });
        keys()->setPreset(studio::KeyMap::Preset::Pico8);
        QVERIFY2(clashes().isEmpty(), qPrintable(clashes().join("; ")));
        for (const QAction* one : bound)
            QVERIFY2(!one->shortcuts().isEmpty(), qPrintable(one->objectName() + " lost its key"));
    }

    void thePico8PresetHasItsKeysAndIsKept() {
        openDialog();
        click("PICO-8");
        click("Close");
        restart();
        press(Qt::Key_D);
        press(Qt::Key_E);
        QTest::keyClick(editor(), Qt::Key_H, Qt::ShiftModifier);
        press(Qt::Key_W);
        QTest::keyClicks(editor(), "z");
        QCOMPARE(code(), "x=1\nzx=1♥");
        press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(m_window->workspace().mode(), studio::Mode::Art);
    }

    void aNewKeyIsTakenFromItsOwnerAndKept() {
        openDialog();
        QTest::keyClicks(dialog()->findChild<QLineEdit*>(), "duplicate lines");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_R, Qt::ControlModifier);
        click("Assign");
        click("Close");
        restart();
        press(Qt::Key_R);
        QCOMPARE(code(), "x=1\nx=1");
        QVERIFY(action("code.duplicate")->toolTip().endsWith("(Ctrl+R)"));
        QVERIFY(!action("game.run")->toolTip().contains("Ctrl+R"));

        openDialog();
        click("Reset All");
        QCOMPARE(action("game.run")->shortcut(), QKeySequence("Ctrl+R"));
        QCOMPARE(action("game.run")->toolTip().count("Ctrl+R"), 1);
    }

    void aRemovedKeyStaysAwayAndNonsenseInTheSettingsIsNoKey() {
        keys()->setKeys(action("code.comment"), {});
        keys()->setKeys(action("code.indent"), {QKeySequence("Ctrl+Alt+Shift+,")});
        m_window.reset();
        QSettings(studio::settingsFile(), QSettings::IniFormat).setValue("shortcuts/code.format", "Hyper+Banana");
        restart();
        QVERIFY(action("code.comment")->shortcuts().isEmpty() && action("code.format")->shortcuts().isEmpty());
        QCOMPARE(action("code.indent")->shortcut(), QKeySequence("Ctrl+Alt+Shift+,"));
    }
};

QTEST_MAIN(ShortcutsTest)
#include "shortcuts_test.moc"
