#include "asset_rig.h"
#include "assets/building/sheet_links.h"
#include "assets/building/space_map.h"
#include "assets/building/tiles.h"
#include "cart/files/cart_file.h"
#include "cart/model/note_text.h"
#include "cart/model/palette.h"
#include "compare/merge.h"

#include <QTest>

using namespace support;

class BuildingTest : public QObject {
    Q_OBJECT

    static Source inMemory(const std::string& name, int height, project::Packing packing = project::Packing::None) {
        std::mt19937 random(height);
        Source source = pictureSource(name, randomPicture(random, 128, height, 100), packing);
        source.asset.isInMemory = true;
        return source;
    }

    /// With only the map's last row and the SFX blank.
    static cart::Data crowdedData() {
        cart::Data data = cart::blankData();
        std::fill_n(data.begin(), cart::layout::flags - 128, 1);
        return data;
    }

    static assets::Artwork artOf(int width, uint8_t colour) {
        return {{width, 1, std::vector(width, cart::Rgba::opaque(cart::palette[colour]))}};
    }

private slots:
    void theGameNeverMeetsWhatIsStoredInItsMemory() {
        const cart::Data data = crowdedData();
        const assets::AssetBuild build = buildOf({inMemory("a", 20), inMemory("b", 100), inMemory("c", 1)}, data);
        QCOMPARE(build.include->shares[0].bytesInCode, 0);
        QCOMPARE(build.include->shares[1].bytesInCode, 120 * 64 - 63 * 68 - 128);
        QCOMPARE(build.include->shares[2].bytesInCode, 64);
        TestConsole console(gameWith(build, "a(0x8000) b(0xa000) c(0xc000)", data));
        console.run(10);
        QVERIFY(console.bytesAt(0, cart::layout::dataSize) == std::string(data.begin(), data.end()));
        const cart::LiveAssets live = build.live();
        for (int address = 0x8000; const auto& [name, block] : live.blocks)
            QVERIFY(console.bytesAt(std::exchange(address, address + 0x2000), block->extent()) == block->bytes);
    }

    void whatTheCodeReadsFromTheCartIsLeftAlone_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("isOwn");
        QTest::addColumn<int>("count");
        constexpr int all = cart::layout::dataSize;
        QTest::newRow("nothing") << "map() --reload()" << true << 0;
        QTest::newRow("a part") << "size=0x1000 reload(0,0x2000,size) cstore(0,0x8000,5)" << true << 0x1005;
        QTest::newRow("all") << "reload()" << true << all;
        QTest::newRow("somewhere") << "reload(0,rnd(9),9)" << true << all;
        QTest::newRow("by another name") << "again=reload" << true << all;
        QTest::newRow("another cart") << "reload(0,0,9,'other.p8')" << true << 0;
        QTest::newRow("another's own") << "reload()" << false << 0;
        QTest::newRow("from another") << "reload(0,0,9,'../Game')" << false << 9;
        QTest::newRow("perhaps from another") << "reload(0,0,9,name)" << false << 9;
    }
    void whatTheCodeReadsFromTheCartIsLeftAlone() {
        QFETCH(const QString, code);
        QFETCH(const bool, isOwn);
        QFETCH(const int, count);
        const assets::DataAddresses used = assets::addressesInUse({"a.p8", code.toStdString()}, "game.p8", isOwn);
        QCOMPARE(used.count(), count);
        for (const assets::BlankStretch& place : assets::unusedMemory(cart::blankData(), used))
            for (int at = place.address; at < place.end(); ++at)
                QVERIFY(!used[at]);
    }

    void storedBytesComeOutOfAFileAgainUnlessTheyWereEdited() {
        cart::Cart plain;
        plain.data = crowdedData();
        const assets::AssetInclude include = *buildOf({inMemory("a", 68)}, plain.data).include;
        const cart::Cart saved =
            cart::decode(cart::encode(assets::withStoredData(plain, include.stored), "a.p8"), "a.p8");
        cart::Cart opened = saved;
        QVERIFY(assets::takeStoredData(opened) == include.stored && compare::isSame(opened, plain));

        opened = saved;
        plain.data[cart::layout::flags - 1] = ++opened.data[cart::layout::flags - 1];
        QVERIFY(assets::takeStoredData(opened).empty() && assets::hasEditedStoredData(opened));
        assets::clearEditedStoredData(opened, include.wantedInMemory);
        QVERIFY(compare::isSame(opened, plain));
        QVERIFY(compare::isSame(assets::withStoredData(plain, include.stored), plain));
    }

    void theSpaceMapAccountsForEveryByte() {
        using Kind = assets::DataUse::Kind;
        const assets::AssetInclude include = *buildOf({inMemory("a", 2)}, crowdedData()).include;
        std::map<Kind, int> bytes;
        for (const assets::DataUse& use :
             assets::usesOfData(crowdedData(), assets::DataAddresses().set(0x2fff), &include))
            bytes[use.kind] += use.size;
        QVERIFY((bytes == std::map<Kind, int>{{Kind::Sprites, 0x1000},
                                              {Kind::SpritesOrMap, 0x1000},
                                              {Kind::Map, 0x1000 - 128},
                                              {Kind::Asset, 128},
                                              {Kind::Reserved, 1},
                                              {Kind::Free, 0x1300 - 1}}));
    }

    void onlyWhatChangedIsPackedAgainAndAFaultKeepsTheLastGood() {
        assets::BuildInput input{{pictureSource("a", {8, 8, 1}), pictureSource("b", {8, 8, 2})}, {}, {}};
        const assets::AssetBuild first = assets::AssetBuild::of(input, {});
        input.sources[1] = pictureSource("b", {8, 8, 3});
        const assets::AssetBuild second = assets::AssetBuild::of(input, first);
        QCOMPARE(second.freshCount, 1);
        QCOMPARE(second.include->code, assets::AssetBuild::of(input, {}).include->code);
        input.sources[0] = sourceOf("a", project::AssetKind::Picture, "half a file");
        QCOMPARE(assets::AssetBuild::of(input, second).include->code, second.include->code);
        QCOMPARE(assets::AssetBuild::of(input, second).problems.size(), 1);
        QVERIFY(!assets::AssetBuild::of(input, {}).include);
    }

    void aFilesNameStaysAComment() {
        Source source = pictureSource("a", {2, 1});
        source.asset.path = "x\nprinth'oops'\r--[[";
        QCOMPARE(TestConsole(gameWith(buildOf({source}), "printh'fine'")).run(2), "fine");
    }

    void theListSurvivesItsNotes() {
        const project::Asset asset{"foes",
                                   project::AssetKind::Table,
                                   "my; 100% café.csv",
                                   project::Packing::Quick,
                                   true,
                                   {{"hp", project::ColumnType::Number}, {"look", project::ColumnType::Sprite}}};
        cart::Cart cart;
        cart.notes = {{asset.key(), asset.note()},
                      {"asset.end", asset.note()},
                      {"asset.new", "video;small;string;;a"},
                      {"link.0", "1;2"}};
        const project::AssetList list = project::AssetList::of(cart::decode(cart::encode(cart, "a.p8"), "a.p8").notes);
        QVERIFY(list.assets == std::vector{asset} && list.links.empty());
        QCOMPARE(list.problems.size(), 3);
    }

    void anyBytesAreSpelledInANoteAsVersionOneSpellsThem() {
        std::string bytes;
        for (int byte = 0; byte < 256; ++byte)
            bytes += static_cast<char>(byte);
        QCOMPARE(cart::toNoteText(bytes), QByteArray::fromStdString(bytes).toPercentEncoding(",:;=/").toStdString());
        QCOMPARE(cart::fromNoteText(cart::toNoteText(bytes)), bytes);
    }

    void aLinkKnowsWhatIsItsOwn() {
        cart::Cart cart;
        assets::takeLinked(cart, {3, "a.png", {.left = 8}}, artOf(2, 9));
        const project::SheetLink link = project::AssetList::of(cart.notes).links.at(0);
        QCOMPARE(cart.data[4], 0x99);
        QVERIFY(!assets::hasChanged(link, artOf(2, 9)) && assets::hasChanged(link, artOf(2, 8)));
        cart.data[5] = 1;
        QVERIFY(!assets::wouldReplaceWork(cart.data, link, artOf(2, 8)));
        QVERIFY(assets::wouldReplaceWork(cart.data, link, artOf(3, 8)));
        cart.data[4] = 0x19;
        QVERIFY(assets::wouldReplaceWork(cart.data, link, artOf(2, 8)));
    }

    void tilesThatAreAlikeAreMerged() {
        cart::Data data = cart::blankData();
        cart::setSheetPixel(data, 40, 0, 7);
        cart::Bitmap picture(33, 8);
        picture.at(0, 0) = 7;
        picture.at(8, 0) = picture.at(24, 0) = 8;
        picture.at(32, 7) = 9;
        const assets::TileCut cut = assets::cutIntoTiles(picture, data, 0b11000, 2, 1);
        QVERIFY(cut.reused == 1 && cut.added == 2 && cut.missing == 0);
        cart::Bitmap tiles(5, 1);
        std::copy_n(&cut.data[cart::mapAddress(2, 1)], 5, tiles.values.begin());
        QCOMPARE(tiles.values, (std::vector<uint8_t>{5, 3, 0, 3, 4}));
        QCOMPARE(cart::pixelsOfTiles(tiles, cut.data).at(32, 7), 9);
        const assets::TileCut crowded = assets::cutIntoTiles(picture, data, 0b1000, 0, 0);
        QVERIFY(crowded.missing == 1 && crowded.data == data);
    }

    void paintingAPngKeepsWhatWasNotPainted() {
        const std::string png = cart::encodePng(cart::Image{3, 1, {{250, 5, 70, 255}, {9, 9, 9, 0}, {0, 0, 0, 255}}});
        QCOMPARE(cart::pictureTextOfPng(png, "a.png"), "[picture]\n800\n");
        const cart::Image painted = cart::decodePng(cart::pngOfPictureText("[picture]\n80c\n", png, "a.png"), "a.png");
        QVERIFY(painted.pixels[0].red == 250 && painted.pixels[1].alpha == 0 &&
                painted.pixels[2].rgb() == cart::palette[12]);
    }

    void picturesMergeByPixel() {
        const auto work = [](const char* rows) {
            return compare::CartContent{{}, {{"a.png", std::string("[picture]\n") + rows}}};
        };
        const compare::CartContent base = work("000\n");
        const compare::Merged merged = compare::merge(&base, work("100\n"), work("002\n"));
        QVERIFY(merged.conflicts.empty() && merged.content == work("102\n"));
        const compare::Merged disputed =
            compare::merge(&base, work("110\n"), work("022\n"), std::array{compare::Choice::Theirs});
        QVERIFY(disputed.conflicts.size() == 1 && disputed.content == work("122\n"));
    }
};

QTEST_GUILESS_MAIN(BuildingTest)
#include "building_test.moc"
