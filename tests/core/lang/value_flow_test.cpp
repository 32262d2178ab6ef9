#include "code_samples.h"
#include "lang/analysis/value_flow.h"

#include <QTest>

namespace {

class ValueFlowTest : public QObject {
    Q_OBJECT

private slots:
    void constants_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("sfx(3) sfx(-1) sfx'4' sfx(x)") << "3 -1 4 ?";
        QTest::newRow("jump=5 local hit=6 sfx(jump) sfx(hit)") << "5 6";
        QTest::newRow("a=1 a=2 b=1 b+=1 for c=1,1 do sfx(a) sfx(b) sfx(c) end") << "? ? ?";
        QTest::newRow("s={win=7,lose=8} t={} t.lose=9 sfx(s.win) sfx(s.lose)") << "7 ?";
        QTest::newRow("s={win=7} t=split'win' sfx(s.win)") << "?";
        QTest::newRow("function play(n,m) sfx(n) end play(2,1)") << "? passed:2";
        QTest::newRow("function play(m,n) sfx(n) end play(2,1)") << "?";
        QTest::newRow("old=sfx function sfx(n) old(n) end sfx(2)") << "named:2";
    }
    void constants() {
        using enum lang::BuiltinCall::Certainty;
        const lang::Analysis analysis(sourceOf(QTest::currentDataTag()));
        QStringList found;
        for (const lang::BuiltinCall& call : lang::builtinCalls(analysis)) {
            const auto value = call.find(lang::Role::Sfx)->constant;
            found << (call.certainty == PassedOn ? "passed:"
                      : call.certainty == ByName ? "named:"
                                                 : "") +
                         (value ? QString::number(cart::fixed::toInt(*value)) : "?");
        }
        QTEST(found.join(' '), "expected");
    }
};

} // namespace

QTEST_APPLESS_MAIN(ValueFlowTest)
#include "value_flow_test.moc"
