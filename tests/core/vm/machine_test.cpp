#include "cart/pictures/png.h"
#include "support/test_console.h"

#include <QTest>

namespace {

using console::ButtonO;
using console::Down;
using console::Pause;
using support::cartOf;
using support::MemoryHost;
using support::outputOf;
using support::TestConsole;

class MachineTest : public QObject {
    Q_OBJECT

private slots:
    void cartdataLastsInPico8sFormat() {
        TestConsole first("printh(cartdata'a_game') dset(0,1.5) poke4(0x5e04,-2) _draw=cls");
        QCOMPARE(first.run(1), "false");
        first.machine.reset();
        const std::string saved = first.host.files.at("cdata/a_game.p8d.txt");
        QCOMPARE(saved.substr(0, 24), "00018000fffe000000000000");
        QCOMPARE(saved.size(), 520U);
        QCOMPARE(TestConsole("printh(cartdata'a_game') printh(dget(0)+dget(1)) printh(dget(64))", first.host).run(1),
                 "true -0.5 0");
    }

    void cartdataIsSavedWhilePlayingAndAfterAnError() {
        TestConsole playing("cartdata'g' dset(0,1) _draw=cls");
        playing.run(30);
        QVERIFY(playing.host.files.contains("cdata/g.p8d.txt"));
        TestConsole failing("cartdata'g' dset(0,1) fail()");
        failing.run(1);
        QVERIFY(failing.host.files.contains("cdata/g.p8d.txt"));
    }

    void openingTheSameSlotAgainReadsItAfresh() {
        QCOMPARE(outputOf("cartdata'a' dset(0,1) printh(cartdata'a') printh(dget(0)) dset(0,2) flip() cartdata'a' "
                          "printh(dget(0)) "
                          "dset(0,3) cartdata'b' cartdata'a' printh(dget(0))"),
                 "false 0 2 3");
    }

    void buttonsHeldThroughARestartAreIgnored() {
        TestConsole console("function _update() printh(btn(4)) if(btn(4))run()\nend");
        console.run(2);
        console.input.buttons[0] = ButtonO;
        QCOMPARE(console.run(4), "true false false");
    }

    void buttonsHeldAsACartStartsWaitToBePressedAgain() {
        MemoryHost host;
        host.carts["two.p8"] = cartOf("function _update60() if(btn(4) or btnp(4))printh'skipped'\nend");
        TestConsole console("function _update60() if(btn(4))printh'pressed' load'two'\nend", host);
        console.input.buttons[0] = ButtonO;
        QCOMPARE(console.run(40), "");
        console.input.buttons[0] = 0;
        console.run(1);
        console.input.buttons[0] = ButtonO;
        QCOMPARE(console.run(40), "pressed");
        console.input.buttons[0] = 0;
        console.run(1);
        QCOMPARE(console.press(ButtonO), "skipped skipped");
    }

    void aCartThatIsNotFoundIsNamedOnce() {
        TestConsole console("for i=1,2 do load'level' reload(0,0,1,'art.p8') load'#hop' end");
        console.run(2);
        QCOMPARE(console.host.warnings.size(), 3U);
        QVERIFY(QString::fromStdString(console.host.warnings[0]).contains("for level.p8, level.p8.png"));
        QVERIFY(console.host.warnings[1].starts_with("There is no cart art.p8."));
        QVERIFY(QString::fromStdString(console.host.warnings[2]).contains("hop-0.p8.png"));
    }

    void misuseOfCartdataStopsTheCartEvenInACoroutine() {
        QCOMPARE(outputOf("coresume(cocreate(function()\ndget(0) end)) printh'on'"),
                 "2:1: dget called before cartdata()");
        QCOMPARE(outputOf("cartdata'../x'"), "1:1: cart data id: bad char");
        QCOMPARE(outputOf("for i=1,5 do cartdata('g'..i) printh(i) end"), "1 2 3 4 1:14: too many cartdata() slots");
    }

    void loadPassesAParameterAndKeepsUpperMemory() {
        MemoryHost host;
        host.carts["two.p8"] = cartOf("printh(stat(6)..stat(100)..@0x8000 ..@0x4300 ..@0 ..tostr(g)) extcmd'go_back'");
        host.carts["two.p8"].data[0] = 3;
        TestConsole console("if(@0x8000>0)printh(stat(100)) stop()\n"
                            "g=1 poke(0x8000,1) poke(0x4300,2) poke(0,9) printh(load'none') load('two','back','p')",
                            host);
        QCOMPARE(console.run(6), "false pback123[nil] [nil]");
    }

    void aFaultNamesTheCartThatWasLoaded() {
        MemoryHost host;
        host.carts["two.p8"] = cartOf("x=");
        TestConsole console("load'two'", host);
        console.run(2);
        QCOMPARE(console.machine->fault()->cart, "two.p8");
    }

    void runStartsAfreshWithItsParameter() {
        QCOMPARE(outputOf("printh(stat(6)..@0 ..tostr(g)) g=1 poke(0,5) if(stat(6)=='')run'x'"), "0[nil] x0[nil]");
    }

    void cstoreAndReloadReachOtherCartsInNoTime() {
        TestConsole console("poke(0,7) cstore(5,0,1,'o.p8') cstore(6,0,1) poke(0,0) "
                            "printh(reload(1,5,1,'o.p8')..reload(2,6,1)..reload(3,0,1,'none')) printh(@1 ..@2 ..@3) "
                            "printh(t()*30\\.99) printh(ls()[1])");
        QCOMPARE(console.run(1), "110 770 1 o.p8");
        QCOMPARE(console.host.carts.at("o.p8").data[5], 7);
        QCOMPARE(console.host.carts.at("test.p8").data[6], 7);
    }

    void printhReachesFilesAndTheClipboard() {
        TestConsole console("printh('a','log') printh('♥','log') printh('x','b.txt') printh('y','b.txt',true) "
                            "printh('c','@clip') printh(stat(4))");
        QCOMPARE(console.run(1), "c");
        QCOMPARE(console.host.files.at("log.p8l"), "a\n♥\n");
        QCOMPARE(console.host.files.at("b.txt"), "y\n");
        QCOMPARE(console.host.clipboard, "c");
    }

    void theMenuPausesTheGameAndCallsItsItems() {
        TestConsole console(
            "menuitem(1,'count',function(b) printh('b'..b) n=(n or 0)+1 menuitem(nil,'n'..n) flip() return n<2 end) "
            "function _update() cls(7) printh('u'..btn()) end");
        console.run(2);
        QCOMPARE(console.press(Pause), "u64");
        QCOMPARE_NE(console.pixel(100, 64), 7);
        console.press(Down);
        QCOMPARE(console.press(ButtonO), "b112");
        console.input.buttons[0] = ButtonO;
        QCOMPARE(console.run(6), "b112 u0 u0");
        QCOMPARE(console.pixel(100, 64), 7);
    }

    void theMenuOpensInAnEndlessLoopAndResetsTheCart() {
        TestConsole console("printh'start' while true do end");
        console.run(2);
        for (const int button : {Pause, Down, Down})
            console.press(button);
        QCOMPARE(console.press(ButtonO), "start");
    }

    void aCartCanSwallowAShortPauseButNotALongOne() {
        TestConsole console("function _update() poke(0x5f30,1) printh(btn(6)) end");
        console.run(2);
        QCOMPARE(console.press(Pause), "true false");
        console.input.buttons[0] = Pause;
        console.run(32);
        QCOMPARE(console.run(4), "");
    }

    void aCartCanAnswerThePressThatItSees_data() {
        QTest::addColumn<QString>("test");
        QTest::newRow("the button") << "btn(6)";
        QTest::newRow("a typed Enter") << "stat(30) and stat(31)=='\\r'";
    }
    void aCartCanAnswerThePressThatItSees() {
        QFETCH(QString, test);
        for (const char* callback : {"_update", "_update60"}) {
            TestConsole console(QString("poke(0x5f2d,1) function %1() if(%2)poke(0x5f30,1) printh'enter'\n"
                                        "if(btn(4))printh'playing'\nend")
                                    .arg(callback, test)
                                    .toStdString());
            console.run(4);
            console.input.typed = "\r";
            QCOMPARE(console.press(Pause), "enter");
            QVERIFY(console.press(ButtonO).startsWith("playing"));
        }
    }

    void whatIsTypedInThePauseMenuStaysThere() {
        TestConsole console("poke(0x5f2d,1) function _update60() while(stat(30))printh(stat(31))\nend");
        console.run(2);
        QVERIFY(console.machine->readsKeyboard());
        console.press(Pause);
        QVERIFY(!console.machine->readsKeyboard());
        console.input.typed = "z";
        QCOMPARE(console.press(ButtonO), "");
        console.input.typed = "a";
        QCOMPARE(console.run(1), "a");
    }

    void theDevkitReadsMouseAndKeys() {
        TestConsole console("poke(0x5f2d,5) function _update() "
                            "printh(stat(32)..','..stat(34)..','..stat(36)..','..stat(38)..tostr(stat(28,44))) "
                            "while(stat(30))printh(stat(31))\nend");
        console.run(1);
        QVERIFY(console.machine->wantsPointerLock());
        console.input.mouse = {12, 0, 1, -1, 5, 0};
        console.input.keys.set(44);
        console.input.typed = "hi";
        QCOMPARE(console.run(4), "12,1,-1,5true h i 12,1,0,0true");
    }

    void dropsAndPastesArrive() {
        TestConsole console("function _update() if(stat(120))printh(chr(peek(0,serial(0x800,0,9))))\n"
                            "if(stat(121))printh(serial(0x802,0,9)..%0 ..%2 ..@4 ..@5)\nprinth(stat(4)) end");
        console.input.droppedFile = "abc";
        console.input.droppedImage = {2, 1, {0xfe0050, 0xffffff}};
        console.input.pasted = "♥";
        QCOMPARE(console.run(4), "abc 62187 ♥ ♥");
    }

    void extcmdSavesCaptures() {
        TestConsole console("extcmd'audio_rec' extcmd'rec_frames' cls(8) extcmd'screen' extcmd('screen',1) "
                            "extcmd'label' extcmd('set_title','hi') "
                            "flip() cls(9) flip() extcmd('set_filename','clip') extcmd'video' extcmd'audio_end'");
        console.run(5);
        const auto& files = console.host.files;
        QCOMPARE(cart::decodePng(files.at("captures/test_0.png"), "").width, 384);
        QCOMPARE(cart::decodePng(files.at("captures/test_1.png"), "").width, 128);
        QVERIFY(files.at("captures/clip.gif").starts_with("GIF89a"));
        QCOMPARE(files.at("captures/test_0.wav").size(), 44U + 2 * 1470);
        QCOMPARE(console.host.label->at(0), 8);
        QCOMPARE(console.host.title, "hi");
    }

    void twoConsolesSideBySideAgree() {
        const std::string code =
            "t={} for i=1,50 do t[{}]=i t[function() return i end]=i t['k'..i]=i t[cocreate(flr)]=i end t[flr]=0 "
            "function _draw() for k,v in pairs(t) do pset(rnd(128),v,v) printh(v) end printh(tostring({})) end";
        TestConsole one(code);
        TestConsole other(code);
        for (int tick = 0; tick < 20; ++tick) {
            QCOMPARE(one.run(1), other.run(1));
            QVERIFY(one.machine->picture() == other.machine->picture());
        }
        QCOMPARE(one.machine->state(), vm::Machine::State::Running);
    }
};

} // namespace

QTEST_APPLESS_MAIN(MachineTest)
#include "machine_test.moc"
