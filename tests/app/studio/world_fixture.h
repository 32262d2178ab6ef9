#pragma once

#include "asset_fixture.h"
#include "world/level_page.h"
#include "world/world_view.h"

#include <QDoubleSpinBox>
#include <QTreeWidget>

/// A studio with a cart that has a world, which was made in the window.
class WorldFixture : public AssetFixture {
protected:
    /// Its top row of pixels shows the tiles of the level's, and the next one the first entity's x and the level's
    /// number. The arrows move that entity.
    static constexpr const char* showsLevel =
        "level=world(1)\nfunction _update() for e in all(level.entities) do if (btn(1)) e.x+=2\nend end\n"
        "function _draw() cls() map() for x=0,15 do pset(x,0,mget(x,0)) end\n"
        "for e in all(level.entities) do pset(0,1,e.x/8) end pset(1,1,level.number) end";

    /// With tile 7 and the pencil in hand.
    void openWorld(const std::string& code = showsLevel) {
        openGame(code);
        willName("world");
        run("asset.newWorld");
        QCOMPARE(page().board().surface(), Surface::Level);

        page().picker().pick({7, 0, 1, 1});
        page().setFocus();
        keys("B");
    }

    world::OpenWorld& opened() const { return art().levels().openWorld(); }
    const assets::Level& level() const { return *opened().level(); }
    world::WorldView& worldView() const { return art().levels().worldView(); }

    /// As cells() does.
    QString tiles(const std::string& layer = "ground", int width = 5, int height = 1) const {
        QStringList rows;
        for (int y = 0; y < height && level().layer(layer); ++y) {
            rows << QString();
            for (int x = 0; x < width; ++x) {
                const int tile = level().layer(layer)->tiles.at(x, y);
                rows.last() += tile ? QString::number(tile, 16) : ".";
            }
        }
        return rows.join(' ');
    }

    /// Such as "player 8,16".
    QString entities() const {
        QStringList all;
        for (const assets::Entity& entity : level().entities)
            all << QString("%1 %2,%3").arg(entity.kind.c_str()).arg(entity.box.x).arg(entity.box.y);
        return all.join("; ");
    }

    /// In the next dialog. A tab goes on to the next field, and a line end accepts.
    void willType(const QString& text) {
        m_fillIn = [text](QWidget*) { type(text); };
    }
    static void type(const QString& text) {
        for (const QChar letter : text) {
            if (letter == '\t' || letter == '\n')
                QTest::keyClick(QApplication::focusWidget(), letter == '\t' ? Qt::Key_Tab : Qt::Key_Return);
            else
                QTest::keyClicks(QApplication::focusWidget(), letter);
        }
    }

    void addLevel(const QString& typed) {
        willType(typed + '\n');
        keys("Shift+N");
        backToPage();
    }
    void backToPage() {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        page().setFocus();
    }
    void placeKind(int kind, QPoint cell) {
        if (!opened().isOnEntities())
            keys("T");
        keys("Esc Esc");
        clickRow(named<QListWidget>("Kinds of entity"), kind);
        tap(cell.x(), cell.y());
        keys("Esc");
    }
    /// Of a pixel of the world, in the window.
    QPoint inWorldView(QPoint pixel) const {
        return inWindow(&worldView(), worldView().place(QRectF(pixel, QSizeF())).topLeft());
    }
};
