#include "assets/worlds/level_import.h"
#include "cart/files/files.h"
#include "compare/merge.h"
#include "compare/text.h"
#include "world_rig.h"

#include <QTemporaryDir>
#include <QTest>
#include <rapidcheck.h>

using namespace support;
using assets::FieldType;
using assets::WorldEditor;

/// The files of worlds: reading, editing, merging and importing them.
class TiledTest : public QObject {
    Q_OBJECT

    /// As a person and other tools leave one.
    static constexpr const char* foreign = R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- by hand -->
<map version='1.8' orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" nextobjectid="4" odd="1" >
	<editorsettings><export target="a.lua"/></editorsettings>
	<properties><property name="Best Time" type="int" value="3"/><property name="name">two
lines &amp; more</property></properties>
	<tileset firstgid="1" name="s" tilewidth="8" tileheight="8" columns="16"><tile id="6" class="Coin"><properties><property name="worth" type="int" value="5"/></properties></tile></tileset>
	<tileset firstgid="257" source="marks.tsx"/>
	<group name="g" locked="1"><layer id="1" name="Road" width="3" height="2" opacity="0.5"><data encoding="csv">
1, 2, 2147483651,
4, 300, 0
</data></layer></group>
	<imagelayer name="sky"/>
	<objectgroup id="2" name="things">
		<!-- the first coin -->
		<object id="1" gid="7" x="8" y="16" width="8" height="8"/>
		<object id="2" name="Ann" type="Guard" x="1.5" y="2" rotation="90"><polyline points="0,0 8,0"/></object>
		<object id="3" template="bat.tx" x="16" y="0"/>
	</objectgroup>
</map>)";

    static TestWorld foreignWorld(const std::string& map = foreign) {
        TestWorld world;
        world.put(
            {{"w/a.world", "{\n  \"maps\": [\n    {\n      \"fileName\": \"..\\\\Maps/One.tmx\",\n      \"x\": 8,\n    "
                           "  \"y\": 0,\n      \"mine\": 1\n    }\n  ],\n  \"type\": \"world\"\n}"},
             {"Maps/One.tmx", map},
             {"Maps/bat.tx",
              R"(<template><object type="bat" width="4" height="4"><properties><property name="fast" type="bool" value="true"/></properties></object></template>)"}});
        return world;
    }

    /// The lines that are new, without their indents.
    static QString added(const std::string& before, const std::string& after) {
        const compare::Lines lines = compare::splitLines(after);
        QStringList found;
        for (const compare::Hunk& hunk : compare::differences(compare::splitLines(before), lines))
            for (size_t line = hunk.newStart; line < hunk.newEnd; ++line)
                found << QString::fromUtf8(lines[line]).trimmed();
        return found.join('\n');
    }

    static TestWorld plainWorld() {
        TestWorld world;
        world.addLevel("a", {4, 3}, 0, 0, 0);
        world.addKind({"key", 5, 8, 8, false, {{"opens", FieldType::Entity, "0"}, {"worth", FieldType::Number, "1"}}});
        world.paint(0, 1, 1, 7);
        world.place(0, "key", 0, 0);
        return world;
    }

    /// Merges every file that the two have, and gives the places in conflict.
    static QString merge(const TestWorld& base, TestWorld& ours, const TestWorld& theirs) {
        std::array<compare::CartContent, 3> sides;
        for (int side = 0; const TestWorld* world : {&base, static_cast<const TestWorld*>(&ours), &theirs}) {
            for (const std::string& path : (*world)->files())
                sides[side].includes[path] = world->text(path);
            ++side;
        }
        const compare::Merged merged = compare::merge(sides.data(), sides[1], sides[2]);
        ours.put(merged.content.includes);
        QStringList places;
        for (const compare::Conflict& conflict : merged.conflicts)
            for (const cart::Message& place : conflict.places)
                places << QString::fromStdString(place.text());
        return places.join("; ");
    }

    /// Into a new world in the folder "game".
    static std::pair<TestWorld, QString> imported(const assets::FileChanges& files, const std::string& name) {
        const QTemporaryDir root;
        const std::filesystem::path folder = root.path().toStdString();
        for (const auto& [path, text] : files) {
            std::filesystem::create_directories((folder / path).parent_path());
            cart::writeAtomically(folder / path, text);
        }
        TestWorld world;
        QStringList leftOut;
        world.edit([&](WorldEditor& editor) {
            assets::LevelImporter importer(editor, folder / "game", [](const std::string&) { return true; });
            importer.add({folder / name});
            for (const cart::Message& what : importer.leftOut())
                leftOut << QString::fromStdString(what.text());
        });
        return {world, leftOut.join('\n')};
    }

private slots:
    void aMapIsWrittenAsItWasRead() {
        QCOMPARE(tiled::XmlElement::read(foreign, "a.tmx").write(), foreign);
        TestWorld world = foreignWorld();
        const std::string list = world.text("w/a.world");
        world.edit([&](WorldEditor& editor) {
            editor.level(0).setTiles("road", world.level(0).layers[0].tiles);
            editor.level(0).place(world.level(0).entities[0], world.level(0).entities[0].box);
            editor.level(0).setValue(0, *world->levelKind.find("best_time"), "3");
            editor.moveLevel(0, 8, 0);
        });
        QCOMPARE(world.text("Maps/One.tmx"), foreign);
        QCOMPARE(world.text("w/a.world"), list);
    }

    void aForeignMapReachesTheGameAndSaysWhatDoesNot() {
        TestWorld world = foreignWorld();
        QCOMPARE(
            world.run(
                R"(l=world"one" a,b,c=unpack(l.entities) printh(mget(0,0)..mget(1,0)..mget(2,0)..mget(0,1)..mget(1,1))
            printh(l.best_time..#l.name_..a.kind..a.y..a.sprite..a.worth..b.kind..b.name..b.path[2].x..c.kind..c.w..tostr(c.fast)))"),
            "01230 316coin865guardAnn9.5bat4true");
        QString said;
        for (const cart::Message& remark : std::vector(world.build().find("world")->remarks))
            said += QString::fromStdString(remark.text());
        for (const char* const what :
             {"flipped or rotated (1, from 2,0)", "sheet's 256 (1, from 1,1)", "image layers", "turned"})
            QVERIFY2(said.contains(what), what);
        QVERIFY(world.level(0).layers[0].isLocked);
    }

    void aSmallEditIsASmallDiff() {
        const auto diffOf = [](const std::function<void(TestWorld&)>& edit, const std::string& file = "Maps/One.tmx") {
            TestWorld world = foreignWorld();
            const std::string before = world.text(file);
            edit(world);
            return added(before, world.text(file));
        };
        QCOMPARE(diffOf([](TestWorld& world) { world.paint(0, 0, 1, 9, "road"); }), "10, 300, 0");
        QCOMPARE(diffOf([](TestWorld& world) { world.move(0, 1, 16, 0); }),
                 R"(<object id="1" gid="7" x="16" y="8" width="8" height="8"/>)");
        QCOMPARE(diffOf([](TestWorld& world) { world.set(0, 1, "worth", "<2>"); }),
                 "<object id=\"1\" gid=\"7\" x=\"8\" y=\"16\" width=\"8\" height=\"8\">\n<properties>\n"
                 "<property name=\"worth\" type=\"float\" value=\"&lt;2&gt;\"/>\n</properties>\n</object>");
        QCOMPARE(diffOf([](TestWorld& world) {
                     world.set(0, 1, "worth", "2");
                     world.set(0, 1, "worth", std::nullopt);
                 }),
                 "");
        QCOMPARE(diffOf([](TestWorld& world) {
                     world.edit([](WorldEditor& editor) { editor.level(0).removeEntities({1}); });
                 }),
                 "");
        QCOMPARE(diffOf([](TestWorld& world) { world.edit([](WorldEditor& editor) { editor.moveLevel(0, 8, 64); }); },
                        "w/a.world"),
                 "\"y\": 64,");
    }

    void everyEncodingIsReadAndKept_data() {
        QTest::addColumn<QString>("data");
        QTest::newRow("csv") << "encoding='csv'>\r\n2,\r\n4\r\n";
        QTest::newRow("xml") << "><tile gid='2'/><tile gid='4'/>";
        QTest::newRow("base64") << "encoding='base64'>\n AgAAAAQAAAA=\n";
        QTest::newRow("zlib") << "encoding='base64' compression='zlib'>eJxjYmBgYAFiAAAoAAc=";
        QTest::newRow("gzip") << "encoding='base64' compression='gzip'>H4sIAAAAAAACA2NiYGBgAWIAQ09lqAgAAAA=";
        QTest::newRow("zstd") << "encoding='base64' compression='zstd'>KLUv/SAIQQAAAgAAAAQAAAA=";
    }
    void everyEncodingIsReadAndKept() {
        QFETCH(QString, data);
        const std::string start = "<map orientation='orthogonal' width='2' height='1' tilewidth='8' "
                                  "tileheight='8'><tileset firstgid='1' source='a.tsx'/><layer name='a'><data ";
        TestWorld world = foreignWorld(start + data.toStdString() + "</data></layer></map>");
        world.paint(0, 0, 0, 200, "a");
        QCOMPARE(world.level(0).layers[0].tiles.values, (std::vector<uint8_t>{200, 3}));
        QVERIFY(world.text("Maps/One.tmx").starts_with(start + data.section('>', 0, 0).toStdString()));
    }

    void whatCannotBeALevelSaysWhy_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("XML is damaged") << "</map>" << "";
        QTest::newRow("declares an entity") << "<!-- by hand -->" << "<!DOCTYPE map [<!ENTITY a 'b'>]>";
        QTest::newRow("nested more than") << "<imagelayer" << QString("<a>").repeated(100) + "<imagelayer";
        QTest::newRow("16x8 pixels") << R"(height="2" tilewidth="8")" << "height='2' tilewidth='16'";
        QTest::newRow("not orthogonal") << "\"orthogonal\"" << "'isometric'";
        QTest::newRow("infinite") << "odd=" << "infinite=";
        QTest::newRow("map's 6 cells") << "300, 0" << "300";
        QTest::newRow("more than PICO-8's upper memory")
            << R"(width="3" height="2" tile)" << "width='900' height='900' tile";
    }
    void whatCannotBeALevelSaysWhy() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        TestWorld world = foreignWorld(QString(foreign).replace(from, to).toStdString());
        const QString refusal = refusalIn([&] { world.build(); });
        QVERIFY2(refusal.contains(QTest::currentDataTag()) && refusal.contains("One.tmx"), qPrintable(refusal));
    }

    void aKindTakesItsEntitiesAlong() {
        TestWorld world = plainWorld();
        world.set(0, 1, "worth", "9");
        world.set(0, 1, "opens", "1");
        const assets::EntityKind changed{
            "gem", 6, 16, 8, false, {{"opens", FieldType::Flag, "false"}, {"price", FieldType::Number, "2"}}};
        world.edit(
            [&](WorldEditor& editor) { editor.setKind("key", changed, {{"opens", "opens"}, {"price", "worth"}}); });
        QCOMPARE(
            world.run("e=world(1).entities[1] printh(e.kind..e.w..e.sprite..e.price..tostr(e.opens)..tostr(e.worth))"),
            "gem1669false[nil]");
        world.edit([](WorldEditor& editor) { editor.removeKind("gem"); });
        QVERIFY(world->kinds.empty() && world.level(0).entities.empty());
    }

    void valuesFollowTheirFieldsAsFarAsTheyCan() {
        TestWorld world = plainWorld();
        const auto change = [&](FieldType type, const std::vector<std::string>& choices = {}) {
            int cleared = 0;
            world.edit([&](WorldEditor& editor) {
                editor.setKind("key", {"key", 6, 8, 8, false, {{"worth", type, "", choices}}}, {{"worth", "worth"}});
                cleared = editor.clearedValues();
            });
            return world.run("w=world(1).entities[1].worth printh(type(w)..w)") + ' ' + QString::number(cleared);
        };
        world.set(0, 1, "worth", "9");
        QCOMPARE(change(FieldType::Text), "string9 0");
        QCOMPARE(change(FieldType::Choice, {"a", "9"}), "string9 0");
        QCOMPARE(change(FieldType::Choice, {"a", "b"}), "stringb 0");
        QCOMPARE(change(FieldType::Number), "number0 1");
    }

    void aKindKeepsItsLooksThroughAnOldTiled() {
        TestWorld world;
        world.addKind({"door", 19, 8, 16});
        QString text = QString::fromStdString(world.text(world->kindsPath()));
        QVERIFY(text.contains(R"( x="24" y="8" width="8" height="16")"));
        world.put({{world->kindsPath(), text.remove(R"( x="24" y="8" width="8" height="16")").toStdString()}});
        QVERIFY(world->kinds[0].sprite == 19 && world->kinds[0].height == 16 && world->kinds[0].fields.empty());
    }

    void levelsShareTheirLayersByName() {
        TestWorld world = plainWorld();
        world.addLevel("b", {2, 2}, 32, 0, 1, {"sky", "ground", "fog"});
        QCOMPARE(world->layers, (std::vector<std::string>{"sky", "ground", "fog"}));
        world.edit([](WorldEditor& editor) { editor.level(0).setTiles("sky", {4, 3, 1}); });
        QCOMPARE(world.level(0).layers[0].key, "sky");
        world.edit([](WorldEditor& editor) { editor.swapLayers("ground", "fog"); });
        world.edit([](WorldEditor& editor) { editor.renameLayer("fog", "mist"); });
        world.edit([](WorldEditor& editor) { editor.removeLayer("sky"); });
        QCOMPARE(world->layers, (std::vector<std::string>{"mist", "ground"}));
    }

    void bothSidesKeepTheirCellsEntitiesAndLevels() {
        const TestWorld base = plainWorld();
        TestWorld ours = base;
        TestWorld theirs = base;
        ours.paint(0, 0, 0, 1);
        theirs.paint(0, 3, 0, 2);
        ours.move(0, 1, 8, 8);
        theirs.set(0, 1, "worth", "5");
        ours.place(0, "key", 16, 0);
        theirs.set(0, 1, "opens", std::to_string(theirs.place(0, "key", 24, 0)));
        ours.addLevel("b", {2, 2}, 32, 0, 1);
        theirs.addLevel("c", {2, 2}, 64, 0, 1);
        ours.addKind({"bat"});
        theirs.addKind({"rat"});
        ours.edit([](WorldEditor& editor) { editor.level(0).addLayer("mine", {}); });
        theirs.edit([](WorldEditor& editor) { editor.level(0).addLayer("yours", {}); });
        QCOMPARE(merge(base, ours, theirs), "");
        QCOMPARE(
            ours.run(
                "l=world(1) e=l.entities[1] "
                "printh(mget(0,0)..mget(3,0)..#l.entities..e.x..e.worth..e.opens.x..world(2).name..world(3).name)"),
            "1238524bc");
        QCOMPARE(ours->kinds.size(), 3);
        QCOMPARE(ours->layers.size(), 3);
        QCOMPARE(ours.place(0, "key", 0, 0), 4);
    }

    void whatBothHaveChangedIsNamed() {
        const TestWorld base = plainWorld();
        TestWorld ours = base;
        TestWorld theirs = base;
        ours.paint(0, 2, 1, 1);
        theirs.paint(0, 2, 1, 2);
        theirs.paint(0, 3, 1, 3);
        ours.move(0, 1, 8, 0);
        theirs.edit([](WorldEditor& editor) { editor.level(0).removeEntities({1}); });
        QCOMPARE(merge(base, ours, theirs), "layer ground, from cell 2,1; entity 1");
        QCOMPARE(ours.run("l=world(1) printh(mget(2,1)..mget(3,1)..l.entities[1].x)"), "138");
    }

    void aStrokeFollowsTheOtherSidesResizing() {
        const TestWorld base = plainWorld();
        TestWorld ours = base;
        TestWorld theirs = base;
        ours.paint(0, 0, 0, 9);
        theirs.edit([](WorldEditor& editor) { editor.resizeLevel(0, {6, 4}, 2, 1); });
        TestWorld cut = base;
        cut.edit([](WorldEditor& editor) { editor.resizeLevel(0, {3, 3}, -1, 0); });
        const TestWorld painted = ours;
        QCOMPARE(merge(base, cut, painted), "its size or its tilesets");
        QCOMPARE(merge(base, ours, theirs), "");
        QCOMPARE(ours.run("l=world(1) printh(mget(2,1)..mget(3,2)..l.entities[1].x..l.x)"), "9716-2");
    }

    void editsOfDifferentThingsMergeToBoth() {
        QVERIFY(rc::check([] {
            const TestWorld base = plainWorld();
            std::array sides{base, base};
            TestWorld both = base;
            for (int cell = 0; cell < 12; ++cell) {
                const int side = *rc::gen::element(0, 1, 2);
                const uint8_t tile = *rc::gen::arbitrary<uint8_t>();
                for (TestWorld* world : side == 2 ? std::vector<TestWorld*>() : std::vector{&sides[side], &both})
                    cell == 0   ? world->move(0, 1, tile, 0)
                    : cell == 1 ? world->set(0, 1, "worth", std::to_string(tile))
                                : world->paint(0, cell % 4, cell / 4, tile);
            }
            RC_ASSERT(merge(base, sides[0], sides[1]).isEmpty());
            RC_ASSERT(sides[0].text("w/a.tmx") == both.text("w/a.tmx"));
        }));
    }

    void aMapFromElsewhereIsCopiedWithItsTileset() {
        const std::string map = QString(foreign).replace("marks.tsx", "sets/marks.tsx").toStdString();
        const auto [world, leftOut] =
            imported({{"art/My Map.tmx", map},
                      {"art/sets/marks.tsx", "<tileset name='m' tilewidth='16'><image source='m.png'/></tileset>"}},
                     "art/My Map.tmx");
        QCOMPARE(world->levels.at(0).name, "my map");
        QCOMPARE(world.level(0).layers[0].tiles.at(0, 1), 3);
        QVERIFY(world.text("w/my map.tmx").find("<image source=\"../../art/sets/m.png\"/>") != std::string::npos);
    }

    void linksBetweenCopiedMapsFollowTheirNewNames() {
        const auto leadingTo = [](const std::string& path) {
            return "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'><properties>"
                   "<property name='next' type='file' value='" +
                   path + "'/></properties></map>";
        };
        auto [world, leftOut] =
            imported({{"all.world", R"({"maps": [{"fileName": "day/a.tmx"}, {"fileName": "night/a.tmx"}]})"},
                      {"day/a.tmx", leadingTo("../night/a.tmx")},
                      {"night/a.tmx", leadingTo("../day/a.tmx")}},
                     "all.world");
        QCOMPARE(world.run("printh(world'a'.next..' '..world'a_2'.next)"), "a_2 a");
    }

    void ldtkIsImportedAndSaysWhatIsNot() {
        const std::string layer =
            R"("__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "autoLayerTiles": [], "__cWid": 2, )";
        const std::string level =
            R"({"identifier": "../Cave", "worldX": -1, "worldY": -1, "pxWid": 32, "pxHei": 16,
"fieldInstances": [{"__identifier": "Name", "__value": "Deep"}], "layerInstances": [
{)" + layer +
            R"("__identifier": "Things", "__type": "Entities", "__gridSize": 8, "entityInstances": [
 {"__identifier": "Player", "iid": "a", "px": [12, 16], "__pivot": [0.5, 1], "width": 8, "height": 8, "fieldInstances": [
  {"__identifier": "Mood", "__value": "Sad"}, {"__identifier": "Way", "__value": [{"cx": 3, "cy": 0}]}, {"__identifier": "Pal", "__value": {"entityIid": "a"}}]},
 {"__identifier": "Player", "iid": "b", "px": [0, 0], "__pivot": [0, 0], "width": 8, "height": 8, "fieldInstances": [{"__identifier": "Pal", "__value": {"entityIid": "far"}}]}]},
{)" + layer +
            R"("__identifier": "Walls", "__type": "IntGrid", "__gridSize": 16, "entityInstances": [], "gridTiles": [], "intGridCsv": [0, 2]},
{)" + layer +
            R"("__identifier": "Back", "__type": "Tiles", "__gridSize": 16, "entityInstances": [], "gridTiles": [
 {"px": [0, 0], "src": [16, 16], "f": 0}, {"px": [16, 0], "src": [160, 0], "f": 0}]}]})";
        const std::string project = R"({"worldLayout": "LinearHorizontal", "defs": {"tilesets": [{"relPath": "t.png"}],
"enums": [{"identifier": "Moods", "values": [{"id": "Glad"}, {"id": "Sad"}]}], "levelFields": [{"identifier": "Name", "__type": "String"}],
"entities": [{"identifier": "Player", "width": 8, "height": 8, "tileRect": {"x": 8, "y": 8}, "fieldDefs": [
 {"identifier": "HP", "__type": "Int", "defaultOverride": {"params": [3]}}, {"identifier": "Mood", "__type": "LocalEnum.Moods"},
 {"identifier": "Way", "__type": "Array<Point>"}, {"identifier": "Pal", "__type": "EntityRef"}, {"identifier": "Bag", "__type": "Array<Int>"}]}]},
"levels": [)" + level + R"(, {"worldX": -1, "worldY": -1, "pxWid": 32, "pxHei": 16, "externalRelPath": "a/b.ldtkl"}]})";
        auto [world, leftOut] = imported({{"a.ldtk", "\xef\xbb\xbf" + project}, {"a/b.ldtkl", level}}, "a.ldtk");
        QCOMPARE(
            world.run(
                R"(l=world(2) e=l.entities[1] printh(l.name..l.left..l.name_..mget(0,0)..mget(1,1)) world_layer"walls"
            printh(mget(1,0)..mget(3,1)..e.x..e.y..e.sprite..e.hp..e.mood..e.way[1].x..tostr(e.pal==e)))"),
            "level_21Deep3451 0288173Sad24true");
        QCOMPARE(world->player()->find("mood")->choices.size(), 2);
        for (const char* const what : {"field Bag", "t.png", "beyond 128x128", "other levels"})
            QVERIFY2(leftOut.contains(what), what);
        QVERIFY(refusalIn([] { imported({{"a.ldtk", "{\"defs\": 1}"}}, "a.ldtk"); }).contains("not a project of LDtk"));
    }
};

QTEST_GUILESS_MAIN(TiledTest)
#include "tiled_test.moc"
