#include "replay/transport.h"
#include "support/test_console.h"

#include <QTest>

#include <random>

namespace {

using support::cartOf;

constexpr const char* title = "function _update60() if (t()>.15) load('level.p8','back') end";

/// The first pixel shows the code, the second the art, and the third the frames that have passed.
std::string level(const std::string& colour) {
    return "n=0 function _update60() n+=1 if (btnp(4)) extcmd'go_back'\nend function _draw() pset(0,0," + colour +
           ") pset(1,0,sget(0,0)) pset(2,0,n) end";
}

class LoadedCartsTest : public QObject {
    Q_OBJECT

    support::MemoryHost m_host;
    std::optional<replay::Timeline> m_timeline;
    std::optional<replay::Transport> m_transport;

    void start(const std::string& code) {
        m_transport.reset();
        m_timeline.emplace(m_host, support::gameOf(cartOf(code)), replay::Recording());
        m_transport.emplace(*m_timeline);
    }
    void play(int ticks, int buttons = 0) {
        console::Input input;
        input.buttons[0] = buttons;
        for (m_transport->catchUp(std::chrono::hours(1)); ticks > 0; --ticks)
            m_transport->tick(input);
    }
    void edit(const std::string& name, const std::string& code, uint8_t art = 0) {
        cart::Cart& cart = m_host.carts[name] = cartOf(code);
        cart.data[0] = art;
        m_transport->edit(*m_host.loadCart(name), true);
    }
    int pixel(int x) const { return m_timeline->machine().picture()[x]; }

private slots:
    void init() {
        m_timeline.reset();
        m_host = {};
        m_host.carts["level.p8"] = cartOf(level("8"));
        start(title);
        play(15);
    }

    void editsReachALoadedCartAndKeepItsState() {
        const int frames = pixel(2);
        edit("level.p8", level("9"), 3);
        play(1);
        QCOMPARE((QList{pixel(0), pixel(1), pixel(2)}), (QList{9, 3, frames + 1}));
        QCOMPARE(m_transport->takeOutcome()->report.changes, std::vector<std::string>{"_draw"});
    }

    void theRunningCartKeepsItsLastGoodCode() {
        edit("level.p8", level("+"), 3);
        play(1);
        QVERIFY(m_transport->takeOutcome()->report.syntaxError);
        QCOMPARE((QList{pixel(0), pixel(1)}), (QList{8, 3}));
    }

    void aCartThatIsLeftHasItsEditOnTheWayBack() {
        edit("test.p8", "function _draw() pset(0,0,2) pset(1,0,sget(0,0)) end", 5);
        play(1);
        QCOMPARE(m_transport->takeOutcome()->report.waitingCart, "test.p8");
        play(6, 16);
        QCOMPARE((QList{pixel(0), pixel(1)}), (QList{2, 5}));
    }

    void aReplayLoadsTheEditedCart() {
        edit("level.p8", "m=7 " + level("m"));
        m_transport->replayFrom(0);
        play(0);
        QCOMPARE(m_timeline->now(), 15);
        QCOMPARE(pixel(0), 7);
    }

    void soDoesALoopOverTheLoad() {
        m_transport->setLoop(replay::TickSpan{5, 15});
        edit("level.p8", "m=7 " + level("m"));
        play(9);
        QCOMPARE(pixel(0), 7);
        m_transport->setLoop({});
        play(0);
        QCOMPARE(pixel(0), 8);
    }

    void aFixBringsAFailedLoadBack() {
        m_host.carts["level.p8"] = cartOf("+");
        start(title);
        play(15);
        QCOMPARE(m_timeline->machine().fault()->cart, "level.p8");
        edit("level.p8", level("6"));
        play(15);
        QCOMPARE(pixel(0), 6);
    }

    void artThatWasCopiedFromAnotherCartFollowsIt() {
        start("reload(0,0,2,'level.p8') poke(1,4) function _draw() pset(0,0,@0) pset(1,0,@1) end");
        play(4);
        m_host.carts["level.p8"].data[0] = m_host.carts["level.p8"].data[1] = 9;
        m_transport->edit(*m_host.loadCart("level.p8"), false);
        play(4);
        QCOMPARE((QList{pixel(0), pixel(1)}), (QList{9, 4}));
    }

    void thePastIsAsItWasWhateverIsEdited() {
        for (unsigned seed = 1; seed <= 5; ++seed) {
            std::mt19937 random(seed);
            start(title);
            std::vector<cart::Picture> seen{{}};
            while (seen.size() < 200) {
                if (random() % 9 == 0)
                    edit("level.p8", level(random() % 5 ? std::to_string(random() % 16) : "+"), random() % 16);
                if (random() % 30 == 0)
                    edit("test.p8", "cls(" + std::to_string(random() % 16) + ") " + title);
                // A cart that cannot be loaded ends the run.
                if (m_timeline->machine().cartName() == "test.p8" && m_host.carts["level.p8"].code == level("+"))
                    edit("level.p8", level("1"));
                play(1, random() % 12 == 0 ? 16 : 0);
                seen.push_back(m_timeline->machine().picture());
            }
            QCOMPARE(m_timeline->end(), 199);
            for (int round = 0; round < 40; ++round) {
                const auto tick = static_cast<replay::Tick>(1 + random() % 199);
                m_timeline->seek(tick);
                QVERIFY2(m_timeline->machine().picture() == seen[tick], qPrintable(QString::number(tick)));
            }
            m_host.carts["level.p8"] = cartOf(level("8"));
        }
    }
};

} // namespace

QTEST_APPLESS_MAIN(LoadedCartsTest)
#include "loaded_carts_test.moc"
