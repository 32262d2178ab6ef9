#include "cart/compression/compress.h"
#include "cart/compression/copy_finder.h"
#include "cart/model/font.h"
#include "cart/model/p8scii.h"
#include "cart/model/palette.h"
#include "cart/model/tabs.h"

#include <QTest>

#include <rapidcheck.h>

#include <random>

using namespace cart;
using namespace std::string_literals;

namespace {

std::string randomText(unsigned seed, size_t size, int firstCode, int codes) {
    std::mt19937 random(seed);
    std::string text(size, '\0');
    std::ranges::generate(text, [&] { return static_cast<char>(firstCode + random() % codes); });
    return text;
}

/// The rule that CopyFinder must follow, by trying every start.
pxa::Copy plainBest(std::string_view text, int position) {
    pxa::Copy best;
    for (int start = std::max(0, position - 32767); start < position; ++start) {
        const std::string_view rest = text.substr(position);
        const auto length = static_cast<int>(std::ranges::mismatch(rest, text.substr(start)).in1 - rest.begin());
        const int distance = position - start;
        const int score = 256 * length / (distance < 32 ? 10 : distance < 1024 ? 16 : 21);
        if (length >= 3 && score > best.score)
            best = {length, distance, score};
    }
    return best;
}

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void everyCodeHasItsOwnSpelling() {
        for (int code = 0; code < 256; ++code)
            QCOMPARE(toP8scii(spelling(code)), std::string(1, static_cast<char>(code)));
        QCOMPARE(toUtf8("a\x01\x10\x7f\x8b\x97\x9a\xff"), "a¹▮○⬅️❎あ◝");
    }

    void readsWhatPeopleType() {
        QCOMPARE(toP8scii("⬅♥️𝘢"), "\x8b\x87"
                                  "A");
        QCOMPARE(toP8scii("é\x8b"), "\xc3\xa9\x8b");
        QCOMPARE(firstCharacter("⬅️x").length, 6U);
        QCOMPARE(firstCharacter("éx").length, 2U);
        QVERIFY(!firstCharacter("éx").code);
        // Cut short, overlong, and a surrogate.
        for (const char* const broken : {"\xe2\x99", "\xe0\x80\x80", "\xed\xa0\x80"})
            QCOMPARE(firstCharacter(broken).code, static_cast<uint8_t>(broken[0]));
    }

    void fontAndPalette() {
        QCOMPARE(font::glyph('a'), (font::Glyph{7, 5, 7, 5, 5}));
        QCOMPARE(font::glyph(15), font::Glyph());
        QCOMPARE(nearestColour(0xf01040), 8);
        QCOMPARE(nearestColour(0x111d35), 1);
        QCOMPARE(nearestColour(0x111d35, 32), 17);
    }

    void tabsSplitAtTheirOwnLine() {
        using Tabs = std::vector<std::string_view>;
        QCOMPARE(splitTabs(""), Tabs{""});
        QCOMPARE(splitTabs("a\n\n-->8\nb -->8\n-->80"), (Tabs{"a\n", "b -->8\n-->80"}));
        QCOMPARE(splitTabs("-->8\n-->8"), (Tabs{"", "", ""}));
        for (const char* const code : {"a\n\n-->8\nb\n", "\n-->8\n\n-->8\n"})
            QCOMPARE(joinTabs(splitTabs(code)), code);
    }

    void tabTitleIsItsFirstComment() {
        QCOMPARE(tabTitle("\n--------\n-- the player --\n-- more"), "the player");
        QCOMPARE(tabTitle("//menu"), "menu");
        QCOMPARE(tabTitle("x=1\n-- late"), "");
    }

    void compressesToKnownBytes() {
        // A literal at index 97 (1 110 110001), then 19 more from one back (0 11 00000, and lengths 7 7 2).
        QCOMPARE(packCode(std::string(20, 'a')), "\0pxa\0\x14\0\x0c\x17\x1b\xfc\x02"s);
        QCOMPARE(compressedSize(std::string(20, 'a')), 12);
        QCOMPARE(compressedSize(""), 8);
    }

    void shortCodeIsStoredPlain() {
        QCOMPARE(packCode("x=1"), "x=1");
        QCOMPARE(unpackCode(packCode(":c:") + "\0\0\0\0\0"s), ":c:");
    }

    void noiseIsStoredRaw() { QCOMPARE_LE(compressedSize(randomText(1, 5000, 1, 255)), 5000 + 60); }

    void finderAgreesWithTryingEveryStart() {
        for (const int codes : {1, 2, 3, 6}) {
            const std::string text = randomText(codes, codes == 1 ? 1100 : 34000, 'a', codes);
            const pxa::CopyFinder finder(text);
            for (int position = 0; position < std::ssize(text); position += 1 + position / 30) {
                const pxa::Copy wanted = plainBest(text, position);
                QCOMPARE(finder.best(position).length, wanted.length);
                QCOMPARE(finder.best(position).distance, wanted.distance);
            }
        }
    }

    void anyCodeComesBack() {
        QVERIFY(rc::check([](const std::string& head, const std::string& repeated, unsigned seed) {
            const std::string code = head + repeated + randomText(seed, seed % 200, 1, 255) + repeated + repeated;
            RC_ASSERT(unpackCode(packCode(code)) == code);
            RC_ASSERT(unpackCode(packCode(code + '\0' + head)) == code + '\0' + head);
            RC_ASSERT(toP8scii(toUtf8(code)) == code);
        }));
    }

    void anyRegionEndsAtItsStatedLength() {
        QVERIFY(rc::check([](uint8_t length, const std::string& stream) {
            const auto code = unpackCode("\0pxa\0"s + static_cast<char>(length) + "\0\0"s + stream);
            RC_ASSERT((code ? code->size() : length) == length);
        }));
    }
};

} // namespace

QTEST_APPLESS_MAIN(TextTest)
#include "text_test.moc"
