#include "cart/compression/compress.h"
#include "cart/files/cart_file.h"
#include "cart/model/p8scii.h"
#include "cart/model/palette.h"
#include "cart/pictures/png.h"
#include "failure.h"

#include <QTest>

#include <png.h>

#include <random>

using namespace cart;
using namespace std::string_literals;

namespace {

std::string noise(size_t size, unsigned seed) {
    std::mt19937 random(seed);
    std::string bytes(size, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random() % 200 + 32); });
    return bytes;
}

Cart sample() {
    Cart cart;
    std::ranges::copy(noise(cart.data.size(), 1), cart.data.begin());
    cart.code = "-- title\n-- by ♥\nfor i=1,9 do print(i) print(i) print(i) end\n";
    cart.version = 41;
    cart.label.emplace();
    for (size_t at = 0; at < cart.label->size(); ++at)
        (*cart.label)[at] = at % palette.size();
    return cart;
}

/// As another program might save it: 16 bits a channel, interlaced, and with a gamma.
std::string savedAgain(const Image& image) {
    std::vector<uint8_t> wide;
    for (const Rgba pixel : image.pixels)
        for (const uint8_t channel : {pixel.red, pixel.green, pixel.blue, pixel.alpha})
            wide.insert(wide.end(), 2, channel);
    std::vector<png_bytep> rows(image.height);
    for (int y = 0; y < image.height; ++y)
        rows[y] = &wide[y * image.width * 8];

    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto collect = [](png_structp writer, png_bytep data, size_t size) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + size);
    };
    png_set_write_fn(png, &bytes, collect, nullptr);
    png_set_IHDR(png, info, image.width, image.height, 16, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_ADAM7, 0, 0);
    png_set_gAMA(png, info, 1.0);
    png_set_rows(png, info, rows.data());
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

Image sampleImage() {
    return decodePng(encode(sample(), "a.p8.png"), "a.p8.png");
}

QString pngFailure(const std::string& bytes) {
    return failureOf([&] { decode(bytes, "a.p8.png"); });
}

class BinaryFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void pngKeepsEverything() {
        for (const std::string& bytes : {encode(sample(), "a.p8.png"), savedAgain(sampleImage())}) {
            const Cart cart = decode(bytes, "A.P8.PNG");
            QCOMPARE(cart.code, sample().code);
            QVERIFY(cart.data == sample().data);
            QVERIFY(cart.label == sample().label);
            QCOMPARE(cart.version, 41);
        }
    }

    void pngHasItsBytesAndLabelWherePico8Looks() {
        Cart cart = sample();
        cart.data[1] = 0b11'10'01'00;
        const Image image = decodePng(encode(cart, "a.p8.png"), "");
        QCOMPARE(QSize(image.width, image.height), QSize(160, 205));
        const Rgba second = image.pixels[1];
        QCOMPARE((std::array{second.alpha & 3, second.red & 3, second.green & 3, second.blue & 3}),
                 (std::array{3, 2, 1, 0}));
        QCOMPARE(image.pixels[24 * 160 + 16 + 8].rgb() & 0xfcfcfc, 0xfc004cU);
    }

    void pngShowsTheTitle() {
        const auto titleInk = [](const std::string& code) {
            Cart cart;
            cart.code = code;
            const Image image = decodePng(encode(cart, "a.p8.png"), "");
            return std::count_if(&image.pixels[160 * 160], &image.pixels[184 * 160],
                                 [](Rgba pixel) { return (pixel.rgb() & 0xfcfcfc) == (palette[1] & 0xfcfcfc); });
        };
        QCOMPARE(titleInk("i=1"), 0);
        QCOMPARE(titleInk("-- i"), 9);
        QCOMPARE(titleInk("--" + std::string(99, 'i')), 31 * 9);
    }

    void cartWithoutALabelGetsNone() { QVERIFY(!decode(encode(Cart(), "a.p8.png"), "a.p8.png").label); }

    void spoiledPngIsNamed() {
        const std::string good = encode(sample(), "a.p8.png");
        QVERIFY(pngFailure(good.substr(0, good.size() / 2)).startsWith("a.p8.png: the PNG ends too soon"));
        QVERIFY(pngFailure(std::string(good).replace(20, 1, "?")).startsWith("a.p8.png: the PNG is damaged"));
        QVERIFY(pngFailure("\xff\xd8\xff\xe0").contains("JPEG"));
        QVERIFY(pngFailure("<html>").contains("not a PNG"));
        QVERIFY(pngFailure(encode(sample(), "a.p8")).contains("rename it"));
        QVERIFY(pngFailure(encodePng(Picture(), 2)).contains("256x256 pixels, but a cart is 160x205"));
        QVERIFY(pngFailure(encodePng(Image{5000, 1, std::vector<Rgba>(5000)})).contains("the limit is 4096"));

        Image image = sampleImage();
        image.pixels[999].blue ^= 1;
        QVERIFY(pngFailure(encodePng(image)).contains("checksum"));
        for (Rgba& pixel : image.pixels)
            pixel.alpha = 0xff;
        QVERIFY(pngFailure(encodePng(image)).contains("checksum"));
    }

    void aPngWithDataBeyondItsRowsIsRefused() {
        Image tall{160, 1000, std::vector<Rgba>(160'000)};
        std::mt19937 random(1);
        std::ranges::generate(tall.pixels, [&] { return Rgba::opaque(random()); });
        constexpr size_t headerEnd = 33;
        const std::string header = encodePng(Image{160, 205, {tall.pixels.begin(), tall.pixels.begin() + 32'800}});
        QVERIFY(pngFailure(header.substr(0, headerEnd) + encodePng(tall).substr(headerEnd)).contains("far more data"));
    }

    void oldPngHasNoChecksum() {
        Image image = sampleImage();
        std::fill(image.pixels.begin() + 0x8000, image.pixels.end(), Rgba());
        QCOMPARE(decode(encodePng(image), "a.p8.png").code, sample().code);
    }

    void pictureIsScaledByWholePixels() {
        Picture picture{};
        picture[129] = 17;
        const Image image = decodePng(encodePng(picture, 3), "");
        QCOMPARE(image.width, 384);
        QCOMPARE(image.pixels[5 * 384 + 5].rgb(), 0x111d35U);
        QCOMPARE(image.pixels[5 * 384 + 6].rgb(), 0U);
    }

    void romIsTheImageOrJustItsCode() {
        const std::string rom = encode(sample(), "a.p8.rom");
        QCOMPARE(rom.size(), 0x8000U);
        QVERIFY(decode(rom, "a.p8.rom").data == sample().data);
        QCOMPARE(decode(rom.substr(0, 0x4400), "a.p8.rom").code, sample().code);
        const Cart tiny = decode(rom.substr(0x4300, 200), "a.p8.rom");
        QCOMPARE(tiny.code, sample().code);
        QVERIFY(tiny.data == blankData());
        QVERIFY(failureOf([&] { decode(rom.substr(0, 0x4320), "a.p8.rom"); }).contains("cut short"));
        QVERIFY(failureOf([&] { decode(rom + '!', "a.p8.rom"); }).contains("32769 bytes"));
    }

    void onlyBinaryFormatsRefuseLargeCode() {
        for (const std::string& code : {std::string(65536, 'a'), toUtf8(noise(16000, 2))}) {
            Cart cart;
            cart.code = code;
            QCOMPARE(decode(encode(cart, "a.p8"), "a.p8").code, code);
            for (const char* const name : {"a.p8.png", "a.p8.rom"}) {
                try {
                    encode(cart, name);
                    QFAIL("It was written");
                } catch (const Error& error) {
                    QCOMPARE(error.kind(), Error::Kind::TooLarge);
                }
            }
        }
    }

    void plainCodeMayFillTheRegion() {
        Cart cart;
        cart.code = toUtf8(noise(codeRegionSize, 3));
        QCOMPARE(decode(encode(cart, "a.p8.rom"), "a.p8.rom").code, cart.code);
    }

    void readsTheOldCompression() {
        // "a", "b", an escaped "?", then four bytes from three back, and the zero that old releases counted in.
        QCOMPARE(unpackCode(":c:\0\0\x08\0\0\x0d\x0e\0?\x3c\x23\0\0"s), "ab?ab?a");
        QVERIFY(!unpackCode(":c:\0\0\x08\0\0\x0d\x3c\x23"s));

        const std::string text = "x=1\nif(_update60)_update=function()_update60()_update60()end";
        std::string region = ":c:\0\0"s + static_cast<char>(text.size()) + "\0\0"s;
        for (const char character : text)
            region += {'\0', character};
        QCOMPARE(unpackCode(region), "x=1\n");
    }
};

} // namespace

QTEST_APPLESS_MAIN(BinaryFormatsTest)
#include "binary_formats_test.moc"
