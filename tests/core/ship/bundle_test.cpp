#include "bundle/exported_game.h"
#include "console/default_keys.h"

#include <QTest>

#include <rapidcheck.h>

namespace {

using Kept = std::map<std::string, std::string>;

class TestHost final : public bundle::BundleHost {
public:
    TestHost(bundle::Bundle game, Kept& kept) : BundleHost(std::move(game)), m_kept(kept) {}

    QString printed, warned;

    void print(std::string_view text) override { printed += QString::fromUtf8(text).replace('\n', ' '); }
    void warn(const cart::Message& message) override { warned = QString::fromStdString(message.text()); }
    void setClipboard(std::string_view) override {}
    void setTitle(std::string_view) override {}
    vm::CivilTime now(bool) override { return {}; }

protected:
    std::optional<std::string> recall(const std::string& key) override {
        return m_kept.contains(key) ? std::optional(m_kept[key]) : std::nullopt;
    }
    void keep(const std::string& key, std::string_view bytes) override { m_kept[key] = bytes; }

private:
    Kept& m_kept;
};

bundle::Bundle gameOf(const std::string& code) {
    return {"Game", {}, {{"a.p8", {}, code}}};
}

QString outputOf(const bundle::Bundle& bundle, Kept& kept) {
    TestHost host(bundle, kept);
    bundle::ExportedGame game(host, 0);
    for (int tick = 0; tick < 20; ++tick)
        game.tick();
    return (host.printed + host.warned).trimmed();
}

} // namespace

class BundleTest : public QObject {
    Q_OBJECT

private slots:
    void unpacksFromTheEndOfAnyProgram() {
        QVERIFY(
            rc::check([](const std::string& program, const std::string& title, const std::vector<std::string>& codes) {
                bundle::Bundle game = gameOf("");
                game.title = title;
                game.icon[5] = 9;
                for (const std::string& code : codes)
                    game.carts.push_back({code + ".p8", cart::blankData(), code});
                RC_ASSERT(bundle::unpack(program + bundle::pack(game)) == game);
            }));
    }

    void refusesWhatWasCutShort() {
        const std::string bytes = bundle::pack(gameOf("x=1"));
        QVERIFY(!bundle::unpack(""));
        QVERIFY(!bundle::unpack(bytes.substr(1)));
        QVERIFY(!bundle::unpack(bytes.substr(0, bytes.size() - 1)));
        QVERIFY(!bundle::unpack(bundle::pack({})));
    }

    void findsCartsAsTheStudioDoes() {
        bundle::Bundle game =
            gameOf(R"(foreach(ls(),printh) foreach(ls"more",printh) printh(load"c") load("./more/b",nil,"hi"))");
        game.carts.push_back({"more/b.p8.png", {}, "printh(stat(6))"});
        Kept kept;
        QVERIFY(outputOf(game, kept).startsWith("a.p8 more/ b.p8.png false hi There is no cart c."));

        game.carts = {
            {"a.p8", {}, "load'more/cave'"}, {"More/Cave.p8", {}, "load'#hop'"}, {"hop-3.p8.png", {}, "printh'hop'"}};
        QCOMPARE(outputOf(game, kept), "hop");
    }

    void aKeyboardCartGetsEveryKindOfKey() {
        Kept kept;
        TestHost host(gameOf("poke(0x5f2d,1) function _update60() while(stat(30))printh(ord(stat(31)))\nend"), kept);
        bundle::ExportedGame game(host, 0);
        game.tick();
        game.type("@aA");
        game.typeWithCtrl('z' - 'a');
        game.setKey(console::escapeKey, true);
        game.tick();
        QCOMPARE(host.printed, "64 97 128 217 27 ");
    }

    void savesAndStoredCartsLast() {
        const bundle::Bundle game = gameOf(R"(cartdata"me" dset(0,dget(0)+1) reload(1,1,1,"new")
            printh(dget(0)..peek(0)..peek(1)) poke(0,7,8) cstore(0,0,1) cstore(1,1,1,"new"))");
        Kept kept;
        QVERIFY(outputOf(game, kept).startsWith("100 There is no cart new."));
        QCOMPARE(outputOf(game, kept), "278");

        bundle::Bundle release = game;
        release.carts[0].data[0] = 5;
        QCOMPARE(outputOf(release, kept), "358");
    }

    void keysNeverLeadOutOfAFolder() {
        Kept kept;
        outputOf(gameOf(R"(printh("x","cdata/../../a.p8d.txt",true) printh("x","/etc/a",true) cstore(0,0,1,"../b"))"),
                 kept);
        QCOMPARE(kept.size(), 1U);
        QVERIFY(QRegularExpression(R"(^\d+\.cstore$)").match(kept.begin()->first.c_str()).hasMatch());
    }

    void runawayStoresAreCapped() {
        Kept kept;
        TestHost host(gameOf(""), kept);
        for (int number = 0; number < 200; ++number)
            host.storeCart(std::to_string(number), {});
        QCOMPARE(kept.size(), bundle::BundleHost::maxKeys);
        QVERIFY(host.warned.contains("128 files"));
    }

    void aTapBetweenFramesIsSeen() {
        for (const int before : {4, 5}) {
            Kept kept;
            TestHost host(gameOf("function _update() if (btnp(5)) printh'x'\nend"), kept);
            bundle::ExportedGame game(host, 0);
            for (int tick = 0; tick < 12; ++tick) {
                game.setKey(console::letterKey('x'), tick == before);
                game.setKey(console::letterKey('x'), false);
                game.tick();
            }
            QCOMPARE(host.printed, "x ");
        }
    }

    void anErrorIsOnTheScreenUntilARestart() {
        Kept kept;
        TestHost host(gameOf("cls(1) flip()\nflip() f()"), kept);
        bundle::ExportedGame game(host, 0);
        game.tick();
        const bundle::ExportedGame::Pixels clean = game.pixels();
        for (int tick = 0; tick < 10; ++tick)
            game.tick();
        QVERIFY2(host.warned.startsWith("error in a.p8\nline 2:"), qPrintable(host.warned));
        QVERIFY(game.pixels().front() != clean.front());
        QCOMPARE(game.pixels().back(), clean.back());
        game.restart();
        game.tick();
        QVERIFY(game.pixels() == clean);
    }
};

QTEST_GUILESS_MAIN(BundleTest)
#include "bundle_test.moc"
