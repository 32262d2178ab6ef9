#include "cart/model/palette.h"
#include "cart/pictures/colour_fit.h"
#include "failure.h"

#include <QTest>

namespace {

using namespace cart;

constexpr std::array<uint32_t, 2> blackAndWhite{0x000000, 0xffffff};

Image plain(int width, int height, uint32_t rgb) {
    return {width, height, std::vector(width * height, Rgba::opaque(rgb))};
}

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void theLowerMapIsTheLowerSheet() {
        Data bytes{};
        setSheetPixel(bytes, 2, 64, 1);
        setSheetPixel(bytes, 9, 2, 8);
        setSheetPixel(bytes, 0, 0, 9);
        QCOMPARE(mapTiles(bytes).at(1, 32), 1);
        const Bitmap pixels = pixelsOfTiles(mapTiles(bytes), bytes);
        QCOMPARE(pixels.at(9, 258), 8);
        QCOMPARE(pixels.at(0, 0), 0);
    }

    void gfxTextIsReadAsPeoplePasteIt() {
        QCOMPARE(toGfxText(*fromGfxText("my sprite: [GFX]0201\r\n A3 [/GFX] nice")), "[gfx]0201a3[/gfx]");
        QVERIFY(fromGfxText(toGfxText({128, 128, 5})) == Bitmap(128, 128, 5));
        QVERIFY(!fromGfxText("print(1)"));
    }

    void damagedGfxTextIsRefused() {
        QVERIFY(failureOf([] { fromGfxText("[gfx]0101a"); }).contains("cut short"));
        QVERIFY(failureOf([] { fromGfxText("[gfx]0101x[/gfx]"); }).contains("hex digits"));
        QVERIFY(failureOf([] { fromGfxText("[gfx]ff01[/gfx]"); }).contains("255x1"));
        QVERIFY(failureOf([] { fromGfxText("[gfx]0101ab[/gfx]"); }).contains("holds 2"));
    }

    void ditheringMixesOnlyColoursThatAreMissing() {
        const auto whites = [](uint32_t rgb, Dithering dithering) {
            return std::ranges::count(fitColours(plain(16, 16, rgb), blackAndWhite, dithering).values, 1);
        };
        QCOMPARE(whites(0x808080, Dithering::None), 256);
        for (const Dithering dithering : {Dithering::Ordered, Dithering::Diffused}) {
            QVERIFY(std::abs(whites(0x808080, dithering) - 128) < 10);
            QCOMPARE(whites(0xffffff, dithering), 256);
        }
    }

    void scaledUpPixelArtComesBackExactly() {
        Bitmap art(50, 40);
        for (size_t index = 0; index < art.values.size(); ++index)
            art.values[index] = index * 7 % 16;
        const Image large = decodePng(encodePng(art, 5), "art.png");
        QCOMPARE(suggestedShrink(large), 5);
        QVERIFY(fitColours(shrunk(large, 5), std::span(palette).first(16), Dithering::Diffused) == art);
    }

    void transparentPixelsLendNoColour() {
        Image image = plain(4, 1, 0xffffff);
        image.pixels[1] = image.pixels[2] = image.pixels[3] = {};
        QCOMPARE(shrunk(image, 2).pixels[0].rgb(), 0xffffffU);
        QCOMPARE(fitColours(image, blackAndWhite, Dithering::None).values[1], clearPixel);
    }
};

} // namespace

QTEST_GUILESS_MAIN(PicturesTest)
#include "pictures_test.moc"
