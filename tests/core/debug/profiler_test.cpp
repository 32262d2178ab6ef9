#include "carts.h"
#include "debug/history.h"

#include <numeric>

namespace {

using debug::Profile;
using support::TestConsole;

const Profile::Function& functionOf(const Profile& profile, std::string_view name) {
    static const Profile::Function none;
    const auto found = std::ranges::find(profile.functions, name, &Profile::Function::name);
    return found == profile.functions.end() ? none : *found;
}

int64_t cyclesOfLine(const Profile& profile, int number) {
    int64_t cycles = 0;
    for (const Profile::Line& line : profile.lines)
        cycles += line.place.position.line == number ? line.cycles : 0;
    return cycles;
}

/// Each call stack that ends in `name`, from the outside in.
QStringList stacksOf(const Profile& profile, std::string_view name) {
    QStringList stacks;
    for (const Profile::Node& node : profile.nodes) {
        QStringList names;
        for (const Profile::Node* at = &node; at->parent >= 0; at = &profile.nodes[at->parent])
            names.prepend(QString::fromStdString(profile.functions[at->function].name));
        if (profile.functions[node.function].name == name)
            stacks << names.join(" / ");
    }
    return stacks;
}

/// Of one frame, after the first few.
Profile profileOf(std::string_view code) {
    TestConsole console(code);
    console.run(4);
    debug::Tracer tracer;
    console.machine->setObserver(&tracer);
    console.run(2);
    return tracer.take();
}

struct Played {
    Played(std::string_view code, int ticks) : timeline(host, support::gameOf(support::cartOf(code)), {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            console::Input input;
            input.buttons[0] = tick >= 40 && tick < 42 ? 1 : 0;
            timeline.play(input);
        }
    }

    debug::Overdraw overdraw() {
        const replay::FrameRecord frame = *debug::shownFrame(timeline);
        return debug::overdrawOf(timeline, {frame.start(), frame.end});
    }

    support::MemoryHost host;
    replay::Timeline timeline;
};

QString linesAt(const debug::Overdraw& overdraw, int x, int y) {
    QStringList lines;
    for (const int stroke : overdraw.pixels[y * 128 + x].strokes)
        lines << QString::number(overdraw.strokes[stroke].place.position.line);
    return lines.join(' ');
}

class ProfilerTest : public QObject {
    Q_OBJECT

    static void checkSums(const Profile& profile, const vm::FrameCost& cost) {
        const auto sum = [](const auto& items, auto part) {
            return std::transform_reduce(items.begin(), items.end(), int64_t{0}, std::plus(), std::mem_fn(part));
        };
        QCOMPARE(sum(profile.lines, &Profile::Line::cycles), profile.cycles);
        QCOMPARE(sum(profile.functions, &Profile::Function::self), profile.cycles);
        QCOMPARE(sum(profile.nodes, &Profile::Node::self), profile.cycles);
        QCOMPARE(profile.frames, 1);
        QCOMPARE(profile.cycles * cost.targetRate / 128, static_cast<int64_t>(cost.cpu * 65536));

        // A function's lines are its own cycles, and those of the built-ins that it called.
        std::vector<int64_t> byLines(profile.functions.size());
        std::vector<int64_t> byNodes(profile.functions.size());
        for (const Profile::Line& line : profile.lines)
            byLines[line.function] += line.cycles;
        for (const Profile::Node& node : profile.nodes) {
            const Profile::Node* owner = &node;
            while (profile.functions[owner->function].isBuiltIn)
                owner = &profile.nodes[owner->parent];
            byNodes[owner->function] += node.self;
            QVERIFY(node.self >= 0);
        }
        QCOMPARE(byLines, byNodes);
    }

private slots:
    void addsUpInEveryFrameAndChangesNothing_data() { addAwkwardCarts(); }
    void addsUpInEveryFrameAndChangesNothing() {
        QFETCH(QByteArray, code);
        TestConsole plain(code.data());
        TestConsole watched(code.data());
        debug::Tracer tracer;
        watched.machine->setObserver(&tracer);
        int frames = 0;
        for (int tick = 0; tick < 60; ++tick) {
            QCOMPARE(watched.run(1), plain.run(1));
            QCOMPARE(watched.error(), "");
            QVERIFY(watched.machine->picture() == plain.machine->picture());
            QCOMPARE(watched.machine->cycles(), plain.machine->cycles());
            QCOMPARE(watched.machine->luaMemory(), plain.machine->luaMemory());
            const auto cost = plain.machine->finishedFrame();
            QCOMPARE(watched.machine->finishedFrame().has_value(), cost.has_value());
            if (!cost || !cost->isWhole)
                continue;
            QCOMPARE(watched.machine->finishedFrame()->cpu, cost->cpu);
            const Profile profile = tracer.take();
            checkSums(profile, *cost);
            QCOMPARE(profile.unplaced, 0);
            ++frames;
        }
        QVERIFY(frames >= 5);
    }

    void addsUpWhenErrorsAreCaught() {
        TestConsole console(
            "function bad() local a=1\n a=a*2\n a=a+nil end function _update() coresume(cocreate(bad)) end");
        debug::Tracer tracer;
        console.machine->setObserver(&tracer);
        console.run(1);
        checkSums(tracer.take(), *console.machine->finishedFrame());
    }

    void chargesALineWhatRemovingItSaves() {
        const std::array<std::string, 5> lines{"for i=1,100 do x=i*2 end", "map(0,0,0,0,16,16) cls()", "x=2^0.3",
                                               "if t()>=0 and not y then z=t()<0 end", "foreach({1,2,3},abs)"};
        const auto cartWithout = [&](size_t left) {
            std::string code = "function _update()";
            for (size_t at = 0; at < lines.size(); ++at)
                code += '\n' + (at == left ? "" : lines[at]);
            return code + "\nend";
        };
        const Profile whole = profileOf(cartWithout(lines.size()));
        for (size_t at = 0; at < lines.size(); ++at)
            QCOMPARE(cyclesOfLine(whole, static_cast<int>(at) + 2), whole.cycles - profileOf(cartWithout(at)).cycles);
        QCOMPARE(whole.lines[0].text, lines[1]);
    }

    void namesFunctionsAndBuiltIns() {
        const Profile profile = profileOf(R"(hero={update=function() sspr(0,0,64,64,0,0) end}
function hero:draw() end
local function fall(n) if (n>0) fall(n-1)
end
co=cocreate(function() while true do hero.update() yield() end end)
function _update() coresume(co) hero:draw() fall(3)
 foreach({1,2},function() end)
 foreach({1},function() end)
end)");
        QCOMPARE(stacksOf(profile, "sspr"), {"_update / coresume / cocreate() / hero.update / sspr"});
        QCOMPARE(stacksOf(profile, "_update › foreach()"), {"_update / foreach / _update › foreach()"});
        QCOMPARE(functionOf(profile, "_update › foreach()").calls, 2);
        QCOMPARE(functionOf(profile, "_update › foreach() #2").place.position.line, 8);
        QCOMPARE(functionOf(profile, "hero:draw").calls, 1);
        QVERIFY(functionOf(profile, "sspr").isBuiltIn);
        QCOMPARE(functionOf(profile, "sspr").place.position.line, 1);
        QCOMPARE(functionOf(profile, "fall").calls, 4);
        QCOMPARE(functionOf(profile, "fall").total, functionOf(profile, "fall").self);
    }

    void placesLinesInTabsAndIncludes() {
        support::MemoryHost host;
        const cart::Cart cart = support::cartOf("#include lib.lua\n-->8\n\nfunction _draw() heavy() cls() end");
        vm::Machine machine(host, support::gameOf(cart, {{"lib.lua", "\nfunction heavy() for i=1,9999 do end end"}}),
                            0);
        debug::Tracer tracer;
        machine.setObserver(&tracer);
        machine.tick({});
        const Profile profile = tracer.take();
        QCOMPARE(profile.lines[0].place.position.file, "lib.lua");
        QCOMPARE(profile.lines[0].place.position.line, 2);
        QCOMPARE(profile.lines[1].place.position.tab, 1);
        QCOMPARE(profile.lines[1].place.position.line, 2);
    }

    void joinsTheVersionsOfAnEditedFunction() {
        TestConsole console("function _update()\n for i=1,999 do end\nend");
        console.run(2);
        debug::Tracer tracer;
        console.machine->setObserver(&tracer);
        console.run(2);
        console.machine->edit(support::gameOf(support::cartOf("function _update()\n x=1\n for i=1,999 do end\nend")));
        console.run(2);
        const Profile profile = tracer.take();
        QCOMPARE(functionOf(profile, "_update").calls, 2);
        QCOMPARE(profile.lines[0].place.position.line, 3);
        QCOMPARE(profile.lines[0].runs, 1998);
    }

    void findsTheWorstFrameAndLeavesThePastAlone() {
        Played played(R"(function _init() for i=1,999 do cls() end end
function spike() for i=1,50 do cls() end end
function _update() if (btn(0)) spike()
end
function _draw() rectfill(0,0,127,127) end)",
                      100);
        const vm::Snapshot before = played.timeline.machine().snapshot();
        const replay::FrameRecord worst = *debug::worstFrame(played.timeline);
        QCOMPARE(worst.end, 41);
        const Profile profile = debug::profileOf(played.timeline, {worst.start(), worst.end});
        checkSums(profile, worst.cost);
        QCOMPARE(functionOf(profile, "cls").calls, 50);
        QVERIFY(std::abs(100 * worst.cost.drawCpu - profile.percent(functionOf(profile, "_draw").total)) < 0.05);
        QVERIFY(played.timeline.machine().snapshot().bytes == before.bytes);

        for (const replay::FrameRecord& frame : played.timeline.frames(0, 100)) {
            if (frame.cost.isWhole)
                checkSums(debug::profileOf(played.timeline, {frame.start(), frame.end}), frame.cost);
        }
    }

    void comparesAnEditOnTheSameInput() {
        const auto cartOf = [](const std::string& turns) {
            return "function spike() for i=1," + turns + " do end end\nfunction _update() if (btn(0)) spike()\nend";
        };
        Played played(cartOf("1000"), 60);
        const replay::TickSpan span = *debug::wholeFrames(played.timeline, {30, 50});
        const auto trial = [&](const std::string& turns) {
            return debug::profileOf(played.timeline, span, std::array{support::gameOf(support::cartOf(cartOf(turns)))});
        };
        const Profile before = trial("1000").profile;
        const Profile after = trial("500").profile;
        QCOMPARE(before.cycles - after.cycles, 1000);
        const std::vector<debug::CostChange> changes = debug::compare(before, after);
        QCOMPARE(changes[0].function.name, "spike");
        QCOMPARE(changes[1].before, changes[1].after);
        const debug::CostChange unedited = debug::compare(before, before).front();
        QCOMPARE(unedited.before, unedited.after);
        QCOMPARE(trial("(").fault->kind, vm::Fault::Kind::Syntax);
        QCOMPARE(trial("nil").fault->kind, vm::Fault::Kind::Runtime);
        played.timeline.play({});
        QVERIFY(!played.timeline.wasEdited());
    }

    void knowsWhoDrewEachPixel() {
        Played played(R"(function _draw()
 cls(1)
 rectfill(0,0,9,9,1)
 sset(8,0,7) spr(1,4,4)
 print("i",64,64,7)
 poke(0x7fff,0x11)
end)",
                      6);
        const debug::Overdraw overdraw = played.overdraw();
        QCOMPARE(linesAt(overdraw, 20, 20), "2");
        QCOMPARE(linesAt(overdraw, 5, 5), "2 3"); // the same colour again, under a transparent pixel
        QCOMPARE(linesAt(overdraw, 4, 4), "2 3 4");
        QCOMPARE(linesAt(overdraw, 65, 66), "2 5");
        QCOMPARE(linesAt(overdraw, 127, 127), "2 6");
        QVERIFY(overdraw.picture == played.timeline.machine().picture());
    }

    void followsTheScreenMode() {
        const debug::Overdraw overdraw = Played("poke(0x5f2c,3) function _draw()\npset(10,20,7) end", 4).overdraw();
        QCOMPARE(linesAt(overdraw, 21, 41), "2");
        QCOMPARE(linesAt(overdraw, 10, 20), "");
    }

    void followsLinesThroughEdits() {
        const auto lineAfter = [](std::string_view edited, int line) {
            const lang::Source before("a.p8", "a=1\n b=2\n c=3\n d=4");
            const lang::Source after("a.p8", edited);
            return debug::LineMap(before, after)({"a.p8", 0, line, 1}).line;
        };
        QCOMPARE(lineAfter("a=1\n x=0\n b=2\n c=3\n d=4", 2), 3);
        QCOMPARE(lineAfter("a=1\n b=22\n c=3\n d=4", 2), 2);
        QCOMPARE(lineAfter("\na=9\n b=2\n c=3\n d=5", 3), 4);
        QCOMPARE(lineAfter("z", 3), 0);
    }
};

} // namespace

QTEST_GUILESS_MAIN(ProfilerTest)
#include "profiler_test.moc"
