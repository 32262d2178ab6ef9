#include "assets/building/map_include.h"
#include "cart/model/p8scii.h"
#include "lang/assist/assist.h"
#include "minify/minify.h"
#include "replay/input_file.h"
#include "world_rig.h"

#include <QRegularExpression>
#include <QTest>
#include <rapidcheck.h>

using namespace support;
using assets::FieldType;
using assets::WorldEditor;

/// Worlds in the game: their code, and live edits of them.
class WorldTest : public QObject {
    Q_OBJECT

    /// Two levels side by side, with a player and two slimes in each.
    static TestWorld twoLevels(const std::vector<std::string>& layers = {"ground"}) {
        TestWorld world;
        world.addLevel("start", {16, 16}, 0, 0, 1, layers);
        world.addLevel("cave", {20, 10}, 128, 16, 5, layers);
        world.addKind({"player", 1, 8, 8, true});
        world.addKind({"slime", 2, 8, 8, false, {{"hp", FieldType::Number, "3"}}});
        for (const int level : {0, 1}) {
            world.place(level, "player", 8, 16);
            world.place(level, "slime", 40, 16);
            world.place(level, "slime", 80, 16);
        }
        return world;
    }

    static TestWorld withEveryField() {
        TestWorld world = twoLevels({"back", "ground", "front"});
        world.asset.layers["ground"] = project::LayerUse::Main;
        world.addKind({"door",
                       19,
                       8,
                       16,
                       false,
                       {{"locked", FieldType::Flag, "true"},
                        {"says", FieldType::Text, "007"},
                        {"way", FieldType::Choice, "up", {"up", "down"}},
                        {"spot", FieldType::Point, ""},
                        {"route", FieldType::Path, ""},
                        {"guard", FieldType::Entity, "0"},
                        {"to", FieldType::Level, "w/cave.tmx"},
                        {"weight", FieldType::Number, "-1.5"}}});
        world.addKind({"level", 0, 8, 8, false, {{"song", FieldType::Number, "4"}}});
        world.place(0, "door", 24, 32);
        const int id = world.place(0, "door", 48, 32);
        for (const auto& [field, value] : std::map<std::string, std::string>{{"locked", "false"},
                                                                             {"says", "a,b|c;\"d\"\n]]"},
                                                                             {"spot", "8,-8"},
                                                                             {"route", "0,0 16,4"},
                                                                             {"guard", "3"}})
            world.set(0, id, field, value);
        world.set(1, 0, "song", "9");
        return world;
    }

    /// X enters the second level. O shows the entities, and takes one of them away.
    static std::string playing(const std::string& entering = "things=level.entities") {
        return "function enter(n) level=world(n) " + entering + R"( end
function _init() enter(1) end
function _update60()
 if (btnp(5)) enter(2)
 if (btnp(4)) deli(things) mset(1,1,99)
 if btnp(0) then local s="" for e in all(things) do s..=e.x..":"..tostr(e.hp or "")..tostr(e.dx or "").."/" end printh(s) end
end)";
    }
    static constexpr int shows = 1, takes = 16, enters = 32;

    static std::unique_ptr<TestConsole> started(TestWorld& world, const std::string& code, bool goesOn) {
        auto console = std::make_unique<TestConsole>(world.game(code));
        console->run(20);
        if (goesOn)
            console->press(enters);
        console->run(20);
        return console;
    }

private slots:
    void anyTilesComeBackFromBothDecoders() {
        QVERIFY(rc::check([] {
            std::mt19937 random(*rc::gen::arbitrary<uint32_t>());
            const int width = *rc::gen::element(1, 2, 16, 37, 256, 300);
            const int height = 1 + static_cast<int>(random() % (600 / width));
            cart::Bitmap tiles = randomPicture(random, width, height, random() % 30);
            for (uint8_t& tile : tiles.values)
                tile *= 17;
            assets::Level map;
            map.width = width;
            map.height = height;
            map.layers = {{"blank", {width, height}}, {"tiles", tiles}};
            const auto packing = *rc::gen::element(project::Packing::Small, project::Packing::Quick);
            const std::string code = assets::MapInclude::of("maps", {map, map}, {"Tiles", "blank"}, packing).code;
            TestConsole console(code + "memset(0x8000,7,0x1000) maps(0x8001,2,1)");
            console.run(200);
            RC_ASSERT(console.bytesAt(0x8000, width * height + 2) ==
                      '\7' + std::string(tiles.values.begin(), tiles.values.end()) + '\7');
        }));
    }

    void theTimeThatItNamesIsTheTimeThatItTakes() {
        std::mt19937 random(1);
        for (const unsigned noise : {0, 3, 20}) {
            TestWorld world;
            world.addLevel("a", {128, 128}, 0, 0, 0);
            world.edit([&](WorldEditor& editor) {
                editor.level(0).setTiles("ground", randomPicture(random, 128, 128, noise));
            });
            const double frames = world.run("function _draw() world(1) printh(stat(1)) stop() end").toDouble();
            const double share =
                world.build().find("world")->packedWorld->costs()[0].cycles / (frames * (1 << 23) / 30);
            QVERIFY2(share > 0.94 && share < 1.06, qPrintable(QString::number(share)));
        }
    }

    void noiseGoesToTheQuickDecoder() {
        TestWorld world;
        world.addLevel("a", {64, 64}, 0, 0, 0);
        cart::Bitmap noise(64, 64);
        std::ranges::generate(noise.values, std::mt19937(1));
        world.edit([&](WorldEditor& editor) { editor.level(0).setTiles("ground", noise); });
        QCOMPARE(world.run("world(1) printh(mget(63,63))"), QString::number(noise.at(63, 63)));
        QVERIFY(world.build().find("world")->remarks.at(0).text().find("quick") != std::string::npos);
    }

    void oneCallEntersALevel() {
        TestWorld world = twoLevels();
        world.paint(1, 19, 9, 77);
        QCOMPARE(
            world.run(R"(l=world"cave" printh(l.number..l.name..l.width..l.height..l.x..l.y..l.left..tostr(l.right))
            printh(mget(0,0)..mget(19,9)..mget(20,9)..mget(0,10)..mget(0,12))
            l=world(1) printh(mget(15,15)..mget(0,16)..l.right..tostr((world(3)))..tostr((world"nowhere"))) )"),
            "2cave20101621[nil] 577000 102[nil][nil]");
    }

    void theLargestLevelsFit() {
        for (const tiled::MapSize size : {tiled::MapSize{256, 128}, {8, 4096}, {1, 1}}) {
            TestWorld world;
            world.addLevel("a", size, 0, 0, 3);
            world.paint(0, size.width - 1, size.height - 1, 9);
            QCOMPARE(world.run("l=world(1) printh(mget(l.width-1,l.height-1)..mget(0,l.height))"), "90");
        }
    }

    void whatIsTooLargeSaysByHowMuch() {
        const auto refusalOf = [](tiled::MapSize size, const std::vector<std::string>& layers) {
            TestWorld world;
            world.addLevel("a", size, 0, 0, 1, layers);
            return refusalIn([&] { world.build(); });
        };
        QVERIFY(refusalOf({300, 16}, {"a"}).contains("300 cells wide, which is 44 more"));
        QVERIFY(refusalOf({128, 100}, {"a", "b", "c"})
                    .contains("38400 bytes (128x100 cells, layers: 3), which is 5632 more"));
        TestWorld world;
        world.asset.packing = project::Packing::Quick;
        std::mt19937 random(1);
        for (const char* const name : {"a", "b", "c"}) {
            cart::Bitmap noise(128, 100);
            std::ranges::generate(noise.values, std::ref(random));
            world.edit([&](WorldEditor& editor) { editor.addLevel(name, {128, 100}, 0, 0).setTiles("ground", noise); });
        }
        QVERIFY(refusalIn([&] {
                    world.build();
                }).contains(QRegularExpression("38\\d+ bytes, which is 59\\d+ more than a whole cart")));
    }

    void entitiesDoNotLoseTheirKindsUnseen() {
        TestWorld world = twoLevels();
        QVERIFY(refusalIn([&] { world.put({{world->kindsPath(), ""}}); }).contains("missing or empty"));
    }

    void entitiesArePlainTablesWithTheirFields() {
        TestWorld world = withEveryField();
        const std::string code = "l=world(1) a,b=l.entities[4],l.entities[5] "
                                 "printh(#l.entities..a.kind..a.x..a.y..a.w..a.sprite..tostr(a.locked).. "
                                 "a.says..a.way..a.to..a.weight..#a.route..tostr(a.spot)..tostr(a.guard)) "
                                 "printh(tostr(b.locked)..b.spot.x..b.spot.y..#b.route..b.route[2].x..b.route[2].y.."
                                 "tostr(b.guard==l.entities[3])..b.guard.hp) "
                                 "printh(b.says==\"a,b|c;\\34d\\34\\n]]\") printh(l.song..world(a.to).song) ";
        const QString expected = "5door2432819true007upcave-1.50[nil][nil] false562426436true3 true 49";
        QCOMPARE(world.run(code), expected);
        minify::Options options;
        options.renamesFields = true;
        QCOMPARE(outputOf(cart::toUtf8(minify::run(lang::Analysis(world.game(code).source), options).text.code)),
                 expected);
        world.asset.isInMemory = true;
        QCOMPARE(world.run(code + " printh(mget(0,0))"), expected + " 6");
    }

    void completionKnowsTheFields() {
        TestWorld world = withEveryField();
        world.addKind({"unplaced", 2, 8, 8, false, {{"zeal", FieldType::Flag}}});
        const auto offeredAfter = [&](const std::string& code) {
            const lang::Analysis typing(world.game(code).source);
            QStringList offered;
            for (const lang::Completion& one :
                 lang::complete(lang::Shapes(typing), typing.source().text().rfind('.') + 1).candidates) {
                if (one.kind == lang::Completion::Kind::Field)
                    offered << QString::fromStdString(one.name);
            }
            offered.sort();
            return offered.join(' ');
        };
        QCOMPARE(offeredAfter("l=world(1) for e in all(l.entities) do x=e."),
                 "guard h hp kind locked route says spot sprite to w way weight x y zeal");
        QCOMPARE(offeredAfter("l=world(1) x=l."), "down entities height left name number right song up width x y");
    }

    void theFieldsOfEntitiesAreKnownBeforeThereIsOne() {
        TestWorld world;
        world.addLevel("a", {2, 2}, 0, 0, 1);
        QVERIFY(world.build("x=l.entities").include->code.find("sprite") != std::string::npos);
        QVERIFY(world.build().include->code.find("sprite") == std::string::npos);
        QCOMPARE(world.run("printh(#world(1).entities)"), "0");
    }

    void layersAreChosenAndDrawnByName() {
        TestWorld world = withEveryField();
        QCOMPARE(world.run(R"(for n=1,3 do for i=0,63 do sset(n*8+i%8,i\8,i<64-n*8 and n or 0) end end
world(1) printh(mget(0,0)..mget(0,16))
world_layer"front" printh(mget(0,0)) world_layer() printh(mget(0,0))
cls() world_draw() printh(pget(0,0)..pget(0,5)..pget(0,6)..mget(0,0))
cls() camera(0,64) world_draw"back" printh(pget(0,64)..pget(0,128)))"),
                 "20 3 2 3212 10");
        world.asset.layers["back"] = project::LayerUse::LeftOut;
        QCOMPARE(world.build().find("world")->packedWorld->live()->levels[0]->layers.size(), 2);
    }

    void onlyWhatTheGameUsesIsGenerated() {
        TestWorld plain;
        plain.addLevel("a", {16, 16}, 0, 0, 1);
        TestWorld full = withEveryField();
        const auto tokensOf = [](TestWorld& world, const std::string& code) {
            return world.build(code).include->shares[0].tokens;
        };
        QCOMPARE_LT(tokensOf(plain, ""), 130);
        QCOMPARE_LT(tokensOf(full, ""), tokensOf(full, "world_draw()"));
        QCOMPARE_LE(tokensOf(full, "world_draw() world_layer()"), 250);
    }

    void aStrokeShowsInTheLevelAndLeavesWhatPlayDid_data() {
        QTest::addColumn<bool>("goesOn");
        QTest::addColumn<bool>("isInMemory");
        QTest::newRow("first level") << false << false;
        QTest::newRow("later level") << true << false;
        QTest::newRow("later level, in cart memory") << true << true;
    }
    void aStrokeShowsInTheLevelAndLeavesWhatPlayDid() {
        QFETCH(bool, goesOn);
        QFETCH(bool, isInMemory);
        TestWorld world = twoLevels();
        world.asset.isInMemory = isInMemory;
        const auto console = started(world, playing(), goesOn);
        console->press(takes);
        const int level = goesOn ? 1 : 0;
        const std::string before = console->bytesAt(0xff00, 256);
        vm::Game ahead = world.game(playing());
        world.paint(level, 2, 0, 42);
        world.paint(1 - level, 3, 0, 43);
        ahead.assets = world.build().live();
        QCOMPARE(console->machine->edit(ahead).data, vm::EditReport::Level);
        const std::string wanted = std::string(before).replace(2, 1, "*");
        QCOMPARE(console->bytesAt(0xff00, 256), wanted);
        const vm::EditReport report = console->machine->edit(world.game(playing()));
        QVERIFY(report.stale.empty() && !report.lastCall);
        QCOMPARE(console->bytesAt(0xff00, 256), wanted);
        QCOMPARE(console->press(shows), "8:/40:3/");
        console->press(enters);
        console->run(20);
        QCOMPARE(console->bytesAt(0xff02, 2), goesOn ? "*\5" : "\5+");
    }

    void entitiesFollowTheirEdits_data() {
        QTest::addColumn<bool>("goesOn");
        QTest::newRow("first level") << false;
        QTest::newRow("later level") << true;
    }
    void entitiesFollowTheirEdits() {
        QFETCH(bool, goesOn);
        TestWorld world = twoLevels();
        const std::string code = playing("things={} for e in all(level.entities) do e.dx=1 add(things,e) end");
        const auto console = started(world, code, goesOn);
        const int level = goesOn ? 1 : 0;
        const auto shown = [&] {
            const vm::EditReport report = console->machine->edit(world.game(code));
            return console->press(shows) + (report.stale.empty() && !report.lastCall ? "" : "?");
        };
        console->press(takes);
        world.move(level, 2, 48, 16);
        world.set(level, 2, "hp", "7");
        QCOMPARE(shown(), "8:1/48:71/");
        world.move(1 - level, 2, 56, 16);
        world.place(1 - level, "slime", 100, 0);
        QCOMPARE(shown(), "8:1/48:71/");
        world.place(level, "slime", 120, 16);
        QCOMPARE(shown(), "8:1/48:71/120:31/");
        world.edit([&](WorldEditor& editor) { editor.level(level).removeEntities({2}); });
        QCOMPARE(shown(), "8:1/120:31/");
    }

    void tablesThatTheGameMadeOfEntitiesMoveToo() {
        TestWorld world = twoLevels();
        const std::string code = playing("things={} for e in all(level.entities) do add(things,{x=e.x,y=e.y}) end");
        const auto console = started(world, code, true);
        world.move(1, 3, 64, 16);
        QVERIFY(!console->machine->edit(world.game(code)).lastCall);
        QCOMPARE(console->press(shows), "8:/40:/64:/");
        // It cannot make one of its own, and says so.
        world.place(1, "slime", 0, 0);
        QCOMPARE(console->machine->edit(world.game(code)).lastCall->function, "world");
    }

    void aTileThatTheStartUpTakesAwayDoesNotStay() {
        TestWorld world = twoLevels();
        const std::string code = playing("things={} if (mget(0,0)==9) mset(0,0,1) add(things,{x=5})\n");
        const auto console = started(world, code, false);
        vm::Game ahead = world.game(code);
        world.paint(0, 0, 0, 9);
        ahead.assets = world.build().live();
        console->machine->edit(ahead);
        console->machine->edit(world.game(code));
        QCOMPARE(console->bytesAt(0xff00, 1), "\1");
        QCOMPARE(console->press(shows), "5:/");
    }

    void anotherSizeComesAtOnceOrOffersAReplay() {
        for (const bool goesOn : {false, true}) {
            TestWorld world = twoLevels();
            const auto console = started(world, playing(), goesOn);
            world.edit([&](WorldEditor& editor) { editor.resizeLevel(goesOn ? 1 : 0, {32, 16}, 0, 0); });
            QCOMPARE(console->machine->edit(world.game(playing())).lastCall.has_value(), goesOn);
            QCOMPARE(console->bytesAt(0x5f56, 2), goesOn ? "\xff\x14" : "\xfe\x20");
            QCOMPARE(console->bytesAt(0xff00, 1), goesOn ? "\5" : "\1");
        }
    }

    void aRunCanStartAtAPlace() {
        TestWorld world = twoLevels();
        const std::string code =
            R"(for n in all{1,2,1,2} do l=world(n) printh(l.name..#l.entities) for e in all(l.entities) do
            if (e.kind=="player") printh(e.x..","..e.y..e.sprite)
            end end)";
        replay::Recording recording;
        recording.start = {"world", "cave", 70, 30};
        recording = replay::fromInputFile(replay::toInputFile(recording), "a.txt");
        const auto output = [&] {
            TestConsole console(world.game(code));
            console.machine->restart(world.game(code), {}, recording.start);
            return console.run(60);
        };
        QCOMPARE(output(), "cave3 70,301 cave3 70,301 start3 8,161 cave3 8,161");
        world.edit([](WorldEditor& editor) { editor.level(1).removeEntities({1}); });
        QCOMPARE(output(), "cave3 70,301 cave3 70,301 start3 8,161 cave2");
    }

    void theStepsOfPlayAreThePlayersOrElseTheScreens() {
        const auto lastStep = [](const std::string& moving, const std::string& start = "p={x=e.x,y=e.y}") {
            TestWorld world = twoLevels();
            world.addLevel("bare", {16, 16}, 0, 128, 1);
            TestConsole console(world.game("l=world(2) e=l.entities[1] " + start +
                                           " n=0 function _update60() n=min(n+1,20) " + moving +
                                           " end function _draw() map() end"));
            vm::LevelStep last;
            for (int tick = 0; tick < 40; ++tick) {
                console.run(1);
                last = console.machine->events().step.value_or(last);
            }
            return last;
        };
        const uint32_t cave = vm::LevelStep::keyOf("world", "cave");
        QCOMPARE(lastStep("e.x=8+n"), (vm::LevelStep{cave, 32, 20, true}));
        QCOMPARE(lastStep("p.y=16+n"), (vm::LevelStep{cave, 12, 40, true}));
        QCOMPARE(lastStep("camera(n,0)"), (vm::LevelStep{cave, 84, 64, false}));
        QCOMPARE(lastStep("hero.x=n", "world(3) hero={x=0,y=90}"),
                 (vm::LevelStep{vm::LevelStep::keyOf("world", "bare"), 24, 94, true}));
    }
};

QTEST_GUILESS_MAIN(WorldTest)
#include "world_test.moc"
