#include "asset_rig.h"

#include <QTest>
#include <rapidcheck.h>

using namespace support;
using project::Packing;

class PackingTest : public QObject {
    Q_OBJECT

    /// All of upper memory, which was full of 0x55 before the block was put there.
    static std::string memoryWith(const cart::MemoryBlock& block, int offset) {
        std::string memory(0x8000, '\x55');
        for (size_t index = 0; index < block.bytes.size(); ++index)
            memory[offset + block.offsetOf(index)] = block.bytes[index];
        return memory;
    }

private slots:
    void randomPicturesUnpackRightlyAndTouchNothingElse() {
        QVERIFY(rc::check([](unsigned seed) {
            std::mt19937 random(seed);
            const int width = random() % 3 == 0 ? 128 : 1 + static_cast<int>(random() % 128);
            const cart::Bitmap picture = randomPicture(random, width, 1 + static_cast<int>(random() % 12),
                                                       std::array{0, 3, 30, 100}[random() % 4]);
            const auto packing = static_cast<Packing>(random() % 4 % 3);
            const auto offset = static_cast<int>(random() % 0x4000);
            TestConsole console(gameWith(buildOf({pictureSource("art", picture, packing)}),
                                         "memset(0x8000,0x55,0x4000) memset(0xc000,0x55,0x4000) art(0x8000+" +
                                             std::to_string(offset) + ")"));
            console.run(60);
            RC_ASSERT(console.error().toStdString() == "");
            RC_ASSERT(console.bytesAt(0x8000, 0x8000) == memoryWith(assets::blockOf(picture), offset));
        }));
    }

    void aWholeScreenTakesUnderTwoSecondsAndAsLongAsItSays_data() {
        QTest::addColumn<int>("noise");
        QTest::addColumn<int>("packing");
        QTest::newRow("plain") << 0 << 0;
        QTest::newRow("busy") << 25 << 0;
        QTest::newRow("noise") << 100 << 0;
        QTest::newRow("quick") << 5 << 1;
        QTest::newRow("none") << 5 << 2;
    }
    void aWholeScreenTakesUnderTwoSecondsAndAsLongAsItSays() {
        QFETCH(const int, noise);
        QFETCH(const int, packing);
        std::mt19937 random(noise);
        const cart::Bitmap picture = randomPicture(random, 128, 128, noise);
        const assets::AssetBuild build = buildOf({pictureSource("art", picture, static_cast<Packing>(packing))});
        TestConsole console(gameWith(build, "local before=stat(1) art(0x6000) printh((stat(1)-before)/30*1000)"));
        const double milliseconds = console.run(120).toDouble();
        QVERIFY(console.bytesAt(0x6000, 0x2000) == assets::blockOf(picture).bytes);
        const double said = build.assets.at("art")->packed.cycles * 1000.0 / (1 << 23);
        QVERIFY2(std::abs(said / milliseconds - 1) < 0.04,
                 qPrintable(QString("%1 ms, not %2").arg(milliseconds).arg(said)));
        QCOMPARE(build.assets.at("art")->remarks.size(), noise == 100 ? 1 : 0);
    }

    void theDecodersAreSmallAndShared() {
        std::mt19937 random(1);
        const cart::Bitmap picture = randomPicture(random, 128, 128, 1);
        const assets::AssetBuild one = buildOf({pictureSource("a", picture)});
        const assets::PackingCost small = assets::costOf(*one.assets.at("a"), Packing::Small);
        const assets::PackingCost quick = assets::costOf(*one.assets.at("a"), Packing::Quick);
        QVERIFY(small.decoderTokens <= 300 && quick.decoderTokens <= 70);
        QVERIFY(small.bytes < quick.bytes && quick.bytes < 4096);
        QCOMPARE(one.include->tokens, small.decoderTokens + small.tokens);
        QCOMPARE(buildOf({pictureSource("a", picture), pictureSource("b", picture)}).include->tokens,
                 one.include->tokens + small.tokens);
    }

    void aSoundBankTakesThePlaceOfTheCartsOwn() {
        std::mt19937 random(1);
        cart::Data bank = cart::blankData();
        for (int at = cart::layout::music; at < cart::layout::music + 2000; ++at)
            bank[at] = random() % 5 ? bank[at - 4] : random();
        const std::string bytes = assets::soundBlockOf(bank).bytes;
        for (const Packing packing : {Packing::Small, Packing::Quick, Packing::None}) {
            const assets::AssetBuild build = buildOf({sourceOf("bank", project::AssetKind::Sound, bytes, packing)});
            TestConsole console(gameWith(build, "bank()"));
            console.run(120);
            QCOMPARE(build.assets.at("bank")->packed.packing, packing);
            QVERIFY(console.bytesAt(cart::layout::music, 0x1201) == bytes + '\0');
        }
    }

    void anEditedPictureShowsWhereverItWasUnpackedOrCopiedTo() {
        std::mt19937 random(1);
        cart::Bitmap picture = randomPicture(random, 16, 4, 30);
        picture.at(0, 0) = picture.at(2, 0) = 1;
        // The cart's own sheet is just like it, and 0xc000 is put to another use.
        cart::Data data = cart::blankData();
        for (int pixel = 0; pixel < 64; ++pixel)
            cart::setSheetPixel(data, pixel % 16, pixel / 16, picture.values[pixel]);
        const std::string code =
            "function _update() if t()>.1 and not done then done=1\n"
            "art(0x8000) memcpy(0xa000,0x8000,256) art(0xc000) memset(0xc000,0xee,256) poke(0x8001,7) end end";
        const assets::AssetBuild before = buildOf({pictureSource("art", picture)});
        TestConsole console(gameWith(before, code, data));
        console.run(60);
        const auto firstPixels = [&](int address) {
            return (console.bytesAt(address, 2)[0] & 15) | (console.bytesAt(address, 2)[1] & 15) << 8;
        };
        picture.at(0, 0) = 9;
        const assets::AssetBuild after = buildOf({pictureSource("art", picture)});
        vm::Game stroke = gameWith(before, code, data);
        stroke.assets = after.live();
        QCOMPARE(console.machine->edit(stroke).data, vm::EditReport::Pictures);
        QCOMPARE(firstPixels(0x8000), 0x0709);
        QCOMPARE(firstPixels(0xa000), 0x0109);
        QCOMPARE(firstPixels(0xc000), 0x0e0e);
        QCOMPARE(firstPixels(0), 0x0101);
        const vm::EditReport report = console.machine->edit(gameWith(after, code, data));
        QVERIFY(report.stale.empty() && !report.lastCall);
    }

    void codeThatIsBehindTheStrokesTakesNoneBack() {
        const auto painted = [](uint8_t colour) {
            cart::Bitmap picture(16, 1, 1);
            picture.at(0, 0) = colour;
            return buildOf({pictureSource("art", picture)});
        };
        const std::string code = "art(0x8000) function _update() end";
        TestConsole console(gameWith(painted(2), code));
        console.run(10);
        const cart::LiveAssets latest = painted(4).live();
        for (const uint8_t packed : {2, 3}) {
            vm::Game game = gameWith(painted(packed), code);
            game.assets = latest;
            console.machine->edit(game);
            QCOMPARE(console.bytesAt(0x8000, 1), "\x14");
        }
    }

    void aCallThatAnEditAddsIsFollowedToo() {
        const assets::AssetBuild build = buildOf({pictureSource("art", {2, 1, 3})});
        TestConsole console(gameWith(build, "function _update() end"));
        console.run(10);
        vm::Game game = gameWith(build, "art(0x8000) function _update() end");
        console.machine->edit(game);
        game.assets = buildOf({pictureSource("art", {2, 1, 4})}).live();
        console.machine->edit(game);
        QCOMPARE(console.bytesAt(0x8000, 1), "\x44");
    }
};

QTEST_GUILESS_MAIN(PackingTest)
#include "packing_test.moc"
