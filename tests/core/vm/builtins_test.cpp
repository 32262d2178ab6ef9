#include "lang/builtins/builtins.h"
#include "support/test_console.h"

#include <QTest>

namespace {

using lang::Builtin;

QStringList callsWith(const std::function<bool(const Builtin&)>& fits) {
    QStringList names;
    for (const Builtin& builtin : lang::builtins()) {
        if (fits(builtin))
            names << QString::fromLatin1(builtin.name);
    }
    return names;
}

/// Prints those of the calls that change the bytes from `first` to `last`, on a screen and a sheet that are not blank.
QString callsThatChange(const QStringList& names, int first, int last) {
    QString code = QStringLiteral("cartdata'a' memset(0,0x7f,0x3100) function sum() local s=0 for at=%1,%2,4 do "
                                  "s=rotl(s,1)+$at end return s end\n")
                       .arg(first)
                       .arg(last);
    for (const QString& name : names)
        code += QStringLiteral("reset() cls(1) before=sum() coresume(cocreate(%1),2,3,4,5,6,7,8,9) "
                               "if(sum()!=before) printh'%1'\n")
                    .arg(name);
    return support::TestConsole((code + "printh'done'").toStdString()).run(600);
}

/// Holds the table of built-ins against the console. Their help is held against it in the code editor's tests.
class BuiltinsTest : public QObject {
    Q_OBJECT

private slots:
    void everyRowHasItsCodeAndAllCodeItsRow() {
        QStringList bound =
            support::outputOf("for name in pairs(_ENV) do if(ord(name)<128) printh(name)\nend").split(' ');
        bound.sort();
        // Like the callbacks, _mainloop is the cart's to define.
        QCOMPARE(bound, callsWith([](const Builtin& builtin) {
                     return builtin.kind != Builtin::Kind::Callback && builtin.kind != Builtin::Kind::Glyph &&
                            builtin.name != "_mainloop";
                 }));
    }

    void whatOnlyReadsLeavesMemoryAlone() {
        const QStringList names = callsWith(&Builtin::onlyReads);
        QVERIFY(names.contains("shl") && names.contains("peek"));
        QCOMPARE(callsThatChange(names + QStringList("poke"), 0, 0x7ff8), "poke done");
    }

    void onlyWhatDrawsChangesTheScreen() {
        const QStringList names =
            callsWith([](const Builtin& builtin) { return builtin.effect < Builtin::Effect::Draws; });
        QCOMPARE(callsThatChange(names + QStringList("mapdraw"), 0x6000, 0x7ff8), "mapdraw done");
    }

    void aCallHasTheFormThatFitsIt() {
        const Builtin& print = *lang::findBuiltin("print");
        QCOMPARE(print.roleOf(1, 2), lang::Role::Colour);
        QCOMPARE(print.roleOf(1, 3), lang::Role::Other);
        QCOMPARE(print.roleOf(3, 5), lang::Role::Colour);
        QCOMPARE(print.roleOf(4, 5), lang::Role::Other);
    }
};

} // namespace

QTEST_APPLESS_MAIN(BuiltinsTest)
#include "builtins_test.moc"
