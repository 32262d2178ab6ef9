#pragma once

#include "code/model/code_model.h"
#include "player/game_view.h"
#include "studio_fixture.h"

#include <QAction>
#include <QLabel>
#include <QStatusBar>
#include <QTreeWidget>

/// A studio that plays a game of one cart, and is asked about its past.
class PastFixture : public StudioFixture {
protected:
    using State = player::State;

    const player::Player& player() const { return m_window->player(); }
    replay::Tick now() const { return player().progress().now; }
    int pixel(int x, int y = 0) const { return player().frame() ? player().frame()->picture[y * 128 + x] : -1; }
    code::CodePane& pane() const { return *part<code::CodePane>(); }
    int cursorLine() const { return pane().cursorPosition().line; }
    QString notice() const { return m_window->statusBar()->currentMessage(); }
    void key(Qt::Key key) { press(key, Qt::NoModifier); }
    void run(const char* id) const { part<QAction>(id)->trigger(); }

    void goTo(int line, int column = 1) const {
        pane().reveal({m_window->document().file(), 0, line, column});
        pane().setFocus();
    }
    void replace(const std::string& old, const std::string& text) const {
        m_window->document().editCode({{m_window->document().file(), code().find(old), old.size(), text}}, {});
    }

    void play(const std::string& code, replay::Tick ticks) {
        m_window->open(write("game.p8", code));
        press(Qt::Key_R);
        QTRY_VERIFY(now() >= ticks);
    }
    void pause() {
        key(Qt::Key_F5);
        QTRY_COMPARE(player().state(), State::Paused);
    }

    /// How often it ran, and its values.
    QString beside(int line) const {
        for (const auto& [position, mark] : editor()->model().marks().placed(code::LineMark::Kind::Run)) {
            if (position.line == line)
                return QString("%1: %2").arg(mark.runs).arg(mark.note);
        }
        return {};
    }

    /// Each with a bar between its columns.
    QStringList rows(const char* list) const {
        const auto* const view = part<QTreeWidget>(list);
        QStringList texts;
        for (int row = 0; row < view->topLevelItemCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < view->columnCount(); ++column)
                cells << view->topLevelItem(row)->text(column).trimmed();
            texts << cells.join('|');
        }
        return texts;
    }
    void clickRow(const char* list, int row) const {
        auto* view = part<QTreeWidget>(list);
        QVERIFY(view->isVisible() && row >= 0 && row < view->topLevelItemCount());
        view->scrollToItem(view->topLevelItem(row));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          QPoint(20, view->visualItemRect(view->topLevelItem(row)).center().y()));
    }
};
