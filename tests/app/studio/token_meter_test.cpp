#include "panels/gauges/gauge.h"
#include "panels/meter/change_preview.h"
#include "panels/meter/cost_label.h"
#include "panels/meter/cost_view.h"
#include "panels/meter/meter_panel.h"
#include "panels/meter/treemap.h"
#include "studio_fixture.h"

#include <QPushButton>
#include <QStatusBar>
#include <QTreeWidget>

class TokenMeterTest : public StudioFixture {
    Q_OBJECT

    static constexpr Qt::KeyboardModifiers ctrlShift = Qt::ControlModifier | Qt::ShiftModifier;

    meter::MeterPanel* panel() const { return part<meter::MeterPanel>(); }
    QString cost() const { return part<meter::CostLabel>()->text(); }
    int cursorLine() const { return editor()->textCursor().blockNumber() + 1; }

    template <typename Widget>
    Widget* named(const QString& name) const {
        for (Widget* widget : m_window->findChildren<Widget*>()) {
            if (widget->accessibleName() == name)
                return widget;
        }
        return nullptr;
    }

    void open(const std::string& text) {
        m_window->open(write("game.p8", text));
        QTRY_VERIFY(panel()->reporter().isCurrent());
    }

    static void click(QTreeWidget* list, QTreeWidgetItem* item) {
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void boxesFillTheirRoomInProportion() {
        const std::vector<int> weights{60, 25, 10, 4, 1};
        const QRectF room(10, 20, 200, 50);
        const std::vector<QRectF> boxes = meter::squarify(weights, room);
        for (size_t at = 0; at < weights.size(); ++at) {
            QCOMPARE(boxes[at].width() * boxes[at].height(), weights[at] * 100.0);
            const QRectF inside = boxes[at].adjusted(0.01, 0.01, -0.01, -0.01);
            QVERIFY(room.contains(inside));
            QCOMPARE(std::ranges::count_if(boxes, [&](const QRectF& box) { return box.intersects(inside); }), 1);
        }
    }

    void codeThatIsTooLongToCountIsNotZero() {
        open("x=1");
        const auto* tokens = named<panels::Gauge>("Tokens");
        QTRY_COMPARE(tokens->figure(), "3 / 8192");
        m_window->document().editCode({{m_window->document().file(), 0, 0, std::string(lang::maxSourceLength, ' ')}},
                                      {"Paste"});
        QTRY_COMPARE_WITH_TIMEOUT(tokens->figure(), "too long", 30'000);
        m_window->document().history().undo();
        QTRY_COMPARE_WITH_TIMEOUT(tokens->figure(), "3 / 8192", 30'000);
    }

    void theMapLeadsToTheCodeAndZooms() {
        open("-- main\nfunction a() cls() cls() end\n-->8\n-- foes\n\nfunction big() cls(1,2,3,4,5,6) end\nfunction "
             "c() end");
        QTest::mouseClick(named<panels::Gauge>("Tokens"), Qt::LeftButton);
        auto* map = part<meter::Treemap>();
        QTRY_VERIFY(map->isVisible() && !map->boxOf("big").isEmpty());
        QTest::mouseClick(map, Qt::LeftButton, {}, map->boxOf("big").center());
        QCOMPARE(editor()->textCursor().block().text(), "function big() cls(1,2,3,4,5,6) end");

        QTest::mouseDClick(map, Qt::LeftButton, {}, map->boxOf("big").center());
        QCOMPARE(map->path(), (QStringList{"Whole cart", "Tab 1: foes"}));
        QVERIFY(map->boxOf("a").isEmpty());
        QTest::keyClick(map, Qt::Key_Backspace);
        QVERIFY(!map->boxOf("a").isEmpty());
    }

    void theOverviewShowsTheRoomThatIsReallyLeft() {
        open("-- a long comment\nfunction _draw()\n local colour=rnd()\n cls(colour)\nend\nfunction idle() end");
        press(Qt::Key_B, ctrlShift);
        QTRY_COMPARE(named<QAbstractButton>("Tokens")->accessibleDescription(),
                     "13 of 8192 tokens, 8179 left, 8185 left at export");
    }

    void thePartsListCountsIncludes() {
        cart::writeAtomically(document::nativePath(path("lib.lua")), "function e() return 1,2,3 end\n");
        open("x=1\n#include lib.lua");
        press(Qt::Key_B, ctrlShift);
        QTest::mouseClick(named<QToolButton>("Parts"), Qt::LeftButton);
        const QTreeWidgetItem* largest = named<QTreeWidget>("Sizes of the parts of the code")->topLevelItem(0);
        QCOMPARE(largest->text(0) + ' ' + largest->text(1) + ' ' + largest->child(0)->text(0), "lib.lua 7 e");
    }

    void theCostliestLineLeadsToTheCode() {
        open("x=1\nx=1\ns='quick brown foxes jump over 19 lazy dogs'\nx=1");
        QTest::mouseClick(named<panels::Gauge>("Compressed"), Qt::LeftButton);
        QTRY_VERIFY(part<meter::CostView>()->isVisible());
        QTest::mouseClick(part<QToolButton>("costliestLine"), Qt::LeftButton);
        QTest::keyClick(part<meter::CostView>(), Qt::Key_Return);
        QCOMPARE(cursorLine(), 3);
    }

    void safeSavingsArePreviewedAndAreOneStep() {
        const std::string before =
            "function _init()\n x=1\n y=2\nend\nfunction _draw()\n print(\"♥\")\n x=x+y cls(x)\nend";
        open(before);
        const std::string loaded = code();
        press(Qt::Key_E, ctrlShift);
        QTRY_VERIFY(part<meter::ChangePreview>()->toPlainText().contains("-  x=1\n-  y=2\n+  x,y=1,2"));
        QCOMPARE(named<QToolButton>("Savings")->text(), "Savings (−4)");
        QCOMPARE(code(), loaded);

        QTest::mouseClick(part<QPushButton>("applySaving"), Qt::LeftButton);
        QVERIFY(
            code().starts_with("function _init()\n x,y=1,2\nend\nfunction _draw()\n print\"♥\"\n x+=y cls(x)\nend"));
        QTRY_COMPARE(cost(), "Last edit: −4 tokens");
        QTRY_VERIFY(!part<QPushButton>("applySaving")->isVisible());
        press(Qt::Key_Z);
        QCOMPARE(code(), loaded);
    }

    void oneSavingShowsItsCyclesAndIsApplied() {
        open("function _draw()\n ?#{1,2,3,4}\n ?#{5,6,7}\nend");
        press(Qt::Key_E, ctrlShift);
        auto* list = named<QTreeWidget>("Savings");
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        QCOMPARE(list->topLevelItem(0)->text(0), "Costs CPU (2)");
        click(list, list->topLevelItem(0)->child(0)->child(1));
        QCOMPARE(list->currentItem()->text(1) + ' ' + list->currentItem()->text(2), "−2 +8");
        press(Qt::Key_Return);
        QVERIFY(QString::fromStdString(code()).contains("?#{1,2,3,4}\n ?#split\"5,6,7\""));
    }

    void oneSavingIsLeftOutOfItsGroup() {
        open("function _draw()\n print('a')\n print('a')\n print('b')\nend");
        press(Qt::Key_E, ctrlShift);
        auto* list = named<QTreeWidget>("Savings");
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        click(list, list->topLevelItem(0)->child(0)->child(1));
        QTest::keyClick(list, Qt::Key_Space);
        QCOMPARE(list->topLevelItem(0)->text(0) + ' ' + list->topLevelItem(0)->text(1), "Safe (2 of 3) −2");

        m_window->document().editCode({{m_window->document().file(), 0, 0, "printh('c')\n"}}, {"Type"});
        QTRY_COMPARE(list->topLevelItem(0)->text(0), "Safe (3 of 4)");
        click(list, list->topLevelItem(0));
        press(Qt::Key_Return);
        QVERIFY(code().starts_with("printh'c'\nfunction _draw()\n print'a'\n print('a')\n print'b'"));
        QTRY_COMPARE(list->topLevelItem(0)->text(0), "Safe (0 of 1)");
        QVERIFY(!part<QPushButton>("applySaving")->isEnabled());
    }

    void noSavingTakesWhatAnotherCartNeeds() {
        write("lib.p8", "function helper() cls() end");
        write("level.p8", "#include lib.p8\nhelper()");
        open("#include lib.p8\nload(name,'level.p8')");
        press(Qt::Key_E, ctrlShift);
        auto* list = named<QTreeWidget>("Savings");
        QTRY_VERIFY(list->topLevelItemCount() > 0);
        click(list, list->topLevelItem(0)->child(0));
        press(Qt::Key_Return);
        QVERIFY2(m_window->statusBar()->currentMessage().contains("another cart needs"),
                 qPrintable(m_window->statusBar()->currentMessage()));
        QVERIFY(!m_window->document().project().isModified());
    }

    void savingsOfOlderCodeAreNotApplied() {
        open("print('a')");
        press(Qt::Key_E, ctrlShift);
        QTRY_VERIFY(part<QPushButton>("applySaving")->isVisible());
        m_window->document().editCode({{m_window->document().file(), 0, 0, "cls() "}}, {"Type"});
        part<QPushButton>("applySaving")->click();
        QVERIFY(code().starts_with("cls() print('a')"));
    }

    void theStatusBarCountsTheSelectionAndTheLastEdit() {
        open("x=1 y=2");
        QTRY_COMPARE(named<panels::Gauge>("Tokens")->figure(), "6 / 8192");
        QCOMPARE(cost(), "");
        QTest::keyClicks(editor(), "z=3 ");
        QTRY_VERIFY(cost().startsWith("Last edit: +"));
        QTRY_COMPARE(named<panels::Gauge>("Tokens")->figure(), "9 / 8192");
        QTest::keyClick(editor(), Qt::Key_End, Qt::ShiftModifier);
        QTRY_COMPARE(cost(), "Selected: 6 tokens");
    }
};

QTEST_MAIN(TokenMeterTest)
#include "token_meter_test.moc"
