#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "system/test_system.h"
#include "vm/hosts/folder_host.h"

#include <QTemporaryDir>
#include <QTest>

namespace fs = std::filesystem;
using namespace std::string_literals;
using Names = std::vector<std::string>;

namespace {

class TestHost : public vm::FolderHost {
public:
    using FolderHost::FolderHost;

    void print(std::string_view) override {}
    void warn(const cart::Message& message) override { warnings << QString::fromStdString(message.text()); }
    void setClipboard(std::string_view) override {}
    void setLabel(const cart::Picture&) override {}
    void setTitle(std::string_view) override {}

    QStringList warnings;
};

cart::Data dataWith(std::initializer_list<uint8_t> start) {
    cart::Data data = cart::blankData();
    std::ranges::copy(start, data.begin());
    return data;
}

class FolderHostTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;
    fs::path at(const std::string& name) const { return fs::path(m_root->path().toStdString()) / name; }
    TestHost newRun(const char* folder = "game") const { return {at(folder), at("data")}; }

    void putCart(const char* name, const char* code, std::initializer_list<uint8_t> start = {}) const {
        fs::create_directories(at(name).parent_path());
        cart::Cart cart;
        cart.code = code;
        cart.data = dataWith(start);
        cart::save(cart, at(name));
    }

private slots:
    void init() {
        m_root.emplace();
        putCart("game/a.p8", "x=1", {1, 2, 3});
    }

    void findsCartsWithoutTheirExtension() {
        putCart("game/a.p8.png", "x=2");
        putCart("game/levels/b.p8", "#include c.lua");
        cart::writeAtomically(at("game/levels/c.lua"), "y=3");
        TestHost host = newRun();
        QCOMPARE(host.loadCart("a")->name, "a.p8");
        QCOMPARE(host.loadCart("./a.p8.png")->source.text(), "x=2");
        QCOMPARE(host.loadCart("levels\\b")->source.text(), "y=3");
        QVERIFY(!host.loadCart("levels/c.lua"));
        QVERIFY(!host.loadCart(""));
        QCOMPARE(host.listCarts(""), (Names{"a.p8", "a.p8.png", "levels/"}));
        QCOMPARE(host.listCarts("levels/"), Names{"b.p8"});
        QCOMPARE(host.warnings, QStringList());
        QVERIFY(!fs::exists(at("data")));
    }

    void findsCartsInAnyLetterCase() {
        putCart("game/Levels/Cave.P8", "#include lib/hero.lua");
        fs::create_directory(at("game/Levels/Lib"));
        cart::writeAtomically(at("game/Levels/Lib/Hero.lua"), "y=3");
        TestHost host = newRun();
        QCOMPARE(host.loadCart("levels/cave")->source.text(), "y=3");
        QCOMPARE(host.loadCart("LEVELS\\CAVE.p8")->name, "Levels/Cave.P8");
        QCOMPARE(host.listCarts("levels"), (Names{"Cave.P8", "Lib/"}));
        QCOMPARE(host.warnings, QStringList());

        if (!test_system::tellsCasesApart(at("game")))
            return;
        putCart("game/Boss.p8", "x=1");
        putCart("game/BOSS.p8", "x=2");
        QCOMPARE(host.loadCart("Boss")->source.text(), "x=1");
        QVERIFY(!host.loadCart("boss"));
        QVERIFY(host.warnings.value(0).startsWith("BOSS.p8 and Boss.p8 differ only in the case"));
    }

    void aForumIdIsItsLatestRevision() {
        putCart("game/hop-3.p8.png", "x=3");
        putCart("game/hop-12.p8.png", "x=12");
        putCart("game/hop-big.p8", "x=0");
        TestHost host = newRun();
        QCOMPARE(host.loadCart("#hop")->source.text(), "x=12");
        QCOMPARE(host.loadCart("#hop-3")->source.text(), "x=3");
        QCOMPARE(host.loadCart("#a")->name, "a.p8");
        QVERIFY(!host.loadCart("hop") && !host.loadCart("#ho"));
    }

    void damagedCartIsReportedOnce() {
        cart::writeAtomically(at("game/bad.p8"), "?");
        TestHost host = newRun();
        QVERIFY(!host.loadCart("bad") && !host.loadCart("bad"));
        QCOMPARE(host.warnings.size(), 1);
        QVERIFY(host.warnings[0].startsWith("bad.p8:1:"));
    }

    void noNameLeavesTheFolders() {
        putCart("out/secret.p8", "x=9");
        const std::string secret = cart::readFile(at("out/secret.p8"));
        Names names{
            "../out/secret.p8", "x/../../out/secret.p8", R"(..\out\secret.p8)", "/out/secret.p8", "a.p8\0.p8"s, ".."};
        for (const std::string& folder : {"game"s, "data"s}) {
            fs::create_directories(at(folder));
            if (test_system::makeLink(at("out"), at(folder + "/door")) &&
                test_system::makeLink(at("out/secret.p8"), at(folder + "/link.p8")) &&
                test_system::makeLink(at("out/new.p8"), at(folder + "/dangling.p8")))
                names.insert(names.end(), {"door/secret.p8", "door/sub/new.p8", "link.p8", "dangling.p8"});
            if (test_system::makePipe(at(folder + "/pipe.p8")))
                names.emplace_back("pipe.p8");
        }
        // With a drive letter, that is only an odd name within the folder.
        newRun().writeData(at("out/secret.p8").string(), "!", false);
        QVERIFY(!newRun().loadCart(at("out/secret.p8").string()));
        for (const std::string& name : names) {
            TestHost host = newRun();
            QVERIFY2(!host.loadCart(name) && !host.readData(name), name.c_str());
            host.writeData(name, "!", true);
            host.writeData(name, "!", false);
            host.storeCart(name, {});
            QVERIFY2(!host.warnings.empty(), name.c_str());
        }
        QCOMPARE(newRun().listCarts("door"), Names());
        QCOMPARE(newRun().listCarts(".."), Names());
        QCOMPARE(cart::readFile(at("out/secret.p8")), secret);
        QCOMPARE(std::distance(fs::directory_iterator(at("out")), {}), 1);
    }

    void namesThatWindowsReservesAreOrdinaryFiles() {
        const Names names{"con.p8l", "cdata/aux.p8d.txt", "nul/a.txt", "a.txt", "a.txt:b.txt",
                          "a.txt.",  "C:a.txt",           "why?.txt"};
        TestHost host = newRun();
        for (const std::string& name : names)
            host.writeData(name, name, false);
        for (const std::string& name : names)
            QCOMPARE(newRun().readData(name), name);
        QCOMPARE(host.warnings, QStringList());
        const auto isFile = [](const fs::directory_entry& entry) { return entry.is_regular_file(); };
        QCOMPARE(std::ranges::count_if(fs::recursive_directory_iterator(at("data")), isFile), std::ssize(names));
    }

    void anotherSpellingLeadsToTheCartThatStandsIn() {
        TestHost host = newRun();
        host.begin({"a.p8", dataWith({7}), {"a.p8", "unsaved=1"}});
        host.storeCart("a.p8", dataWith({7, 8}));
        const vm::Game game = host.loadCart("A.P8").value();
        QCOMPARE(game.name, "a.p8");
        QCOMPARE(game.source.text(), "unsaved=1");
        QCOMPARE(game.data[1], 8);
    }

    void dataIsWrittenAppendedAndRead() {
        TestHost host = newRun();
        host.writeData("logs/a.txt", "longer", true);
        host.writeData("logs/a.txt", "1", false);
        host.writeData("logs/a.txt", "2", true);
        QCOMPARE(newRun().readData("logs/a.txt"), "12");
        QVERIFY(!host.readData("b.txt"));
        for (const char* name : {"cstore/a.txt", "CStore/a.txt"})
            host.writeData(name, "", false);
        QVERIFY(!fs::exists(at("data/cstore")));
    }

    void lastOfManySavesIsKept() {
        TestHost host = newRun();
        for (int count = 2000; count >= 0; --count)
            host.writeData("cdata/a.p8d.txt", std::to_string(count), false);
        QCOMPARE(newRun().readData("cdata/a.p8d.txt"), "0");
        QCOMPARE(host.warnings, QStringList());
    }

    void storedDataLastsAndLeavesTheCartAlone() {
        const std::string before = cart::readFile(at("game/a.p8"));
        newRun().storeCart("a.p8", dataWith({7, 2, 3}));
        newRun().storeCart("made", dataWith({8}));
        QVERIFY(newRun().loadCart("a")->data == dataWith({7, 2, 3}));
        QVERIFY(newRun().loadCart("made")->data == dataWith({8}));
        QCOMPARE(newRun().listCarts(""), (Names{"a.p8", "made.p8"}));
        QCOMPARE(cart::readFile(at("game/a.p8")), before);
        QVERIFY(!fs::exists(at("game/made.p8")));

        putCart("other/a.p8", "", {1, 2, 3});
        QVERIFY(newRun("other").loadCart("a")->data == dataWith({1, 2, 3}));
    }

    void laterEditsShowThroughStoredData() {
        newRun().storeCart("a.p8", dataWith({7, 8, 3}));
        putCart("game/a.p8", "x=2", {1, 5, 6});
        const vm::Game game = *newRun().loadCart("a");
        QVERIFY(game.data == dataWith({7, 5, 6}));
        QCOMPARE(game.source.text(), "x=2");
    }

    void unsavedEditsAreNotTakenForStoredData() {
        TestHost host = newRun();
        host.begin({"a.p8", dataWith({1, 2, 9}), {}});
        host.storeCart("a.p8", dataWith({7, 2, 9}));
        QVERIFY(newRun().begin({"a.p8", dataWith({1, 2, 3}), {}}).data == dataWith({7, 2, 3}));
    }

    void unsavedCartHasNoNeighbours() {
        TestHost host("", at("data"));
        QCOMPARE(host.listCarts(""), Names());
        host.begin({"untitled", dataWith({1}), {}});
        host.storeCart("untitled", dataWith({2}));
        QVERIFY(host.loadCart("untitled")->data == dataWith({2}));
    }

    void runawayLogStopsButSavesGoOn() {
        TestHost host = newRun();
        for (size_t file = 0; file <= TestHost::maxFiles; ++file)
            host.writeData(std::to_string(file) + ".txt", "", true);
        QCOMPARE(std::distance(fs::directory_iterator(at("data")), {}), std::ptrdiff_t{TestHost::maxFiles});
        const std::string half(TestHost::maxBytes / 2, '.');
        for (int round = 0; round < 3; ++round)
            host.writeData("0.txt", half, true);
        QCOMPARE(fs::file_size(at("data/0.txt")), TestHost::maxBytes);
        QCOMPARE(host.warnings.size(), 2);

        host.writeData("cdata/game.p8d.txt", "saved", false);
        QCOMPARE(host.readData("cdata/game.p8d.txt"), "saved");
    }
};

} // namespace

QTEST_APPLESS_MAIN(FolderHostTest)
#include "folder_host_test.moc"
