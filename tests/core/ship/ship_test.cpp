#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/pictures/png.h"
#include "project/includes.h"
#include "ship/game_carts.h"
#include "ship/name_map.h"
#include "ship/packaging.h"
#include "ship/ship.h"
#include "support/large_game.h"
#include "system/test_system.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <zip.h>

namespace fs = std::filesystem;
using ship::Shrink;
using ship::Target;

class ShipTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    ship::ExportSpec m_spec;
    ship::ExportContext m_context;

    fs::path path(const std::string& name) const { return fs::path(m_folder->path().toStdString()) / name; }
    QString text(const std::string& name) const { return QString::fromStdString(cart::readFile(path(name))); }

    void write(const std::string& name, const std::string& code) const {
        cart::Cart cart;
        cart.code = code;
        fs::create_directories(path(name).parent_path());
        cart::save(cart, path(name));
    }

    ship::StartCart startCart() const {
        const cart::Cart cart = cart::load(path("a.p8"));
        return {"a.p8", cart, project::withIncludes(path(""), "a.p8", cart.code), path(""), path("data")};
    }

    ship::ExportReport exportTo(Target target, const std::string& name) {
        m_spec.target = target;
        m_spec.out = path(name);
        return ship::run(startCart(), m_spec, m_context).value();
    }

    QString refusal(Target target, const std::string& name) try {
        exportTo(target, name);
        return {};
    } catch (const cart::Error& error) {
        return error.what();
    }

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_spec = {};
        m_context = {ship::playersFolder(), {}, {}, {}};
    }

    void findsSiblings_data() {
        QTest::addColumn<QString>("found");
        QTest::newRow("print'menu' reload(0,0,9)") << "";
        QTest::newRow("load'menu'") << "end.p8.png menu.p8";
        QTest::newRow("load('#end') load('a') load'gone'") << "end.p8.png";
        QTest::newRow("reload(0,0,9,'art/big.p8') print'menu'") << "art/big.p8";
        QTest::newRow("load('level'..n)") << "level1.p8 level2.p8";
        QTest::newRow("for c in all(split'level2,art/big') do reload(0,0,9,c) end") << "art/big.p8 level2.p8";
        QTest::newRow("load'ART/Big' load'#hop'") << "art/big.p8 hop-2.p8.png";
        QTest::newRow("load'../menu' load'/etc/passwd'") << "";
    }
    void findsSiblings() {
        for (const char* name : {"end.p8.png", "level1.p8", "level2.p8", "art/big.p8", "hop-2.p8.png", "unused.p8"})
            write(name, "");
        write("menu.p8", "load'end' load'a'");
        write("a.p8", QTest::currentDataTag());
        QStringList found;
        for (const std::string& name : ship::GameCarts(startCart()).siblings())
            found << name.c_str();
        QTEST(found.join(' '), "found");
    }

    void aCartThatHoldsOnlyDataMayHaveBrokenCode() {
        write("a.p8", "reload(0,0,9,'b')");
        write("b.p8", "#include gone.lua\ncls()");
        m_spec.siblings = {"b.p8"};
        const ship::ExportReport report = exportTo(Target::Linux, "a");
        QVERIFY(report.warnings.at(0).text().starts_with("b.p8 is bundled for its data alone"));
        QVERIFY(bundle::unpack(cart::readFile(path("a"))).value().carts.at(1).code.starts_with("assert(false"));
    }

    void aProgramEndsWithItsCarts() {
        write("a.p8", "-- Hop --\n#include lib.lua\nif (debug) print'secret'\nload'b'");
        write("b.p8", "this is only data (");
        cart::writeAtomically(path("lib.lua"), "debug=true");
        m_spec.siblings = {"b", "b.p8"};
        m_spec.constants = {"debug = false"};
        exportTo(Target::Linux, "out/hop");
        QVERIFY(test_system::isWindows || QFileInfo(path("out/hop")).isExecutable());
        const bundle::Bundle game = bundle::unpack(cart::readFile(path("out/hop"))).value();
        QCOMPARE(game.title, "Hop");
        QCOMPARE(game.carts.size(), 2U);
        QVERIFY(game.carts[0].code.find("secret") == std::string::npos);
        QVERIFY(game.carts[1].code.starts_with("this is only data ("));
    }

    void titlesStayText() {
        write("a.p8", "");
        m_spec.title = "</title><script>'##js_file##\"\\";
        m_spec.plate = path("plate.html");
        cart::writeAtomically(m_spec.plate, "\xef\xbb\xbf[##title##]\r\n##js_file##");
        exportTo(Target::Page, "a.html");
        QVERIFY(QRegularExpression(R"(^\[(\w|&#\d+;)+\]\ndata:text/javascript;base64,[\w+/=]+\n<!--[^<>]+-->$)")
                    .match(text("a.html"))
                    .hasMatch());

        cart::writeAtomically(m_spec.plate, "<p>");
        QVERIFY(refusal(Target::Page, "b.html").contains("has no ##js_file##"));
    }

    void aZipHasThePageAndItsScript() {
        write("a.p8", "");
        exportTo(Target::Zip, "a.zip");
        const std::string bytes = cart::readFile(path("a.zip"));
        const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
            zip_open_from_source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), ZIP_RDONLY, nullptr),
            zip_discard);
        QCOMPARE(zip_get_num_entries(archive.get(), 0), 3);
        for (const char* name : {"game.js", "notices.txt"})
            QVERIFY2(zip_name_locate(archive.get(), name, 0) >= 0, name);
        QByteArray page(1 << 20, '\0');
        zip_file_t* const file = zip_fopen(archive.get(), "index.html", 0);
        QVERIFY(file && zip_fread(file, page.data(), page.size()) > 0 && zip_fclose(file) == 0);
        QVERIFY(page.contains("\"game.js\""));
    }

    void exportsCarryTheNoticesOfTheirPlayer() {
        write("a.p8", "");
        exportTo(Target::Page, "a.html");
        exportTo(Target::Linux, "a");
        m_spec.plate = path("plate.html");
        cart::writeAtomically(m_spec.plate, "##js_file##");
        exportTo(Target::Page, "plain.html");
        for (const char* name : {"a.html", "plain.html"}) {
            for (const char* holder : {"Lua.org, PUC-Rio", "Emscripten authors", "Rich Felker", "Permission is hereby"})
                QVERIFY2(text(name).contains(holder), holder);
        }
        for (const char* holder : {"Lua.org, PUC-Rio", "Sam Lantinga", "Sun Microsystems", "Signal 11"})
            QVERIFY2(text("a.notices.txt").contains(holder), holder);
        QVERIFY(cart::readFile(path("a")).find(cart::readFile(path("a.notices.txt"))) != std::string::npos);
    }

    void theWindowsIconIsTheLabel() {
        write("a.p8", "cls(3) pset(0,127,9)");
        fs::create_directories(path("players"));
        fs::copy_file(BLANK_ICON, path("players/windows.exe"));
        cart::writeAtomically(path("players/windows.notices.txt"), "Notices");
        m_context.players = path("players");
        exportTo(Target::Windows, "a.exe");
        const std::string program = cart::readFile(path("a.exe"));
        QCOMPARE(program.substr(22 + 40 + 1024, 2), "\x09\x03");
        QVERIFY(bundle::unpack(program));
        QCOMPARE(text("a.exe.notices.txt"), "Notices");
    }

    void theRaspberryPiHasAPlayerOfItsOwn() {
        write("a.p8", "");
        m_context.players = path("players");
        QVERIFY(ship::lacksPlayer(Target::Pi, m_context.players));
        QVERIFY(refusal(Target::Pi, "a").contains("not part of this build"));
        fs::create_directories(path("players"));
        cart::writeAtomically(path("players/pi"), "ARM64");
        cart::writeAtomically(path("players/pi.notices.txt"), "Notices");
        exportTo(Target::Pi, "a");
        QVERIFY(text("a").startsWith("ARM64Notices") && bundle::unpack(cart::readFile(path("a"))));
        QVERIFY(test_system::isWindows || QFileInfo(path("a")).isExecutable());
        QCOMPARE(text("a.notices.txt"), "Notices");
    }

    void aCartHasItsTitleAndItsSiblingsBesideIt() {
        write("a.p8", "--hop\n--by me\nlong_name=2 cls(long_name) load'b'");
        write("b.p8", "other_name=rnd() print(other_name)");
        m_spec.siblings = {"b.p8"};
        exportTo(Target::Cart, "out/a.p8.png");
        const cart::Cart shipped = cart::load(path("out/a.p8.png"));
        QVERIFY(shipped.label);
        QVERIFY(shipped.code.find("long_name") == std::string::npos);
        QVERIFY(cart::load(path("out/b.p8.png")).code.find("other_name") == std::string::npos);

        cart::save(startCart().cart, path("plain.p8.png"));
        const auto titleIn = [&](const char* name) {
            const cart::Image image = cart::decodePng(cart::readFile(path(name)), name);
            std::vector<uint32_t> seen;
            for (int at = 160 * image.width; at < 182 * image.width; ++at)
                seen.push_back(image.pixels[at].rgb() & 0xfcfcfc);
            return seen;
        };
        QVERIFY(titleIn("out/a.p8.png") == titleIn("plain.p8.png"));
    }

    void theSourceIsNeverWrittenOver() {
        write("a.p8", "#include lib.p8\nload'b'");
        write("lib.p8", "x=1");
        write("b.p8", "y=2");
        if (!test_system::makeLink("a.p8", path("link")))
            fs::create_hard_link(path("a.p8"), path("link"));
        const QString before = text("a.p8") + text("lib.p8") + text("b.p8");
        m_spec.siblings = {"b.p8"};
        for (const char* name : {"a.p8", "lib.p8", "b.p8", "sub/../a.p8"})
            QVERIFY2(refusal(Target::Cart, name).contains("not written over"), name);
        QVERIFY(refusal(Target::Linux, "link").contains("not written over"));
        QVERIFY(refusal(Target::Linux, "other.p8").contains("name of a cart"));
        QCOMPARE(exportTo(Target::Cart, "a.p8.png").files.back(), path("b.p8.png"));
        QCOMPARE(exportTo(Target::Cart, "a.p8.rom").warnings.size(), 1U);
        QCOMPARE(text("a.p8") + text("lib.p8") + text("b.p8"), before);
    }

    void overALimitItSaysWhatWouldFit() {
        write("a.p8", "--" + std::string(70000, 'x') + "\nprint(1)");
        m_spec.shrink = Shrink::None;
        const QString characters = refusal(Target::Cart, "a.p8.png");
        QVERIFY2(characters.contains(QRegularExpression("is 447\\d characters over.* fits if it is minified")),
                 qPrintable(characters));

        write("a.p8",
              "a,b,c,d,e,f=1,2,3,4,5,6 function _draw() for i=1,10 do" + support::busyCode(11'000, 1) + " end end");
        QVERIFY(refusal(Target::Cart, "a.p8.png").contains("_draw (1"));
        m_spec.shrink = Shrink::Safe;
        const QString tokens = refusal(Target::Cart, "a.p8.png");
        QVERIFY2(tokens.contains(QRegularExpression(R"(is \d+ tokens over.*without dropping frames.*_draw \()")),
                 qPrintable(tokens));
        QVERIFY(!fs::exists(path("a.p8.png")));
        QCOMPARE(refusal(Target::Page, "a.html"), "");
    }

    void theRehearsalFindsTheFirstFrameThatDiffers() {
        write("a.p8", "function _update60() cls()\nif (btn(4) and cheat) cls(1)\nif (btn(5)) load'b'\nend cheat=true");
        replay::Recording& play = m_context.play.emplace();
        console::Input input;
        input.buttons[0] = console::ButtonO | console::ButtonX;
        play.input.set(30, input);
        play.length = 50;
        const fit::PlayCheck same = exportTo(Target::Page, "a.html").playCheck.value();
        QCOMPARE(same.matching, 50);
        QVERIFY(same.missing.contains("b"));
        m_spec.constants = {"cheat=false"};
        QCOMPARE(exportTo(Target::Page, "a.html").playCheck.value().matching, 30);
    }

    void theMapLeadsBackToTheSource() {
        write("a.p8", "print(rnd())\n-->8\n\nmissing(rnd())");
        m_spec.writesMap = true;
        exportTo(Target::Cart, "a.p8.rom");
        const QString code = QString::fromStdString(cart::load(path("a.p8.rom")).code).trimmed();
        const lang::Position place =
            ship::locate(path("a.p8.rom.map"), "a.p8", static_cast<int>(code.count('\n')) + 1, 0).back().position;
        QCOMPARE(QPoint(place.tab, place.line), QPoint(1, 2));
    }

    void aStopOrAFaultWritesNothing() {
        write("a.p8", "print(");
        QVERIFY(refusal(Target::Page, "a.html").contains("a.p8:4:"));
        write("a.p8", "print(1)");
        m_spec.siblings = {"gone"};
        QVERIFY(refusal(Target::Page, "a.html").contains("no such cart"));
        m_spec.siblings.clear();
        m_context.play = fit::madeUpPlay();
        for (const int percent : {0, 61, 90}) {
            std::stop_source stop;
            m_context.stop = stop.get_token();
            m_context.onProgress = [&](int done, const cart::Message&) {
                if (done >= percent)
                    stop.request_stop();
            };
            QVERIFY(!ship::run(startCart(), m_spec, m_context));
        }
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.p8"});
    }
};

QTEST_GUILESS_MAIN(ShipTest)
#include "ship_test.moc"
