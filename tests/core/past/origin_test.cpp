#include "past/origin_search.h"
#include "past/step_back.h"
#include "played.h"

namespace {

using debug::Write;

QString textOf(const Write& write) {
    const QString kind = write.kind == Write::Kind::Edit     ? "edit"
                         : write.kind == Write::Kind::Change ? "change"
                                                             : "start";
    return write.site ? QString::number(write.site.place().position.line) : kind;
}

/// Such as "hp@7 dmg@3 from(a=1)".
QString textOf(const std::optional<past::Trail>& trail) {
    if (!trail)
        return "none";
    QStringList parts;
    for (const past::Trail::Link& link : trail->links)
        parts << QString::fromStdString(link.name) + '@' + textOf(link.write);
    QStringList inputs;
    for (const past::Subject& input : trail->origin.inputs)
        inputs << QString::fromStdString(input.name + '=' + input.value);
    if (!inputs.empty())
        parts << QString::fromStdString(trail->origin.detail) + '(' + inputs.join(' ') + ')';
    if (trail->origin.overflow)
        parts << QString::fromStdString(*trail->origin.overflow);
    if (trail->end == past::Trail::End::NeverWritten)
        parts << "never";
    if (trail->origin.kind == past::Explanation::Kind::Missing)
        parts << "missing";
    return parts.join(' ');
}

std::optional<past::Trail> trailOf(Played& played, const past::Question& question) {
    past::OriginSearch search(question);
    played.finish(search);
    return search.trail();
}

QString originOf(Played& played, const std::string& expression) {
    return textOf(expression.empty() ? trailOf(played, past::Culprit())
                                     : trailOf(played, past::Expression{expression}));
}

/// Such as "0:1@3 2:5@7": tick, value and line.
QString writesOf(Played& played, const past::Question& question, std::optional<past::Moment> present = {}) {
    past::WriteSearch search(question);
    played.finish(search, present);
    QStringList parts;
    for (const Write& write : search.writes())
        parts << QString("%1:%2@%3").arg(write.moment.tick).arg(QString::fromStdString(write.value), textOf(write));
    return parts.join(' ');
}

class OriginTest : public QObject {
    Q_OBJECT

private slots:
    void followsAValueToWhereItWasMade_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QByteArray>("question");
        QTest::addColumn<QString>("trail");
        const auto row = [](const char* name, const char* code, const char* question, const char* trail) {
            QTest::newRow(name) << QByteArray(code) + "\nfunction _draw() end" << QByteArray(question) << trail;
        };
        row("constant", "a=1\na=2\nb=3", "a", "a@2");
        row("same value again", "a=1\na=1", "a", "a@2");
        row("copies", "a=5\nt={f=a}\nlocal l=t.f\nb=l", "b", "b@4 l@3 t.f@2 a@1");
        row("argument and result", "function id(v)\n return v\nend\na=5\nb=id(a)", "b", "b@5 id()@2 v@5 a@4");
        row("second result", "function two()\n return a,b\nend\na=1\nb=2\nc,d=two()", "d", "d@6 two()@2 b@5");
        row("method", "o={}\nfunction o:set(v)\n self.f=v\nend\no:set(7)", "o.f", "o.f@3 v@5");
        row("tail call", "function g()\n return a\nend\nfunction f() return g() end\na=1\nb=f()", "b", "b@6 g()@2 a@5");
        row("computed", "t={x=2} k=3\nr=t.x*k+1", "r", "r@2 (t.x=2 k=3)");
        row("built-in", "k=2.5\nr=flr(k)", "r", "r@2 flr(k=2.5)");
        row("overflow", "a=200\nb=a*a\nc=b", "c", "c@3 b@2 (a=200) 200 * 200 → -25536");
        row("or", "a=nil\nb=4\nc=a or b", "c", "c@3 b@2");
        row("computed key", "t={} k='f'\nt.f=1\nt[k]=2", "t.f", "t.f@3");
        row("list", "v=9\nt={1,v}\nr=t[2]", "r", "r@3 t[2]@2 v@1");
        row("add", "t={}\nv=9\nadd(t,v)", "t[1]", "t[1]@3 v@2");
        row("del", "t={1,2}\ndel(t,1)", "t[2]", "t[2]@2 del(t={1, 2})");
        row("all", "t={}\nadd(t,8)\nfor v in all(t) do\n r=v\nend", "r", "r@4 v@3 [1]@2");
        row("pairs", "t={}\nt.a=8\nfor k,v in pairs(t) do\n r=v\nend", "r", "r@4 v@3 [\"a\"]@2");
        row("foreach", "t={}\nt[1]=8\nforeach(t,function(v)\n r=v\nend)", "r", "r@4 v@3 [1]@2");
        row("inherited", "p={}\np.f=3\no=setmetatable({},{__index=p})\nr=o.f", "r", "r@4 o.f@2");
        row("metamethod", "a=3\no=setmetatable({},{__index=function()\n return a\nend})\nr=o.f", "r",
            "r@5 o.__index()@3 a@1");
        row("_ENV", "o={hp=1}\ndo local _ENV=o\n hp=2\nend", "o.hp", "o.hp@3");
        row("closure", "function make()\n local n=6\n return function() r=n end\nend\nf=make() make() f()", "r",
            "r@3 n@2");
        row("upvalue", "local n=0\nfunction _update60()\n if (t()<.1) n=7\nend", "n", "n@3");
        row("coroutine",
            "c=cocreate(function()\n local v=a\n yield() yield()\n r=v\nend)\na=2\nfunction _update() coresume(c) a=3 "
            "end",
            "r", "r@4 v@2 a@6");
        row("poke", "v=9\npoke(0x4300,v)\nr=@0x4300", "r", "r@3 0x4300@2 v@1");
        row("memcpy", "poke(0x4301,5)\nmemcpy(0x4400,0x4300,4)\nr=peek(0x4401)", "r", "r@3 0x4401@2 0x4301@1");
        row("never a field", "\no={}\no.a=1", "o.b", "o.b@2 never");
        row("made by split", "\no=split'1,2'", "o[1]", "o[1]@2 never");
        row("never a global", "a=1", "b", "b@start never");
        row("no variable", "a=1", "a+1", "none");

        row("nil that is indexed", "o={t={}}\nfunction _update()\n if (t()>.2) o.t=e\n o.t.x=1\nend", "",
            "o.t@3 e@start never");
        row("nil in a sum", "function f(a,b)\n return a+b\nend\nf(1)", "", "b@4 missing");
        row("nil result", "function f()\n if (false) return 1\nend\nlocal v=f()\nr=v..'x'", "", "v@4 f()@3 missing");
        row("nil that is called", "o={f=cls}\no.f=nil\no:f()", "", "o.f@2");
        row("assertion", "ok=false\nassert(ok)", "", "ok@1");
    }
    void followsAValueToWhereItWasMade() {
        QFETCH(QByteArray, code);
        QFETCH(QByteArray, question);
        Played played(code.toStdString(), 30);
        QTEST(originOf(played, question.toStdString()), "trail");
    }

    void goesOnFromAnInput() {
        Played played("n=0 step=2\nfunction _update60()\n n+=step\nend", 5);
        const past::Trail first = *trailOf(played, past::Expression{"n"});
        QCOMPARE(textOf(first), "n@3 (n=8 step=2)");
        const past::Trail second = *trailOf(played, first.origin.inputs[0]);
        QCOMPARE(textOf(second), "n@3 (n=6 step=2)");
        QCOMPARE(second.links[0].write.moment.tick, 3);
        QCOMPARE(textOf(trailOf(played, first.origin.inputs[1])), "step@1");
    }

    void findsARareWriteManyKeyframesAgo_data() {
        QTest::addColumn<QByteArray>("write");
        QTest::addColumn<QByteArray>("question");
        QTest::newRow("global") << QByteArray("g=1") << QByteArray("g");
        QTest::newRow("global by its name") << QByteArray("_ENV['g'..'']=1") << QByteArray("g");
        QTest::newRow("field") << QByteArray("o.f=1") << QByteArray("o.f");
        QTest::newRow("computed key") << QByteArray("o[k]=1") << QByteArray("o.f");
        QTest::newRow("rawset") << QByteArray("rawset(o,k,1)") << QByteArray("o.f");
        QTest::newRow("top-level local") << QByteArray("l=1") << QByteArray("l");
    }
    void findsARareWriteManyKeyframesAgo() {
        QFETCH(QByteArray, write);
        QFETCH(QByteArray, question);
        // The value stays the same, and the call that writes it began long before.
        const std::string rest = "\nend\nc=cocreate(rare) n=0\nfunction _update60() n+=1 ";
        for (const std::string& call : {"for i=1,500 do yield() end " + write.toStdString() + rest + "coresume(c) end",
                                        write.toStdString() + rest + "if (n==501) rare()\nend"}) {
            Played played("g,k,o=1,'f',{f=1} local l=1\nfunction rare()\n" + call, 1500);
            const past::Trail trail = *trailOf(played, past::Expression{question.toStdString()});
            QCOMPARE(textOf(trail), question + "@3");
            QCOMPARE(trail.links[0].write.moment.tick, 500);
        }
    }

    void namesEditsAndChangesOfTheDebugger() {
        const auto code = [](const char* value) {
            return "a=" + std::string(value) + " b=1\nfunction _update60() c=a end";
        };
        Played played(code("1"), 10);
        played.timeline.edit(support::gameOf(support::cartOf(code("2"))));
        played.play(400);
        played.inspector().execute("b=5", 0);
        played.timeline.keepChange();
        played.play(400);
        QCOMPARE(originOf(played, "c"), "c@2 a@edit");
        QCOMPARE(originOf(played, "b"), "b@change");
        QCOMPARE(writesOf(played, past::Expression{"a"}), "0:1@1 10:2@edit");
    }

    void stopsAtTheStartOfACart() {
        Played played("if stat(6)=='' then\n a=1 poke(0x8000,7) run('again')\nend\nfunction _draw() end", 10);
        QCOMPARE(originOf(played, "a"), "a@start never");
        QCOMPARE(textOf(trailOf(played, debug::AddressRange{0x8000, 1})), "0x8000@2");
    }

    void listsWrites() {
        Played played(
            "hero={hp=3} other={hp=1}\nfunction hit(o) o.hp-=1 end\nn=0\nfunction _update60() n+=1\n"
            " if (n==2) hit(hero) hit(other)\n if (n==4) hero={hp=9}\n if (n==5) hit(hero) poke(0x4300,0)\nend",
            8);
        QCOMPARE(writesOf(played, past::Expression{"hero.hp"}), "0:3@1 1:2@2 3:9@6 4:8@2");
        QCOMPARE(writesOf(played, debug::AddressRange{0x4300, 1}), "4:0x00@7");
        played.timeline.seek(2);
        QCOMPARE(writesOf(played, past::Expression{"hero.hp"}), "0:3@1 1:2@2 3:9@6 4:8@2");
    }

    void asksWhileStoppedAndLeavesNoTrace() {
        constexpr const char* code = "function f(v)\n local w=v or 4\n w+=1\n return w\nend\n"
                                     "function _update60() x=f() y=f(rnd(1)\\1) printh(stat(0)..stat(1)..rnd()) end";
        Played plain(code, 6);
        Played played(code, 3);
        debug::Debugger debugger({[&](const debug::Stop&) {
            past::OriginSearch search(past::Expression{"w"});
            played.finish(search, debugger.moment());
            QCOMPARE(textOf(search.trail()), "w@3 (w=4)");
            QCOMPARE(writesOf(played, past::Expression{"w"}, debugger.moment()).left(23), "0:4@2 0:5@3 0:0@2 0:1@3");
            debugger.release();
        }});
        debugger.setTraps({{}, {atLine(4)}});
        played.timeline.machine().setObserver(&debugger);
        played.play(3);
        QCOMPARE(played.host.printed, plain.host.printed);
    }

    void saysWhenThePastHasChanged() {
        Played played("a=1 function _update60() t={} t[1]=1 end", 900);
        past::WriteSearch search(past::Expression{"a"});
        search.work(played.timeline, past::presentOf(played.timeline), {});
        QVERIFY(!search.isDone() && search.progress() > 0);
        played.timeline.seek(5);
        played.play(1);
        played.finish(search);
        QVERIFY(search.isOutdated());
    }
};

} // namespace

QTEST_APPLESS_MAIN(OriginTest)
#include "origin_test.moc"
