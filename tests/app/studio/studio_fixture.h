#pragma once

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "code/pane/code_pane.h"
#include "code/view/tab_editor.h"
#include "document/paths.h"
#include "panels/console/console_panel.h"
#include "studio/shell/application.h"
#include "studio/window/main_window.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QTemporaryDir>
#include <QTest>

/// The whole studio with folders of its own. A test calls begin() from init(), and end() from cleanup().
class StudioFixture : public QObject {
protected:
    StudioFixture() {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        studio::setUpApplication();
        connect(&m_answering, &QTimer::timeout, this, &StudioFixture::answerDialog);
        m_answering.start(20);
    }

    void begin() {
        m_folder = std::make_unique<QTemporaryDir>();
        qputenv("XDG_CONFIG_HOME", path("config").toLocal8Bit());
        qputenv("XDG_DATA_HOME", path("data").toLocal8Bit());
        m_asked.clear();
        launch();
    }

    void end() {
        m_window.reset();
        QCOMPARE(std::exchange(m_answers, {}), QStringList());
    }

    template <typename Part>
    Part* part(const QString& name = {}) const {
        return m_window->findChild<Part*>(name);
    }
    const std::string& code() const { return m_window->document().cart().code; }
    code::TabEditor* editor() const { return part<code::CodePane>()->editor(); }
    QString console() const { return part<panels::ConsolePanel>()->toPlainText(); }
    QString path(const QString& name) const { return m_folder->filePath(name); }
    std::string codeIn(const QString& name) const { return cart::load(document::nativePath(path(name))).code; }

    QString write(const QString& name, const std::string& code, int version = cart::currentVersion) const {
        cart::writeAtomically(document::nativePath(path(name)),
                              "pico-8 cartridge\nversion " + std::to_string(version) + "\n__lua__\n" + code + "\n");
        return path(name);
    }

    void launch() {
        m_window.reset();
        m_window = std::make_unique<studio::MainWindow>();
        if (m_window->isMaximized()) {
            m_window->setWindowState(Qt::WindowNoState);
            m_window->resize(1360, 800);
        }
        m_window->show();
        // A question at the start, answered before the window manager has dealt with it, can leave nothing active.
        if (!QTest::qWaitForWindowActive(m_window.get(), 1000))
            m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier) {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        QTest::keyClick(m_window->windowHandle(), key, modifiers);
    }

    void clickInConsole(const QString& text) const {
        auto* panel = part<panels::ConsolePanel>();
        QTRY_VERIFY2(console().contains(text), qPrintable(console()));
        studio::Workspace::reveal(panel);
        panel->moveCursor(QTextCursor::Start);
        panel->find(text);
        QTest::keyClick(panel, Qt::Key_Return);
    }

    void answerDialog() {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog || dialog == m_driven)
            return;
        // Until it has the keyboard, which takes a while on a busy machine, Enter may do nothing.
        if (QApplication::activeWindow() != dialog)
            return dialog->activateWindow();
        if (m_drive && !qobject_cast<QMessageBox*>(dialog)) {
            m_driven = dialog;
            std::exchange(m_drive, nullptr)(dialog);
            return;
        }
        const QString answer = m_answers.isEmpty() ? QString() : m_answers.takeFirst();
        if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
            m_asked += box->text();
            for (QAbstractButton* button : box->buttons()) {
                if (button->text().remove('&') == answer) {
                    QTest::mouseClick(button, Qt::LeftButton);
                    return;
                }
            }
        } else if (auto* field = dialog->findChild<QLineEdit*>(); field && !answer.isEmpty()) {
            field->setText(field->objectName() == "fileNameEdit" ? path(answer) : answer);
            QTest::keyClick(field, Qt::Key_Return);
            return;
        }
        dialog->close();
        QFAIL(qPrintable("An unexpected dialog: " + m_asked));
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<studio::MainWindow> m_window;
    /// For the dialogs to come: the button to click in a message, or the name to enter.
    QStringList m_answers;
    /// Works the next dialog that is not a message.
    std::function<void(QWidget*)> m_drive;
    QPointer<QWidget> m_driven;
    QString m_asked;
    QTimer m_answering;
};
