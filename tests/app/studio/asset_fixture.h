#pragma once

#include "art_fixture.h"
#include "asset/asset_page.h"
#include "assets/building/disk_build.h"
#include "player/player.h"

#include <QComboBox>
#include <QPushButton>

/// A studio with game.p8 open, in a folder of its own for each test.
class AssetFixture : public ArtFixture {
protected:
    /// `notes` are lines of the cart's own section. With any asset, the code comes after the #include line.
    void openGame(const std::string& code, const std::string& notes = {}) {
        const bool hasAssets = notes.find("asset.") != std::string::npos;
        write("game.p8",
              (hasAssets ? "#include game.assets.lua\n" : "") + code + "\n__meta:cartwright__\nversion 1\n" + notes);
        if (hasAssets)
            QVERIFY(assets::buildOnDisk(document::nativePath(path("game.p8")), {}).problems.empty());
        m_window->open(path("game.p8"));
        QTRY_VERIFY(!hasAssets || cartAssets().build().include);
    }

    /// Returns once the studio knows that another cart includes it too.
    void openGameSharing(const std::string& shared, const std::string& code, const std::string& notes = {}) {
        put("lib.lua", shared);
        write("other.p8", "#include lib.lua");
        openGame("#include lib.lua\n" + code, notes);
        document::Project& project = document().project();
        const document::Buffer& file = *project.bufferNamed("lib.lua");
        QTRY_VERIFY(project.hasOutsiders(file) || project.cartsUsing(file).size() > 1);
    }

    template <typename Part>
    Part* onAssets(const QString& name) const {
        return art().assets().findChild<Part*>(name);
    }
    document::CartAssets& cartAssets() const { return document().openCart().assets(); }
    std::string get(const QString& name) const { return cart::readFile(document::nativePath(path(name))); }
    bool has(const QString& name) const { return QFile::exists(path(name)); }
    int pixel(int x, int y = 0) const {
        return m_window->player().frame() ? m_window->player().frame()->picture[y * 128 + x] : -1;
    }
    QString problem() const {
        const auto* const label = onAssets<QLabel>("assetProblem");
        return label->isVisible() ? label->text() : QString();
    }
    /// Whether the files alone give the game as it is in the studio.
    bool isBuiltOnDisk(const QString& cart = "game.p8") const {
        const assets::DiskBuild check = assets::buildOnDisk(document::nativePath(path(cart)), {.onlyChecks = true});
        return check.changed.empty() && check.problems.empty();
    }

    void play() {
        run("game.run");
        QTRY_VERIFY(m_window->player().progress().now > 20);
        page().setFocus();
    }
    void choose(const QString& name, int index) const {
        auto* box = named<QComboBox>(name, m_window.get());
        for (QComboBox* other : m_window->findChildren<QComboBox*>())
            box = other->accessibleName() == name && other->isVisible() ? other : box;
        while (box->currentIndex() != index) {
            const int before = box->currentIndex();
            QTest::keyClick(box, before < index ? Qt::Key_Down : Qt::Key_Up);
            QVERIFY(box->currentIndex() != before);
        }
    }
    /// Answers the dialog that asks for an asset's name.
    void willName(const QString& name) {
        m_fillIn = [name](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), name);
            QTest::keyClick(dialog, Qt::Key_Return);
        };
    }
};
