#include "past/line_values.h"
#include "past/log_search.h"
#include "past/scene.h"
#include "past/step_back.h"
#include "played.h"

#include "../debug/carts.h"

namespace {

using past::Moment;
using Step = debug::Debugger::Step;

constexpr std::string_view walk = R"(function twice(n)
 local d=n*2
 return d
end
function _update()
 local a=twice(1)
 for i=1,2 do
  a+=i
 end
 b=twice(a)
 if t()>.1 then
  b=a+nothing
 end
end
function _draw()
 cls()
end)";

/// The lines on which those steps end.
QString stepsBack(Played& played, Moment from, const QList<Step>& steps) {
    QStringList lines;
    for (const Step step : steps) {
        from = *past::stepBack(played.timeline, from, step);
        played.stopAt(from, [&] { lines << QString::number(played.inspector().stack().at(0).place.position.line); });
    }
    return lines.join(' ');
}

/// Such as "2×3 d=2, 8"; with a minus for a line that did not run.
QString textOf(const past::LineValues& values) {
    QStringList lines;
    for (const past::LineValues::Line& line : values.lines) {
        QString text = QString::number(line.position.line) + (line.runs == 0  ? "-"
                                                              : line.runs > 1 ? QString("×%1").arg(line.runs)
                                                                              : "");
        for (const auto& [name, value] : line.values)
            text += ' ' + QString::fromStdString(name) + '=' + QString::fromStdString(value);
        lines << text;
    }
    return lines.join('|');
}

QRect boundsOf(const past::PixelSet& pixels) {
    QRect bounds;
    for (int at = 0; at < 128 * 128; ++at)
        bounds |= pixels[at] ? QRect(at % 128, at / 128, 1, 1) : QRect();
    return bounds;
}

class LookingBackTest : public QObject {
    Q_OBJECT

private slots:
    void stepsBackFromAnError() {
        Played played(walk, 60);
        const Moment error = past::presentOf(played.timeline);
        QCOMPARE(stepsBack(played, error, QList<Step>(10, Step::Over)), "12 11 10 8 8 7 6 17 16 14");
        QCOMPARE(stepsBack(played, error, QList<Step>(6, Step::In)), "12 11 3 2 10 8");
        QCOMPARE(stepsBack(played, error, {Step::In, Step::In, Step::In, Step::Out, Step::Out}), "12 11 3 10 17");
        QVERIFY(!past::stepBack(played.timeline, {0, 1}, Step::In));
    }

    void steppingBackUndoesSteppingIn_data() { addAwkwardCarts(); }
    void steppingBackUndoesSteppingIn() {
        QFETCH(QByteArray, code);
        Played played(code.toStdString(), 0);
        // A step forward also ends where a call returns to the middle of a line.
        std::vector<Moment> stops;
        debug::Debugger debugger({[&](const debug::Stop&) {
            stops.push_back(debugger.moment());
            debugger.step(stops.size() < 60 ? Step::In : Step::None);
        }});
        debugger.step(Step::In);
        played.timeline.machine().setObserver(&debugger);
        played.play(8);
        played.timeline.machine().setObserver(nullptr);
        QVERIFY(stops.size() > 1);
        Moment moment = stops.back();
        while (const std::optional<Moment> earlier = past::stepBack(played.timeline, moment, Step::In)) {
            QVERIFY(*earlier < moment && std::ranges::count(stops, *earlier) == 1);
            moment = *earlier;
        }
        QVERIFY(moment == stops.front());
    }

    void findsThePreviousStop() {
        Played played("n=0 big=32700\nfunction _update60()\n n+=1\n big+=1\n if (n==200) hp=1\nend", 700);
        const auto stopOf = [&](const debug::Traps& traps, std::optional<Moment> before = {}) {
            past::StopSearch search(traps);
            played.finish(search, before);
            return search.found();
        };
        const auto last = stopOf({{}, {atLine(4, "n%300==0"), atLine(3, "", "n")}});
        QCOMPARE(last->moment.tick, 599);
        QCOMPARE(stopOf({{}, {atLine(4, "n%300==0")}}, last->moment)->moment.tick, 299);
        QVERIFY(!stopOf({{}, {atLine(4, "n<0")}}));
        QVERIFY(!stopOf({}));

        const auto overflow = stopOf({.sources = {}, .stopsOnOverflow = true});
        QCOMPARE(overflow->moment.tick, 67);
        QCOMPARE(overflow->stop.detail.text(), "32767 + 1 → -32768");
        const auto change = stopOf({.sources = {}, .writes = {{debug::Named{"hp"}, "hp"}}});
        QCOMPARE(change->stop.detail.text(), "hp is about to change from nil to 1");
    }

    void logsAllAlong() {
        Played played("n=0\nfunction _update60()\n n+=1\nend", 2000);
        past::LogSearch all({{}, {atLine(3, "", "'n '..n")}});
        played.finish(all);
        QCOMPARE(all.count(), 2000);
        QCOMPARE(all.rows().size(), past::LogSearch::mostRows);
        QCOMPARE(all.rows().back().text, "n 1999");
        played.stopAt(all.rows().front().moment, [&] { QCOMPARE(played.inspector().evaluate("n", 0).text, "500"); });

        past::LogSearch some({{}, {atLine(3, "n%200==0", "tostr(n),1+(n>0 and 1 or nil)")}});
        played.finish(some);
        QCOMPARE(some.count(), 2);
        QCOMPARE(some.rows()[1].text, "400 2");
        QVERIFY(some.error());
    }

    void saysWhatEachLineDid() {
        Played played(walk, 4);
        QCOMPARE(textOf(past::lineValuesOf(played.timeline, past::presentOf(played.timeline))),
                 "1×2 n=1, 5|2×2 d=2, 10 n=1, 5|3×2 =2, 10|4-|5|6 a=2|7×2 i=1, 2|8×2 a=3, 5 i=1, 2|10 b=10 "
                 "a=5|11|12-|14|15|16|17");
        past::StopSearch search({{}, {atLine(7)}});
        played.finish(search);
        played.stopAt(search.found()->moment, [&] {
            QCOMPARE(textOf(past::lineValuesOf(played.timeline, search.found()->moment)).left(48),
                     "1 n=1|2 d=2 n=1|3 =2|4-|5|6 a=2|7-|8-|9-|10-|11-");
        });

        Played loop("function _draw()\n for i=1,40 do\n  s='a'..i\n end\nend", 2);
        QCOMPARE(textOf(past::lineValuesOf(loop.timeline, past::presentOf(loop.timeline))),
                 R"(1|2×40 i=1, 2, 3 … 40|3×40 s="a1", "a2", "a3" … "a40" i=1, 2, 3 … 40|5)");
    }

    void knowsWhoDrewWhat() {
        Played played(R"(hero={x=110,y=20} foes={{x=150,y=50},{x=180,y=50}} crate={x=15,y=10} hud={}
function box(x,y) rectfill(x,y,x+3,y+3,8) end
function hud:draw() print("hi",100,0) end
function _draw() cls(1) camera(100,0)
 for foe in all(foes) do box(foe.x,foe.y) end
 pset(hero.x,hero.y,7)
 box(crate.x*8,crate.y*8)
 hud:draw()
end)",
                      4);
        const past::Scene scene = past::sceneOf(played.timeline, past::presentOf(played.timeline));
        const auto callOn = [&](int line) {
            return *std::ranges::find(scene.calls, line,
                                      [](const auto& call) { return call.site.place().position.line; });
        };
        QCOMPARE(callOn(5).callee, "box");
        QCOMPARE(boundsOf(callOn(5).pixels), QRect(50, 50, 34, 4));
        QCOMPARE(callOn(2).pixels.count(), 3 * 16U);
        QCOMPARE(callOn(8).callee, "draw");

        const auto pathAt = [&](int x, int y) {
            const past::Scene::Thing* const thing = scene.thingAt(x, y);
            QStringList names;
            for (const std::string& name : thing ? played.inspector().pathTo(thing->table) : debug::Path())
                names << QString::fromStdString(name);
            return thing ? names.mid(1).join("") + ':' + QString::number(thing->scale) : QString();
        };
        QCOMPARE(pathAt(10, 20), "hero:1");
        QCOMPARE(pathAt(81, 51), "foes[2]:1");
        QCOMPARE(pathAt(21, 81), "crate:8");
        QCOMPARE(pathAt(0, 0), "hud:0");
        QCOMPARE(pathAt(100, 100), "");

        QVERIFY(played.inspector().move(scene.thingAt(10, 20)->table, 5, -2));
        played.inspector().redraw();
        played.timeline.machine().showScreen();
        QCOMPARE(played.timeline.machine().picture()[18 * 128 + 15], 7);
        QVERIFY(!played.inspector().move(scene.thingAt(0, 0)->table, 1, 1));
    }
};

} // namespace

QTEST_APPLESS_MAIN(LookingBackTest)
#include "looking_back_test.moc"
