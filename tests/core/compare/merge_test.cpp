#include "cart/files/p8_text.h"
#include "cart/pictures/pictures.h"
#include "compare/changes.h"
#include "compare/merge.h"
#include "compare/text.h"

#include <QTest>

#include <random>
#include <ranges>

using namespace compare;
namespace layout = cart::layout;

namespace {

/// One letter is one line.
CartContent linesOf(const QString& letters) {
    CartContent content;
    content.cart.code = letters.split("", Qt::SkipEmptyParts).join('\n').toStdString();
    return content;
}

CartContent read(const std::string& sections) {
    return {cart::p8::read("pico-8 cartridge\nversion 43\n" + sections, "a.p8")};
}

QString titlesOf(const auto& items) {
    QStringList titles;
    for (const auto& item : items)
        titles << QString::fromStdString(item.part.title().text());
    return titles.join("; ");
}

/// A base, and edits of different places that are dealt out to two sides. `both` gets them all.
struct Deal {
    explicit Deal(unsigned seed) : random(seed) {
        for (uint8_t& byte : base.cart.data)
            byte = random() % (seed % 2 ? 128 : 256);
        ours = theirs = both = base;
        for (const DataPart& part : partsOfData(base.cart.data)) {
            for (const DataField field : part.fields)
                editField(field);
        }
        for (int line = 0; line < 60; ++line)
            editLine(std::to_string(line));
    }

    CartContent& side() { return random() % 2 ? ours : theirs; }

    void editField(DataField field) {
        if (random() % 4)
            return;
        noise[field.address] = random();
        noise[std::min<int>(field.address + 1, layout::dataSize - 1)] = random();
        field.copy(noise, side().cart.data);
        field.copy(noise, both.cart.data);
    }

    void editLine(const std::string& line) {
        const std::array<std::string, 3> edits{"", "new" + line + "\n", line + "a\n" + line + "b\n"};
        const CartContent* const editor = random() % 3 ? nullptr : &side();
        const std::string& edit = edits.at(random() % edits.size());
        for (CartContent* content : {&base, &ours, &theirs, &both})
            content->cart.code += content == editor || (editor && content == &both) ? edit : line + "\n";
    }

    std::mt19937 random;
    cart::Data noise{};
    CartContent base, ours, theirs, both;
};

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void editsToDifferentPlacesMergeToBoth() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Deal deal(seed);
            const Merged merged = merge(&deal.base, deal.ours, deal.theirs);
            QCOMPARE(titlesOf(merged.conflicts), "");
            QCOMPARE(merged.content.cart.code, deal.both.cart.code);
            QVERIFY(merged.content == deal.both);
            QVERIFY(merge(&deal.base, deal.theirs, deal.ours).content == deal.both);
            QVERIFY(merge(&deal.base, deal.both, deal.both).content == deal.both);
        }
    }

    void takingBackEveryChangeGivesTheOldWork() {
        Deal deal(1);
        deal.base.cart.code = "--a\n-->8\n--b\n-->8\n--c\n-->8\n--d";
        deal.both.cart.code = "--new\n-->8\n--a\nx=1\n-->8\n--c";
        deal.both.cart.notes["flag.0"] = "solid";
        deal.both.cart.label.emplace();
        std::vector<Change> changes = changesBetween(deal.base, deal.both);
        for (const Change& change : std::views::reverse(changes))
            deal.both = withoutChange(change, deal.base, deal.both);
        QCOMPARE(deal.both.cart.code, deal.base.cart.code);
        QVERIFY(deal.both == deal.base);
    }

    void code_data() {
        QTest::addColumn<QString>("outcomes");
        // Base, ours, theirs; then the result when choosing ours, theirs and both.
        QTest::newRow("abc Xbc aYc") << "XYc XYc XYc";
        QTest::newRow("abc aXc aYc") << "aXc aYc aXYc";
        QTest::newRow("abc aXc aXc") << "aXc aXc aXc";
        QTest::newRow("ab abX abY") << "abX abY abXY";
        QTest::newRow("abc aXbc aYc") << "aXYc aXYc aXYc";
        QTest::newRow("abcd ad abXd") << "ad abXd abXd";
        QTest::newRow("abcd ad abXcd") << "ad abXcd abXcd";
        QTest::newRow("abcde aXde abYe") << "aXde abYe aXdbYe";
    }

    void code() {
        QFETCH(QString, outcomes);
        const QStringList sides = QString(QTest::currentDataTag()).split(' ');
        const CartContent base = linesOf(sides[0]);
        QStringList results;
        for (const Choice choice : {Choice::Ours, Choice::Theirs, Choice::Both}) {
            const Merged merged = merge(&base, linesOf(sides[1]), linesOf(sides[2]), std::array{choice});
            results << QString::fromStdString(merged.content.cart.code).remove('\n');
        }
        QCOMPARE(results.join(' '), outcomes);
    }

    void aChoiceCountsOnlyWhereBothChanged() {
        const CartContent base;
        CartContent ours;
        CartContent theirs;
        ours.cart.data[4] = 0x21;
        theirs.cart.data[4] = 0x03;
        theirs.cart.data[5] = 0x04;
        ours.cart.data[layout::sfx] = 1;
        theirs.cart.data[layout::sfx + 1] = 1;
        const Merged merged = merge(&base, ours, theirs, std::array{Choice::Theirs});
        QCOMPARE(titlesOf(merged.conflicts), "Sprite 1; SFX 0");
        QCOMPARE(merged.content.cart.data[4], 0x23);
        QCOMPARE(merged.content.cart.data[5], 0x04);
        QCOMPARE(merged.content.cart.data[layout::sfx + 1], 0);
    }

    void twoTilesAreNotMixedIntoAThird() {
        CartContent base;
        base.cart.data[cart::mapAddress(0, 31)] = 1;
        CartContent ours = base;
        CartContent theirs = base;
        ours.cart.data[cart::mapAddress(16, 32)] = 0x01;
        theirs.cart.data[cart::mapAddress(16, 32)] = 0x10;
        QCOMPARE(titlesOf(merge(&base, ours, theirs).conflicts), "Map at 16,32");
    }

    void otherToolsSectionsAndOurNotesMerge() {
        const CartContent base = read("__lua__\n__meta:a__\n1\n__meta:b__\n1\n");
        const CartContent ours = read("__lua__\n__meta:a__\n2\n__meta:b__\n1\n__meta:cartwright__\nx 1\n");
        const CartContent theirs = read("__lua__\n__meta:a__\n1\n__meta:c__\n3\n__meta:cartwright__\ny 2\n");
        const CartContent result{cart::p8::read(cart::p8::write(merge(&base, ours, theirs).content.cart, ""), "")};
        QCOMPARE(foreignSections(result.cart), (cart::Notes{{"meta:a", "2\n"}, {"meta:c", "3\n"}}));
        QCOMPARE(result.cart.notes, (cart::Notes{{"x", "1"}, {"y", "2"}}));
    }

    void markersComeApartAgain() {
        const std::pair<std::string, std::string> sides("a\r\nb\r\nc\r\n", "a\r\nc\r\nd\r\n");
        QCOMPARE(sidesOfConflict(withConflictMarkers(sides.first, sides.second)), sides);
        QCOMPARE(sidesOfConflict("<<<<<<< a\n1\n||||||| b\n2\n=======\r\n3\n>>>>>>> c\n=======").second, "3\n=======");
    }
};

QTEST_GUILESS_MAIN(MergeTest)
#include "merge_test.moc"
