#include "cli_fixture.h"
#include "system/test_system.h"

#include <QStandardPaths>
#include <QTest>

/// The merge and diff drivers, alone and under real git.
class GitTest : public CliFixture {
    Q_OBJECT

    Outcome git(const QString& arguments) const {
        const QString program = CLI_PATH;
        QStringList words;
        for (const QString& setting : QStringList{"user.name=Test", "user.email=test@example.invalid",
                                                  "merge.cartwright.driver='" + program + "' merge %O %A %B",
                                                  "diff.cartwright.command='" + program + "' diff"})
            words << "-c" << setting;
        return run("git", words + QProcess::splitCommand(arguments));
    }

    void commit(const QByteArray& bytes) const {
        put("a.p8", bytes);
        QCOMPARE(git("add a.p8").status, 0);
        QCOMPARE(git("commit --allow-empty --message change").status, 0);
    }

    /// Leaves the branch "ours" checked out, beside "theirs".
    void diverge(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs) const {
        QCOMPARE(git("init --initial-branch ours").status, 0);
        put(".gitattributes", "*.p8 merge=cartwright diff=cartwright\n");
        commit(base);
        git("switch --create theirs");
        commit(theirs);
        git("switch ours");
        commit(ours);
    }

private slots:
    void init() {
        m_folder.emplace();
        const bool needsGit = QTest::currentTestFunction() != QByteArray("mergesAndComparesUnderTheNamesThatGitGives");
        if (needsGit && test_system::isWindows && QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("There is no git here");
    }

    void mergesAndComparesUnderTheNamesThatGitGives() {
        putCart("base", "a=1\nb=1\n__gfx__\n00");
        putCart("ours", "a=2\nb=1\n__gfx__\n10");
        putCart("theirs", "a=1\nb=3\n__gfx__\n02");
        QCOMPARE(cli("merge base ours theirs").status, 0);
        QVERIFY2(get("ours").contains("a=2\nb=3\n__gfx__\n12"), get("ours"));
        const QString changes = "Tab 0: changed\n@@ -1,1 +1,1 @@\n-a=1\n+a=2\nSprite 0: pixels or flags changed: 1\n";
        QCOMPARE(cli("diff theirs ours").out, changes);
        QCOMPARE(cli("diff game.p8 theirs 0 644 ours 0 644").out, "=== game.p8\n" + changes);
        QCOMPARE(cli("diff /dev/null ours").status, 0);

        putCart("theirs", "a=4\nb=1\n__gfx__\n30");
        const Outcome outcome = cli("merge base ours theirs");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.err, "ours: conflict in Code\nours: conflict in Sprite 0\n");
        QVERIFY(get("ours").contains("<<<<<<< ours\na=2\n=======\na=4\n>>>>>>> theirs\nb=3\n"));
        QVERIFY(get("ours").contains("=======\n32"));
    }

    void whatIsNoCartIsMergedAsText_data() {
        QTest::addColumn<QByteArray>("base");
        QTest::addColumn<QByteArray>("sides");
        const QByteArray code = "a=1\nb=1\nc=1\nd=1";
        QTest::newRow("no header") << code << code;
        QTest::newRow("no header, CRLF") << QByteArray(code).replace("\n", "\r\n")
                                         << QByteArray(code).replace("\n", "\r\n");
        QTest::newRow("a bad digit in the base")
            << asCart(code + "\n\n__gfx__\n0?") << asCart(code + "\n\n__gfx__\n01");
        QTest::newRow("a bad digit in all") << asCart(code + "\n\n__gfx__\n0?") << asCart(code + "\n\n__gfx__\n0?");
    }
    void whatIsNoCartIsMergedAsText() {
        QFETCH(QByteArray, base);
        QFETCH(QByteArray, sides);
        const auto with = [&](const char* from, const char* to) { return QByteArray(sides).replace(from, to); };
        diverge(base, with("a=1", "a=2"), with("c=1", "c=3"));
        QCOMPARE(git("merge --no-edit theirs").status, 0);
        QCOMPARE(get("a.p8"), with("a=1", "a=2").replace("c=1", "c=3"));
        const Outcome changes = git("diff HEAD~2");
        QCOMPARE(changes.status, 0);
        QVERIFY2(changes.out.contains("-a=1\n+a=2\n"), qPrintable(changes.out));

        git("switch theirs");
        commit(with("a=1", "a=4"));
        git("switch ours");
        QCOMPARE(git("merge --no-edit theirs").status, 1);
        QVERIFY2(get("a.p8").replace('\r', "").contains("<<<<<<< ours\na=2\n=======\na=4\n>>>>>>> theirs\n"),
                 get("a.p8"));
    }

    void aConflictCanBeLookedAt() {
        diverge(asCart("a=1"), asCart("a=2"), asCart("a=3"));
        QCOMPARE(git("merge theirs").status, 1);
        for (const char* command : {"diff", "diff --cached", "diff HEAD", "diff --theirs"})
            QVERIFY2(git(command).status == 0, command);
        QVERIFY(git("diff --cached").out.contains("-a=2\n+a=3\n"));
    }

    void aCrissCrossMergeDropsNeitherSide() {
        const auto cartWith = [](const QByteArray& first, const QByteArray& last) {
            return asCart(first + "\nb=1\nc=1\n" + last);
        };
        diverge(cartWith("a=1", "d=1"), cartWith("a=2", "d=1"), cartWith("a=3", "d=1"));
        git("tag first");
        QCOMPARE(git("merge theirs").status, 1);
        commit(cartWith("a=2", "d=1"));
        git("switch theirs");
        QCOMPARE(git("merge first").status, 1);
        commit(cartWith("a=3", "d=4"));
        git("switch ours");
        QCOMPARE(git("merge theirs").status, 1);
        QCOMPARE(get("a.p8"), cartWith("<<<<<<< ours\na=2\n=======\na=3\n>>>>>>> theirs", "d=4"));
    }

    void theirCommentAmongRowsIsKept() {
        diverge(asCart("a=1\n\n__gfx__\n11"), asCart("a=2\n\n__gfx__\n11"), asCart("a=1\n\n__gfx__\n-- hero\n11"));
        QCOMPARE(git("merge --no-edit theirs").status, 0);
        QCOMPARE(get("a.p8"), asCart("a=2\n\n__gfx__\n-- hero\n11"));
    }
};

QTEST_GUILESS_MAIN(GitTest)
#include "git_test.moc"
