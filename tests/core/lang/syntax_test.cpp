#include "lang/compiler/lower.h"
#include "lang/syntax/numerals.h"
#include "lang/syntax/parser.h"

#include <QTest>

#include <random>

namespace {

/// "OFFSET: MESSAGE" of the first thing that stops the code from compiling.
QString problemOf(const std::string& code) {
    const auto spelled = [](const lang::Problem& problem) {
        return QString::number(problem.offset) + ": " + problem.message.text().c_str();
    };
    const lang::SyntaxTree tree = lang::parse(code);
    if (!tree.problems.empty())
        return spelled(tree.problems[0]);
    try {
        lang::lower(lang::parse(""), tree, lang::parse(""));
    } catch (const lang::CompileError& error) {
        return spelled(error.problem());
    }
    return {};
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    while (times-- > 0)
        all += text;
    return all;
}

class SyntaxTest : public QObject {
    Q_OBJECT

private slots:
    void errors_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* code, const char* problem) { QTest::newRow(code) << code << problem; };
        row("x=\n\nend", "2: a value expected near 'end'");
        row("x y", "2: '=' or a call expected near 'y'");
        row("a=1 if a then\nb=1\n", "4: unclosed if: 'end' expected");
        row("f(1,2\nx=3", "1: unclosed (: ')' expected");
        row("f(1 2)", "4: ')' expected near '2'");
        row("x=1 end", "4: 'end' has no block to close");
        row("s='a\nb'", "2: unfinished string");
        row("s='\\q'", "3: invalid escape sequence '\\q'");
        row("s='\\256'", "3: invalid escape sequence '\\2'");
        row("--[[ a", "0: unfinished long comment");
        row("x=1..2", "2: malformed number near '1..2'");
        row("x=0x", "2: malformed number near '0x'");
        row("f()=1", "3: a variable or field expected before '='");
        row("local x+=1", "7: unexpected symbol near '+='");
        row("if (a) or (b) c=1", "14: 'then' expected near 'c'");
        row("if (a)\nb=1", "6: 'then' expected near 'b'");
        row("if (a) b=\n1", "9: a value expected near <eol>");
        row("while a then end", "8: 'do' expected near 'then'");
        row("?1 x=2", "3: '?' takes the rest of its line, but 'x' follows");
        row("return 1 x=2", "9: 'return' must end its block, but 'x' follows");
        row("break", "0: <break> not inside a loop");
        row("goto a", "5: no visible label 'a' for <goto>");
        row("do goto a local b ::a:: b=1 end", "8: <goto a> jumps into the scope of local 'b'");
        row("::a:: ::a::", "8: label 'a' already defined");
        row("function f() return ... end", "20: cannot use '...' outside a vararg function");
        row("do goto a local b ::a:: end", "");
    }

    void errors() {
        QFETCH(QString, code);
        QTEST(problemOf(code.toStdString()), "problem");
    }

    void parsingGoesOnAfterAnError() {
        const lang::SyntaxTree tree =
            lang::parse("function a()\n x=*\nend\nfunction b()\n y=(1\nend\nfunction c() end");
        QCOMPARE(tree.problems.size(), 2U);
        QStringList names;
        for (const lang::Node& node : tree.children(tree.root))
            names << QString::fromUtf8(tree.spelling(tree.child(node, 0)));
        QCOMPARE(names.join(""), "abc");
    }

    void deepNestingIsRefused() {
        for (const char* opening : {"(", "{", "- ", "not ", "f(", "2^", "function() return "})
            QVERIFY2(problemOf("x=" + repeated(opening, 100'000)).contains("nested more than 200"), opening);
        QVERIFY(problemOf(repeated("do ", 100'000)).contains("nested more than 200"));
        QVERIFY(problemOf(repeated("if(a)", 100'000)).contains("nested more than 200"));
        QCOMPARE(problemOf("x=" + repeated("(", 190) + "1" + repeated(")", 190)), "");
    }

    void longChainsNeedNoStack() {
        for (const char* link : {"+a", ".a", "()", ":a()", " or a", "[1]"})
            QCOMPARE(problemOf("x=a" + repeated(link, 100'000)), "");
    }

    void tooManyLocalsAreRefused() {
        QCOMPARE(problemOf("function f() " + repeated("local a ", 200) + "end"), "");
        QVERIFY(problemOf("function f() " + repeated("local a ", 201) + "end").contains("too many local variables"));
        QVERIFY(problemOf("f(" + repeated("1,", 300) + "1)").contains("too complex"));
    }

    void anyTextParsesAndLosesNothing() {
        const QList<QByteArray> pieces =
            QByteArray("if|(|)|then|end|do|?|\n| |a|1|.|,|=|+=|{|}|[|]|[[|]]|'|--|function|local|for|in|while|else|"
                       "return|::|goto|repeat|until|...|:|-|\\|`|break|elseif|and")
                .split('|');
        std::mt19937 random(1);
        for (int turn = 0; turn < 5000; ++turn) {
            std::string code;
            for (auto count = random() % 30; count > 0; --count)
                code += pieces[random() % pieces.size()].toStdString() + (random() % 2 ? " " : "");
            const lang::SyntaxTree tree = lang::parse(code);
            std::string rest = code;
            for (const lang::Token& token : tree.tokens)
                std::fill(rest.begin() + token.range.begin, rest.begin() + token.range.end, ' ');
            for (const lang::Range& comment : tree.comments)
                std::fill(rest.begin() + comment.begin, rest.begin() + comment.end, ' ');
            QVERIFY2(std::ranges::all_of(rest, lang::isBlank), code.c_str());
            QCOMPARE(tree.root.endToken + 1, tree.tokens.size());
            problemOf(code);
        }
    }
};

} // namespace

QTEST_APPLESS_MAIN(SyntaxTest)
#include "syntax_test.moc"
