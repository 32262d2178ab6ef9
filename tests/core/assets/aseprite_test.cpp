#include "asset_rig.h"
#include "cart/model/palette.h"
#include "support/aseprite_writer.h"

#include <QTest>

using namespace support;
using namespace std::string_literals;

class AsepriteTest : public QObject {
    Q_OBJECT

    static AsepriteWriter indexed(int width, int height = 1) {
        return AsepriteWriter(width, height, 8).palette(cart::standardColours());
    }

    /// A hex digit for each pixel, or a dot; or else the error.
    static QString pixelsOf(const AsepriteWriter& file) try {
        QString pixels;
        for (const cart::Rgba pixel : assets::readArtwork(file.bytes(), "a.ase").image.pixels)
            pixels += pixel.alpha == 0 ? "." : QString::number(cart::nearestColour(pixel.rgb()), 16);
        return pixels;
    } catch (const cart::Error& error) {
        return error.what();
    }

private slots:
    void allThreeKindsOfColourAreRead() {
        QCOMPARE(pixelsOf(indexed(3).layer({}).cel(0, "\0\x08\x0c"s)), ".8c");
        QCOMPARE(pixelsOf(indexed(2).layer({.flags = 9}).cel(0, "\0\x08"s)), "08");
        QCOMPARE(pixelsOf(AsepriteWriter(3, 1, 16).layer({}).cel(0, "\xff\xff\xc2\xff\xff\0"s)), "76.");
        QCOMPARE(
            pixelsOf(AsepriteWriter(2, 1, 32).layer({}).cel(0, AsepriteWriter::opaque(0xff004d) + "\xff\xff\xff\0"s)),
            "8.");
    }

    void layersAreFlattenedInTheirOrder() {
        AsepriteWriter file = indexed(6);
        file.layer({}).layer({}).layer({.flags = 0}).layer({.flags = 65});
        file.cel(0, "\1\1\1\1\0\0"s).cel(1, "\2\0\2"s, -2, 0, 3).cel(2, "\3\3\3\3\3\3").cel(3, "\4\4\4\4\4\4");
        QCOMPARE(pixelsOf(file), "2111..");
        QCOMPARE(pixelsOf(indexed(1).layer({}).layer({}).cel(0, "\1", 0, 0, 1, 1).cel(1, "\2")), "1");
    }

    void aHiddenGroupHidesAllInIt() {
        AsepriteWriter file = indexed(2);
        file.layer({.flags = 0, .type = 1})
            .layer({.type = 1, .level = 1})
            .layer({.level = 2})
            .layer({.type = 1})
            .layer({.level = 1});
        QCOMPARE(pixelsOf(file.cel(2, "\1\1").cel(4, "\0\2"s)), ".2");
    }

    void opacityMixes() {
        AsepriteWriter file(1, 1, 32);
        file.layer({})
            .layer({.opacity = 51})
            .cel(0, AsepriteWriter::opaque(0x000064))
            .cel(1, AsepriteWriter::opaque(0xff0000));
        QCOMPARE(assets::readArtwork(file.bytes(), "a.ase").image.pixels[0].rgb(), 0x330050U);
    }

    void tilemapsAreDrawn() {
        QCOMPARE(pixelsOf(indexed(6).tileset(2, 2, "\0\0\3\4"s).layer({.type = 2}).tileCel(0, {1, 0, 0x80000001})),
                 "34..43");
    }

    void framesLieSideBySideAndTagsBecomeAnimations() {
        AsepriteWriter file = indexed(9);
        file.layer({}).tag("Walk Left", 0, 2).tag("back", 1, 2, 1).tag("swing", 0, 2, 2).cel(0, "\5", 0, 0, 1);
        file.frame(200).cel(0, "\6", 1, 0, 1).frame(50).linkedCel(0, 0);
        QCOMPARE(pixelsOf(file).left(48), "5................6..............5...............");
        const assets::ArtAnimation walk = assets::readArtwork(file.bytes(), "a.ase").animations.at(0);
        QCOMPARE(walk.speed, 20);
        QCOMPARE(walk.holds, (std::vector{2, 4, 1}));
        TestConsole console(gameWith(buildOf({sourceOf("hero", project::AssetKind::Picture, file.bytes())}),
                                     "for f in all{hero_walk_left,hero_back,hero_swing} do s='' "
                                     "for i=.5,12 do s..=f(i/20) end printh(s) end printh(hero_back())"));
        QCOMPARE(console.run(5), "002222400222 422224222242 002222422220 4");
    }

    void whatDoesNotFitASheetIsNamed() {
        AsepriteWriter file = indexed(128, 64);
        const assets::Artwork art =
            assets::readArtwork(file.layer({}).tag("late", 1, 2).frame().frame().bytes(), "a.ase");
        QCOMPARE(art.image.height, 128);
        QCOMPARE(art.remarks.at(0).text(), "a.ase: a sheet has room for 2 of its 3 frames");
        QCOMPARE(art.remarks.at(1).text(), "a.ase: there is no room for the tag \"late\"");
    }

    void whatCannotBeDrawnIsNamed() {
        QVERIFY(pixelsOf(indexed(1).layer({.name = "shade", .blendMode = 1}).cel(0, "\1"))
                    .contains("\"shade\" has the blend mode Multiply"));
        QCOMPARE(pixelsOf(indexed(1).layer({.flags = 0, .blendMode = 1}).cel(0, "\1")), ".");
        QVERIFY(pixelsOf(indexed(1).layer({.name = "fog", .type = 1, .opacity = 9}).layer({.level = 1}).cel(1, "\1"))
                    .contains("group \"fog\""));
        QVERIFY(pixelsOf(indexed(1).tileset(2, 1, "").layer({.name = "wall", .type = 2}).tileCel(0, {1}))
                    .contains("\"wall\" are in another file"));
        QVERIFY(pixelsOf(indexed(1).layer({.name = "new", .type = 7})).contains("\"new\" is of a kind"));
        QVERIFY(pixelsOf(indexed(5000)).contains("4096"));
    }

    void aFileThatIsCutShortIsRefused() {
        const std::string whole = indexed(2).layer({}).cel(0, "\1\2").frame().linkedCel(0, 0).bytes();
        for (size_t size = 0; size < whole.size(); ++size)
            QVERIFY_THROWS_EXCEPTION(cart::Error, assets::readArtwork(whole.substr(0, size), "a.ase"));
    }
};

QTEST_GUILESS_MAIN(AsepriteTest)
#include "aseprite_test.moc"
