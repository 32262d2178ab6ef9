#include "cart/model/error.h"
#include "replay/ghosts.h"
#include "replay/input_file.h"
#include "rig.h"

#include <QTest>

#include <random>

using namespace support;
using console::Input;
using replay::Tick;
using replay::Timeline;

namespace {

/// Leans on all that a snapshot must hold: garbage, table order, coroutines, rnd, sound, the clock, overload, the menu.
constexpr const char* busyCart = R"(
cartdata("busy") poke(0x5f2d,1)
for i=0,271 do poke(0x3200+i,i%68>63 and i%68==65 and 3 or i%68<64 and rnd(256) or 0) end
things={} local x=dget(0)
menuitem(1,"jump",function() x+=20 end)
function spawn(n)
 things[{n}]=cocreate(function() for i=1,n do circ(x%128,i*3,i,i) yield() end end)
end
function _update()
 x+=btn()%7-2 dset(0,x)
 if btnp(4) then sfx(rnd(4)) end
 if btn(5) then for i=1,60000 do end end
 spawn(rnd(30))
 for i=1,100 do junk={i,"a"..i} end
end
function _draw()
 cls(1)
 for key,co in pairs(things) do if not coresume(co) then things[key]=nil end end
 print(stat(1).." "..stat(0).." "..stat(95).." "..stat(32).." "..stat(31).." "..stat(46).." "..t(),0,0,7)
end)";

size_t fingerprint(const vm::Machine& machine, bool withSound = true) {
    std::string bytes(machine.picture().begin(), machine.picture().end());
    if (withSound)
        bytes.append(reinterpret_cast<const char*>(machine.sound().data()), machine.sound().size_bytes());
    return std::hash<std::string>()(bytes);
}

std::vector<Input> randomPlay(unsigned seed, int ticks) {
    std::mt19937 random(seed);
    std::vector<Input> inputs;
    for (Input input; std::ssize(inputs) < ticks; inputs.push_back(input)) {
        input.typed = random() % 20 == 0 ? "a\n" : "";
        if (random() % 8 == 0) {
            input.buttons[0] = random() % (random() % 10 == 0 ? 128 : 64);
            input.buttons[random() % 8] ^= 1;
            input.mouse.x = static_cast<int>(random() % 140) - 6;
            input.keys.flip(random() % 40);
        }
    }
    return inputs;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void anyMomentReplaysToTheSameFramesAndSound() {
        for (unsigned seed = 1; seed <= 3; ++seed) {
            Rig rig(busyCart);
            std::mt19937 random(seed);
            std::vector<size_t> seen;
            std::vector<size_t> pictures{fingerprint(rig.timeline.machine(), false)};
            for (const Input& input : randomPlay(seed, 700)) {
                if (random() % 60 == 0)
                    rig.edit(QString(busyCart).replace("i*3", "i*" + QString::number(random() % 9)).toStdString());
                rig.timeline.play(input);
                seen.push_back(fingerprint(rig.timeline.machine()));
                pictures.push_back(fingerprint(rig.timeline.machine(), false));
            }
            QCOMPARE(rig.timeline.machine().state(), vm::Machine::State::Running);
            QVERIFY(std::set(seen.begin(), seen.end()).size() > 100);
            for (int round = 0; round < 12; ++round) {
                const Tick from = static_cast<Tick>(random() % 660);
                rig.timeline.seek(from);
                QCOMPARE(fingerprint(rig.timeline.machine(), false), pictures[from]);
                for (Tick tick = from; tick < from + 40; ++tick) {
                    rig.timeline.advance();
                    QCOMPARE(fingerprint(rig.timeline.machine()), seen[tick]);
                }
            }
        }
    }

    void reloadingTheSameCodeOrReviewingChangesNothing() {
        for (unsigned seed = 1; seed <= 3; ++seed) {
            // Of one length, which stat(0) shows once the menu has reset the cart.
            const auto movedDown = [](size_t lines) {
                return std::string(lines, '\n') + std::string(5 - lines, ' ') + busyCart;
            };
            Rig plain(movedDown(0));
            Rig edited(movedDown(0));
            std::mt19937 random(seed);
            for (const Input& input : randomPlay(seed, 400)) {
                const unsigned choice = edited.timeline.now() > 0 ? random() % 40 : 40;
                if (choice < 2)
                    edited.edit(movedDown(choice * (1 + random() % 5)));
                const replay::TickSpan span{edited.timeline.now() / 2, edited.timeline.now()};
                if (choice == 2)
                    edited.timeline.review(span, [](Tick) { return true; });
                if (choice == 3)
                    edited.timeline.preview(span, {}, [](Tick) { return true; });
                plain.timeline.play(input);
                edited.timeline.play(input);
                QCOMPARE(fingerprint(edited.timeline.machine()), fingerprint(plain.timeline.machine()));
            }
            QCOMPARE(edited.host.files, plain.host.files);
        }
    }

    void anInputFileGivesTheSameFrames() {
        Rig rig(busyCart);
        rig.host.files["cdata/busy.p8d.txt"] = "00400000";
        std::vector<size_t> seen;
        for (const Input& input : randomPlay(4, 400)) {
            rig.timeline.play(input);
            seen.push_back(fingerprint(rig.timeline.machine()));
        }
        const std::string text = replay::toInputFile(rig.timeline.recording());
        MemoryHost elsewhere;
        Timeline again(elsewhere, gameOf(cartOf(busyCart)), replay::fromInputFile(text, "a.input"));
        QCOMPARE(again.end(), 400);
        for (const size_t expected : seen) {
            again.advance();
            QCOMPARE(fingerprint(again.machine()), expected);
        }
        QCOMPARE(replay::toInputFile(again.recording()), text);
    }

    void inputFilesKeepEveryKindOfEvent() {
        Input input;
        input.mouse = {-3, 200, 5, -1, 7, -8};
        input.pasted = "# é\n";
        input.droppedFile = std::string("\0\1", 2);
        input.droppedImage = {2, 1, {0xffffff, 1}};
        replay::Recording recording;
        recording.input.set(5, input);
        const replay::InputLog read = replay::fromInputFile(replay::toInputFile(recording), "a").input;
        QCOMPARE(read.at(5).pasted, input.pasted);
        QCOMPARE(read.at(5).droppedFile, input.droppedFile);
        QCOMPARE(read.at(5).droppedImage->pixels, input.droppedImage->pixels);
        QCOMPARE(read.at(5).mouse.movedY, -8);
        QCOMPARE(read.at(6).mouse.movedY, 0);
        QCOMPARE(read.at(6).mouse.y, 200);
        QCOMPARE(replay::fromInputFile("9 2\r\n\r\n3 1 # left\r\n", "a").input.at(5).buttons[0], 1);
    }

    void inputFilesMayEndTheirLinesInAnyWay() {
        for (const char* text : {"# walk\n3 1\n6 2\n", "# walk\r3 1\r6 2\r", "# walk\r\n3 1 # left\r6 2\n"}) {
            const replay::InputLog log = replay::fromInputFile(text, "a").input;
            QCOMPARE(log.at(5).buttons[0], 1);
            QCOMPARE(log.at(6).buttons[0], 2);
        }
    }

    void badInputFilesNameTheLine() {
        for (const char* line : {"1", "1 2 3", "-1 2", "1 mouse 1", "1 typed xf", "1 key 256 1", "1 image 9 9 0",
                                 "seed", "version 4", "0 pictures 1", "hang 0", "order -1", "jump"}) {
            try {
                replay::fromInputFile("0 0\n" + std::string(line), "a.input");
                QFAIL(line);
            } catch (const cart::Error& error) {
                QVERIFY2(std::string(error.what()).starts_with("a.input:2: "), error.what());
            }
        }
    }

    void replayingWritesNothing() {
        Rig rig(
            "cartdata('a') n=0 function _update60() n+=1 dset(0,n) printh(n) printh(n,'log') end function _draw() end");
        rig.play(100);
        rig.moveTo(10);
        const MemoryHost before = static_cast<const MemoryHost&>(rig.host);
        QVERIFY2(before.files.at("cdata/a.p8d.txt") > "0060", "the last frames' save is written before rewinding");
        rig.moveTo(90);
        rig.transport.setLoop(replay::TickSpan{5, 60});
        rig.play(200);
        rig.moveTo(100);
        rig.transport.replayFrom(0);
        rig.catchUp();
        QCOMPARE(rig.host.files, before.files);
        QCOMPARE(rig.host.printed, before.printed);
    }

    void playingOnKeepsTheRealSaveAndRepeatsNoLine() {
        Rig rig("cartdata('a') n=0 function _update60() n+=1 printh(n,'log') if btn(0) then dset(0,n) end end function "
                "_draw() end");
        rig.play(90);
        rig.play(1, console::Left);
        rig.play(40);
        const auto before = rig.host.files;
        rig.playOnFrom(10);
        rig.play(1, console::Left);
        rig.play(120);
        QCOMPARE(rig.host.files.at("cdata/a.rewound-1.p8d.txt"), before.at("cdata/a.p8d.txt"));
        QVERIFY(rig.host.files.at("cdata/a.p8d.txt") != before.at("cdata/a.p8d.txt"));
        QCOMPARE(rig.host.warnings.size(), 1U);
        QCOMPARE(rig.host.files.at("log.p8l"), before.at("log.p8l"));
    }

    void playingOnDropsTheFutureAndTakesTheLatestEdit() {
        Rig rig(walker("1"));
        rig.play(1);
        rig.play(30, console::Right);
        rig.edit(walker("2"));
        rig.play(10, console::Right);
        rig.playOnFrom(10);
        const int before = rig.dot();
        rig.play(5, console::Right);
        QCOMPARE(rig.dot(), before + 10);
        QCOMPARE(rig.timeline.end(), 15);
        QVERIFY(rig.timeline.wasEdited());
    }

    void aSyntaxErrorLeavesTheLastGoodCodeEvenInThePast() {
        Rig rig(walker("1"));
        rig.play(1);
        rig.play(20, console::Right);
        rig.edit(walker("2"));
        rig.play(1);
        rig.edit(walker("+"));
        rig.play(1);
        QVERIFY(rig.transport.takeOutcome()->report.syntaxError);
        rig.playOnFrom(10);
        const int before = rig.dot();
        rig.play(5, console::Right);
        QCOMPARE(rig.dot(), before + 10);
    }

    void stepsGoByFrames() {
        Rig rig("x=0 function _update() x+=1 end function _draw() cls() pset(x,0,7) end");
        rig.play(41);
        const int last = rig.dot();
        for (int back = 1; back <= 3; ++back) {
            rig.transport.stepBack();
            rig.catchUp();
            QCOMPARE(rig.dot(), last - back);
        }
        for (int on = -2; on <= 2; ++on) {
            rig.transport.stepOn({});
            QCOMPARE(rig.dot(), last + on);
        }
    }

    void aFailedGameGoesOnFromTheFrameBefore() {
        const auto code = [](const char* call) {
            return "x=0 function _update() x+=1 if x==9 then " + std::string(call) +
                   "() end end function _draw() cls() pset(x,0,7) end";
        };
        Rig rig(code("nothing"));
        rig.play(60);
        QCOMPARE(rig.timeline.machine().state(), vm::Machine::State::Failed);
        QCOMPARE(rig.dot(), 8);
        rig.edit(code("still_nothing"));
        rig.play(10);
        QCOMPARE(rig.dot(), 8);
        rig.edit(code("rnd"));
        rig.play(2);
        QCOMPARE(rig.dot(), 9);
    }

    void aCartThatNeverRanOrOnlyDrawsStartsAgain() {
        for (const char* first : {"pset(", "nothing()", "cls() pset(1,0,7)"}) {
            Rig rig(first);
            rig.play(5);
            rig.edit("cls() pset(2,0,7)");
            rig.play(5);
            QCOMPARE(rig.dot(), 2);
        }
    }

    void anEditShowsInAPausedFrameAndLeavesThePast() {
        const auto code = [](const char* x) { return "function _draw() cls() pset(" + std::string(x) + ",0,7) end"; };
        Rig rig(code("1"));
        rig.play(40);
        for (const Tick tick : {20, 21}) {
            rig.moveTo(tick);
            QCOMPARE(rig.dot(), 1);
            rig.edit(code("5"));
            QCOMPARE(rig.dot(), 5);
            QCOMPARE(rig.timeline.end(), 40);
        }
    }

    void aLoopShowsEachEditOnTheSameInput() {
        Rig rig(walker("1"));
        rig.play(10);
        rig.play(12, console::Right);
        rig.play(20);
        rig.transport.setGhosts(true);
        rig.transport.setLoop(replay::TickSpan{5, 40});
        rig.play(35, console::Left);
        QCOMPARE(rig.dot(), 12);
        rig.edit(walker("3"));
        QCOMPARE(rig.dot(), 36);
        rig.play(1);
        QCOMPARE(rig.dot(), 0);
        QCOMPARE(rig.transport.ghosts()->seenFrom({})[21], 7);
        QCOMPARE(rig.transport.ghosts()->seenFrom({})[22], replay::noGhost);
        rig.transport.setLoop(std::nullopt);
        rig.catchUp();
        QCOMPARE(rig.dot(), 12);
        QCOMPARE(rig.timeline.now(), 42);
    }

    void ghostsStayInTheWorldWhenTheCameraScrolls() {
        Rig rig(R"(x=0 mset(0,0,1) memset(0,0x33,512)
            function _update60() x+=1 end
            function _draw()
                cls() camera(x\2,0) for i=0,40 do circfill(i*9,100,i%4,5) end
                camera(x,0) map() pset(x+20,90-x,7)
            end)");
        rig.play(50);
        rig.transport.setGhosts(true);
        rig.transport.setLoop(replay::TickSpan{5, 45});
        rig.play(1);
        const cart::Picture ghosts = rig.transport.ghosts()->seenFrom({});
        QCOMPARE(std::ranges::count(ghosts, 5), 0);
        QCOMPARE_GE(std::ranges::count(ghosts, 7), 6);
        for (int at = 0; at < std::ssize(ghosts); ++at)
            QVERIFY(ghosts[at] != 7 || at % 128 + at / 128 == 110);
    }

    void ghostsLeaveOutSceneryThatMovesByItself() {
        Rig rig(R"(x=0 function _update60() x+=1 end
            function _draw()
                cls(1) srand(1)
                for i=1,30 do pset((rnd(128)-x)%128,rnd(30),6) end
                ovalfill(x,32,x+50,44,13)
                for i=0,127 do line(i,110+sin((i+x)/50)*8,i,127,5) end
                fillp(x%4<2 and 0x0f0f or 0x3c3c) rectfill(0,50,127,58,0x2c) fillp()
                rectfill(x*2,70,x*2+5,77,8)
            end)");
        rig.play(50);
        rig.transport.setGhosts(true);
        rig.transport.setLoop(replay::TickSpan{5, 45});
        rig.play(1);
        const cart::Picture ghosts = rig.transport.ghosts()->seenFrom({});
        QCOMPARE(std::ranges::count(ghosts, 8), 7 * 48);
        QCOMPARE(std::ranges::count(ghosts, replay::noGhost), 128 * 128 - 7 * 48);
    }

    void ghostsLeaveOutAPlanetWithWhatIsDrawnOnIt() {
        Rig rig(R"(x=0 function _update60() x+=1 end
            function _draw()
                cls(1) circfill(x*2+10,30,14,12) rectfill(x*2+7,26,x*2+13,33,3)
                rectfill(x*2,70,x*2+5,77,8)
            end)");
        rig.play(50);
        rig.transport.setGhosts(true);
        rig.transport.setLoop(replay::TickSpan{5, 45});
        rig.play(1);
        QCOMPARE(std::ranges::count(rig.transport.ghosts()->seenFrom({}), replay::noGhost), 128 * 128 - 7 * 48);
    }

    void ghostsLeaveOutFramesInWhichTheCameraFlies() {
        Rig rig(R"(x=0 function _update60() x+=1 end
            function _draw()
                cls(1) camera(x*8,0) map()
                for i=0,7 do rectfill(x*8+i*16,x,x*8+i*16+5,x+5,x%8+8) end
            end)");
        rig.play(50);
        rig.transport.setGhosts(true);
        rig.transport.setLoop(replay::TickSpan{5, 45});
        rig.play(1);
        QCOMPARE(std::ranges::count(rig.transport.ghosts()->seenFrom({100, 0}), replay::noGhost), 128 * 128);
    }

    void restartingReplaysEvenWhatIsNoLongerKept() {
        Rig rig(walker("1"), {300, 600, SIZE_MAX});
        rig.play(5);
        rig.play(10, console::Right);
        rig.play(2000);
        QVERIFY(rig.timeline.first() > 1000 && rig.timeline.first() <= 2015 - 600);
        rig.edit(walker("nothing"));
        rig.transport.replayFrom(0);
        rig.catchUp();
        QVERIFY(rig.timeline.machine().fault());
        rig.edit(walker("2"));
        QCOMPARE(rig.timeline.now(), 2015);
        QCOMPARE(rig.dot(), 20);
        QVERIFY(!rig.timeline.wasEdited());
        rig.moveTo(1500);
        QCOMPARE(rig.dot(), 20);
    }

    void shortOfMemoryRecentHistoryStays() {
        Rig rig("function _update60() for i=0,999 do poke4(0x8000+rnd(0x7000),rnd(-1)) end end function _draw() end",
                {1200, 9000, 200'000});
        rig.play(3000);
        QVERIFY(rig.timeline.bytes() <= 200'000);
        QVERIFY(rig.timeline.first() > 0 && rig.timeline.first() <= 3000 - 1200);
    }

    void aSavedStateOutlivesThePastThatItWasIn() {
        Rig rig(walker("1"));
        rig.play(1);
        rig.play(49, console::Right);
        const int saved = rig.dot();
        rig.timeline.saveState("far");
        rig.play(10, console::Right);
        QVERIFY(rig.transport.loadState("far"));
        QCOMPARE(rig.dot(), saved);
        QCOMPARE(rig.timeline.end(), 60);
        rig.playOnFrom(10);
        rig.play(5);
        QVERIFY(rig.transport.loadState("far"));
        QCOMPARE(rig.dot(), saved);
        rig.transport.replayFrom(0);
        rig.catchUp();
        QCOMPARE(rig.dot(), saved);
        QVERIFY(!rig.transport.loadState("near"));
    }
};

QTEST_APPLESS_MAIN(TimelineTest)
#include "timeline_test.moc"
