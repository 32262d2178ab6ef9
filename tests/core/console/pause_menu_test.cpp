#include "console/input.h"
#include "console/pause_menu.h"

#include <QTest>

using namespace console;
using Kind = PauseMenu::Choice::Kind;

namespace {

class PauseMenuTest : public QObject {
    Q_OBJECT

    PauseMenu m_menu;

    /// Returns what the last press chose.
    PauseMenu::Choice press(std::initializer_list<int> buttons) {
        PauseMenu::Choice choice;
        for (const int button : buttons) {
            m_menu.update(0);
            choice = m_menu.update(button);
        }
        return choice;
    }

private slots:
    void init() {
        m_menu = {};
        m_menu.open(Pause);
    }

    void thePressThatOpenedItChoosesNothing() {
        QCOMPARE(m_menu.update(Pause).kind, Kind::None);
        QCOMPARE(press({Pause}).kind, Kind::Continue);
        QVERIFY(!m_menu.isOpen());
    }

    void itemsTellTheirButtons() {
        m_menu.setItem(4, "four", Right);
        m_menu.setItem(2, "two");
        m_menu.setItem(6, "out of range");
        const auto left = press({Down, Down, Left});
        QCOMPARE(left.item, 4);
        QCOMPARE(left.buttons, 1);
        QVERIFY(!left.closes);
        QCOMPARE(press({Right}).kind, Kind::None);
        const auto chosen = press({Up, ButtonO});
        QCOMPARE(chosen.item, 2);
        QCOMPARE(chosen.buttons, 112);
        QVERIFY(chosen.closes && m_menu.isOpen());
    }

    void theSelectionWrapsToTheLastEntry() {
        QCOMPARE(press({Up, ButtonO}).kind, Kind::ResetCart);
        m_menu.setBreadcrumb("back to title");
        m_menu.open(0);
        QCOMPARE(press({Up, ButtonO}).kind, Kind::Breadcrumb);
    }

    void optionsSetTheVolume() {
        press({Down, ButtonO, ButtonO});
        QCOMPARE(m_menu.volume(), 0);
        press({Down, Left, Left});
        QCOMPARE(m_menu.volume(), 6);
        QCOMPARE(press({Down, ButtonO, ButtonO}).kind, Kind::Continue);
    }

    void itDimsAndFramesThePicture() {
        m_menu.setItem(1, "a");
        m_menu.setItem(2, std::string(100, '\x80'));
        cart::Picture picture;
        picture.fill(10);
        m_menu.draw(picture);
        const auto row = [&](int y) { return QByteArray(reinterpret_cast<char*>(&picture[y * 128 + 22]), 10).toHex(); };
        QCOMPARE(row(38), "0a0a0a0a0a0a0a0a0a0a");
        QCOMPARE(row(39), "0a010101010101010101");
        QCOMPARE(row(40), "0a010707070707070707");
        QCOMPARE(row(48), "0a010701010107070701");
        QCOMPARE(row(63), "0a010701010101010101");
        QCOMPARE(m_menu.box().bottom, 89);
    }
};

} // namespace

QTEST_APPLESS_MAIN(PauseMenuTest)
#include "pause_menu_test.moc"
