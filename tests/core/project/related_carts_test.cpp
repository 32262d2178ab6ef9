#include "cart/model/error.h"
#include "folder_fixture.h"
#include "project/related_carts.h"
#include "system/test_system.h"

class RelatedCartsTest : public FolderFixture {
    Q_OBJECT

    QString gameOf(const std::string& cart) const {
        QStringList names;
        for (const std::string& name : project::findRelatedCarts(at(cart)).carts)
            names << QString::fromStdString(name);
        return names.join(' ');
    }

private slots:
    void init() { m_root.emplace(); }

    void findsWhatItNamesAndWhatNamesIt() {
        put("title.p8", "load'Menu'");
        put("menu.p8", "#include go.lua");
        put("go.lua", "function go(n) load('level'..n) end");
        put("level1.p8", "reload(0,0,9,'art.p8')");
        put("level2.p8", "run_text[[cls;0\nload;end.p8]]");
        put("art.p8", "");
        put("end.p8", "");
        put("other.p8", "print'menu' print'level' reload(0,0,9)");
        for (const char* cart : {"title.p8", "menu.p8", "level1.p8", "level2.p8", "art.p8", "end.p8"})
            QCOMPARE(gameOf(cart), "art.p8 end.p8 level1.p8 level2.p8 menu.p8 title.p8");
        QCOMPARE(gameOf("other.p8"), "other.p8");
    }

    void guessesOnlyWhereANameIsWorkedOut() {
        put("ui.p8", "");
        put("pic1.p8", "");
        put("a.p8", "mode='ui' reload(0,0,9,'pic'..n) reload(unpack(t))");
        QCOMPARE(gameOf("a.p8"), "a.p8 pic1.p8");
        put("a.p8", "mode='ui' load(mode)");
        QCOMPARE(gameOf("a.p8"), "a.p8 ui.p8");
    }

    void toolsThatShareTheGamesFilesBelongTogether() {
        put("foes.txt", "foes=1");
        put("game.p8", "#include foes.txt");
        put("edit1.p8", "#include foes.txt\nreload(0,0,9,'game.p8')");
        put("edit2.p8", "#include foes.txt\nreload(0,0,9,'game.p8')");
        put("sketch.p8", "#include foes.txt");
        QCOMPARE(gameOf("edit1.p8"), "edit1.p8 edit2.p8 game.p8");
        const project::RelatedCarts related = project::findRelatedCarts(at("game.p8"));
        QCOMPARE(related.outsiders.at(std::filesystem::canonical(at("foes.txt"))), std::set<std::string>{"sketch.p8"});
    }

    void fiveHundredCartsAreNotOneGame_data() {
        QTest::addColumn<QString>("found");
        QTest::newRow("print'cart7' load'cart'") << "cart1.p8";
        QTest::newRow("#include lib.lua") << "cart1.p8";
        QTest::newRow("reload(0,0,9,'font.p8')") << "cart1.p8 font.p8";
        QTest::newRow("#include lib.lua\nload'launcher'") << "cart1.p8 launcher.p8";
    }
    void fiveHundredCartsAreNotOneGame() {
        QFETCH(const QString, found);
        put("lib.lua", "x=1");
        put("font.p8", "");
        put("launcher.p8", "#include lib.lua\nload('cart'..n)");
        put("cart0.p8", QTest::currentDataTag());
        for (int number = 1; number < 500; ++number)
            std::filesystem::copy_file(at("cart0.p8"), at("cart" + std::to_string(number) + ".p8"));
        if (!found.contains("launcher"))
            std::filesystem::remove(at("launcher.p8"));
        QCOMPARE(gameOf("cart1.p8"), found);
        QCOMPARE(gameOf("font.p8"), "font.p8");
        QCOMPARE(project::findRelatedCarts(at("cart1.p8")).isCut, found.contains("launcher"));
    }

    void aLoadedCartInASubfolderFindsItsGame() {
        put("main.p8", "load'levels/one'");
        put("levels/one.p8", "load'main'");
        put("levels/sketch.p8", "");
        QCOMPARE(gameOf("levels/one.p8"), "levels/one.p8 main.p8");
        QCOMPARE(project::findRelatedCarts(at("levels/one.p8")).folder, at());
        QCOMPARE(project::findRelatedCarts(at("levels/sketch.p8")).folder, at("levels"));
    }

    void whatCannotBeReadOrLiesOutsideIsLeftOut() {
        put("a.p8", "load'broken' load'../outside' load'twin' reload(0,0,9,'photo')");
        cart::writeAtomically(at("broken.p8"), "no cart");
        cart::writeAtomically(at("photo.png"), "no cart");
        put("../outside.p8", "");
        if (test_system::tellsCasesApart(at())) {
            put("Twin.p8", "");
            put("TWIN.p8", "");
        }
        QCOMPARE(gameOf("a.p8"), "a.p8");
    }

    void aFolderOpensByItsLikeliestCart() {
        std::filesystem::create_directories(at());
        QVERIFY_THROWS_EXCEPTION(cart::Error, project::mainCartOf(at()));
        put("a.p8", "");
        put("b.p8", "");
        put("title.p8", "load'a' load'b'");
        QCOMPARE(project::mainCartOf(at()), at("title.p8"));
        put("game.p8", "");
        QCOMPARE(project::mainCartOf(at()), at("game.p8"));
        put("cartwright.json", R"({"start": "B.p8"})");
        QCOMPARE(project::mainCartOf(at()), at("b.p8"));
    }
};

QTEST_APPLESS_MAIN(RelatedCartsTest)
#include "related_carts_test.moc"
