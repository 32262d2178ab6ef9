#pragma once

#include "document/document.h"
#include "studio/shell/application.h"
#include "studio/sound/sound_pane.h"
#include "studio/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

namespace audio {

inline char* toString(const Note& note) {
    return qstrdup(qPrintable(QStringLiteral("pitch %1, instrument %2%3, volume %4, effect %5")
                                  .arg(note.pitch)
                                  .arg(note.custom ? "sfx " : "")
                                  .arg(note.waveform)
                                  .arg(note.volume)
                                  .arg(static_cast<int>(note.effect))));
}

} // namespace audio

/// A studio with a new cart open in the Sound workspace. Keys and clicks reach it through its window, as a user's do.
class SoundRig : public QObject {
protected:
    using Modifiers = Qt::KeyboardModifiers;
    using Numbers = QList<int>;

    /// A window is slow to make, so the tests share one, and each calls startAfresh().
    void launch() {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        studio::setUpApplication();
        m_folder.emplace();
        qputenv("XDG_CONFIG_HOME", path("config").toLocal8Bit());
        qputenv("XDG_DATA_HOME", path("data").toLocal8Bit());
        m_window = std::make_unique<studio::MainWindow>();
        document().reset();
        m_window->show();
    }
    void startAfresh() const {
        document().reset();
        for (const char* id : {"sound.loop", "sound.record", "sound.snap"})
            part<QAction>(id)->setChecked(false);
        part<QAction>("sound.follow")->setChecked(true);
        part<QAction>("music.tracker")->trigger();
        context().cursor.moveTo({});
        context().model.setBrush({});
        context().model.show(sound::Kind::Sfx, 0);
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        QCoreApplication::processEvents();
    }
    void quit() { m_window.reset(); }

    studio::MainWindow& window() const { return *m_window; }
    document::Document& document() const { return m_window->document(); }
    sound::SoundContext& context() const { return part<studio::SoundPane>()->context(); }
    QString path(const QString& name) const { return m_folder->filePath(name); }
    template <typename Part>
    Part* part(QAnyStringView name = {}) const {
        return m_window->findChild<Part*>(name);
    }

    audio::Bank bank() const { return audio::Bank(document().cart().data); }
    int steps() const { return document().history().index(); }
    /// Of the first rows; -1 for silence.
    Numbers pitches(int sfx, int count) const {
        Numbers found;
        for (const audio::Note& note : bank().rows(sfx))
            found << (note.volume > 0 ? note.pitch : -1);
        return found.first(count);
    }
    QString refusal() const {
        const auto* label = part<QLabel>("soundRefusal");
        return label->isVisible() ? label->text() : QString();
    }

    /// Opens another cart.
    void load(const sound::SoundModel::Change& change, const std::string& code = {}) const {
        audio::Bank data;
        change(data);
        cart::Cart cart;
        cart.data = data.data();
        cart.code = code;
        document().reset(cart);
    }
    static void putNotes(audio::Bank& bank, int sfx, const Numbers& pitches, int speed = 16) {
        audio::Rows rows{};
        for (int row = 0; row < pitches.size(); ++row)
            rows[row] = pitches[row] < 0 ? audio::Note() : audio::Note{.pitch = pitches[row], .volume = 5};
        bank.setRecord(sfx, audio::recordOf(rows, speed));
    }

    /// Keys and chords, separated by blanks.
    void press(const QString& keys) const {
        for (const QString& key : keys.split(' ')) {
            const QKeyCombination chord = QKeySequence(key)[0];
            QTest::keyClick(m_window->windowHandle(), chord.key(), chord.keyboardModifiers());
        }
    }
    void drag(QWidget* widget, const QList<QPoint>& points, Modifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton) const {
        QVERIFY(widget->isVisible());
        QWindow* handle = widget->window()->windowHandle();
        const auto place = [widget](QPoint point) { return widget->mapTo(widget->window(), point); };
        QTest::mousePress(handle, button, modifiers, place(points.front()));
        for (const QPoint point : points.sliced(1))
            QTest::mouseEvent(QTest::MouseMove, handle, Qt::NoButton, modifiers, place(point));
        QTest::mouseRelease(handle, button, modifiers, place(points.back()));
    }
    void click(QWidget* widget, Modifiers modifiers = {}) const {
        // Lets layouts catch up with what was shown or hidden.
        QCoreApplication::processEvents();
        drag(widget, {widget->rect().center()}, modifiers);
    }
    void click(QAnyStringView name, Modifiers modifiers = {}) const { click(part<QWidget>(name), modifiers); }
    void doubleClick(QWidget* widget, QPoint point) const {
        QTest::mouseDClick(m_window->windowHandle(), Qt::LeftButton, {}, widget->mapTo(m_window.get(), point));
    }
    /// The button in the editor that stands for an action.
    void clickAction(const QString& id) const {
        for (QObject* holder : part<QAction>(id)->associatedObjects()) {
            if (auto* button = qobject_cast<QAbstractButton*>(holder))
                return click(button);
        }
        QFAIL(qPrintable("No button for " + id));
    }
    void enter(QAnyStringView name, const QString& text) const {
        auto* box = part<QWidget>(name);
        drag(box, {QPoint(10, box->height() / 2)});
        QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(box, text);
        QTest::keyClick(box, Qt::Key_Return);
    }
    /// Clicks a button whose menu then stays open until `use` has closed it.
    void inMenu(QAnyStringView name, const std::function<void(QMenu*)>& use) const {
        QTimer waiting;
        connect(&waiting, &QTimer::timeout, [&] {
            if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
                waiting.stop();
                use(menu);
                menu->close();
            }
        });
        waiting.start(5);
        QTest::mouseClick(part<QWidget>(name), Qt::LeftButton);
        QTRY_VERIFY(!waiting.isActive());
    }
    static void choose(QMenu* menu, const QString& text) {
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(text))
                return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
        QFAIL(qPrintable("No entry " + text));
    }

private:
    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<studio::MainWindow> m_window;
};
