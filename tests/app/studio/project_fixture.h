#pragma once

#include "panels/project/project_tree.h"
#include "player/game_panel.h"
#include "studio_fixture.h"

#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QStatusBar>
#include <QTabBar>

/// A studio and a game of two carts with a shared include, in the folder "game". After a moment the first cart loads
/// the second. The first pixel has the include's colour, the second tells the cart, and the third is its first sprite
/// pixel.
class ProjectFixture : public StudioFixture {
protected:
    using Kind = projecttree::TreeRow::Kind;

    static constexpr const char* shared =
        "function colour()\n return 8\nend\n"
        "function show(cart)\n cls() pset(0,0,colour()) pset(1,0,cart) pset(2,0,sget(0,0))\nend\n";
    static constexpr const char* mainCode =
        "#include shared.lua\nfunction _update() if (t()>.3) load('level.p8')\nend\n"
        "function _draw() show(1) end";
    static constexpr const char* levelCode = "#include shared.lua\nfunction _draw()\n show(2)\nend";

    void writeGame() const {
        put("shared.lua", shared);
        write("game/main.p8", mainCode);
        write("game/level.p8", levelCode);
    }
    void openGame(const QString& cart = "main.p8") {
        m_window->open(path("game/" + cart));
        QTRY_VERIFY(tree()->isVisible() && tree()->topLevelItemCount() > 0);
    }

    void put(const QString& name, const std::string& text) const {
        QFileInfo(path("game/" + name)).dir().mkpath(".");
        cart::writeAtomically(document::nativePath(path("game/" + name)), text);
    }
    std::string get(const QString& name) const {
        const std::filesystem::path file = document::nativePath(path("game/" + name));
        return cart::codeIn(cart::readFile(file), file);
    }
    static bool holds(std::string_view text, std::string_view part) {
        return text.find(part) != std::string_view::npos;
    }
    bool has(const QString& name) const { return QFile::exists(path("game/" + name)); }

    document::Document& document() const { return m_window->document(); }
    document::Project& project() const { return document().project(); }
    code::CodePane& pane() const { return *part<code::CodePane>(); }
    projecttree::ProjectTree* tree() const { return part<projecttree::ProjectTree>(); }
    const player::Player& player() const { return m_window->player(); }
    int pixel(int x) const { return player().frame() ? player().frame()->picture[x] : -1; }
    QString status() const { return part<QLabel>("liveStatus")->text(); }
    std::string text(const std::string& file) const { return project().bufferNamed(file)->code(); }
    void run(const char* id) const { part<QAction>(id)->trigger(); }

    QStringList carts() const {
        QStringList names;
        for (const document::OpenCart* cart : project().carts())
            names << cart->name();
        return names;
    }
    QStringList tabs() const {
        QStringList titles;
        const QTabBar* const bar = pane().findChild<QTabBar*>();
        for (int tab = 0; tab < bar->count(); ++tab)
            titles << bar->tabText(tab);
        return titles;
    }

    void clickRow(Kind kind, const std::string& file, int tab = 0) const {
        QTRY_VERIFY2(tree()->itemOf(kind, file, tab), file.c_str());
        const QRect row = tree()->visualItemRect(tree()->itemOf(kind, file, tab));
        tree()->setFocus();
        QTest::mouseClick(tree()->viewport(), Qt::LeftButton, {}, row.center());
    }
    void unfold(const std::string& cart) const {
        clickRow(Kind::Cart, cart);
        QTest::keyClick(tree(), Qt::Key_Right);
    }

    /// Into the pop-up that is open, in place of what it has.
    static void answer(const QString& text) {
        QTRY_VERIFY(QApplication::activePopupWidget());
        QWidget* const field = QApplication::activePopupWidget()->findChild<QLineEdit*>();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    /// At the end of that line.
    void type(const std::string& file, int line, const QString& text) const {
        QVERIFY(pane().reveal({file, 0, line, 999}));
        pane().setFocus();
        QTest::keyClicks(editor(), text);
    }

    void playToLevel() {
        press(Qt::Key_R);
        QTRY_COMPARE(pixel(1), 2);
    }
};
