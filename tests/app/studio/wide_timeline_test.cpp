#include "panels/timeline/wide_timeline.h"
#include "past_fixture.h"

namespace {

/// The first pixel counts the presses of ❎.
constexpr const char* counter = R"(colour=1 presses=0
function _update60()
 if (btnp(5)) presses+=1 sfx(3)
end
function _draw() cls(colour) pset(0,0,presses) end)";

class WideTimelineTest : public PastFixture {
    Q_OBJECT

    panels::WideTimeline& wide() const { return *part<panels::WideTimeline>(); }
    void click(replay::Tick tick, const QRect& lane) const {
        QTest::mouseClick(&wide(), Qt::LeftButton, {}, {qRound(wide().xOf(tick)), lane.center().y()});
    }
    std::optional<replay::Tick> tickOf(replay::TimelineMark::Kind kind) const {
        const auto& marks = wide().lanes().marks;
        const auto found = std::ranges::find(marks, kind, &replay::TimelineMark::kind);
        return found == marks.end() ? std::nullopt : std::optional(found->tick);
    }
    void windTo(replay::Tick tick) {
        m_window->player().send(player::request::MoveTo{tick});
        QTRY_COMPARE(now(), tick);
    }

private slots:
    void init() {
        begin();
        play(counter, 60);
        key(Qt::Key_X);
        QTRY_COMPARE(pixel(0), 1);
        const replay::Tick pressed = now();
        QTRY_VERIFY(now() > pressed + 30);
        pause();
        press(Qt::Key_W, Qt::ControlModifier | Qt::AltModifier);
        QTRY_VERIFY(tickOf(replay::TimelineMark::Kind::Sfx));
    }
    void cleanup() { end(); }

    void showsPicturesFramesAndMarksThatLeadToTheirMoment() {
        QTRY_VERIFY(!wide().thumbnails().empty());
        QCOMPARE(wide().thumbnails().begin()->second.pixelColor(9, 9), QColor(0x1d2b53));
        QCOMPARE_GT(wide().lanes().frames.size(), 60U);

        replace("colour=1", "colour=2");
        QTRY_COMPARE(pixel(9), 2);
        key(Qt::Key_F5);
        QTRY_VERIFY(tickOf(replay::TimelineMark::Kind::Edit));
        const replay::Tick sound = *tickOf(replay::TimelineMark::Kind::Sfx);
        click(sound + 1, wide().marksRect());
        QTRY_COMPARE(now(), sound);
    }

    void aPressIsAddedAndTakenAwayInTheRoll() {
        const replay::Tick end = now();
        QTRY_COMPARE(beside(5), "1: colour=1  presses=1");
        click(20, wide().buttonRect(5));
        QTRY_COMPARE(pixel(0), 2);
        QTRY_COMPARE(beside(5), "1: colour=1  presses=2");
        QCOMPARE(now(), end);
        QTRY_VERIFY(tickOf(replay::TimelineMark::Kind::Sfx) < 30);
        click(22, wide().buttonRect(5));
        QTRY_COMPARE(pixel(0), 1);
    }

    void aPressInThePastStartsAFutureAndTheOldOneComesBack() {
        const replay::Tick end = now();
        const replay::Tick sound = *tickOf(replay::TimelineMark::Kind::Sfx);
        windTo(10);
        QTest::keyPress(part<player::GameView>(), Qt::Key_Left);
        key(Qt::Key_F5);
        QTRY_VERIFY2(notice().startsWith("The game takes another way"), qPrintable(notice()));
        QTest::keyRelease(part<player::GameView>(), Qt::Key_Left);
        QTRY_VERIFY(now() > sound + 4);
        QCOMPARE(pixel(0), 0);

        press(Qt::Key_Z, Qt::ControlModifier | Qt::AltModifier);
        QTRY_COMPARE(player().state(), State::Paused);
        QTRY_COMPARE(player().progress().end, end);
        windTo(end);
        QTRY_COMPARE(pixel(0), 1);
    }
};

} // namespace

QTEST_MAIN(WideTimelineTest)
#include "wide_timeline_test.moc"
