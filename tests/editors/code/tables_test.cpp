#include "pane_fixture.h"

#include "code/pane/rename_preview.h"
#include "code/panels/code_panels.h"
#include "code/panels/help_panel.h"

#include <QLineEdit>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTreeWidget>

/// What the editor makes of knowing the cart's tables, and the console's numbers.
class TablesTest : public QObject, PaneFixture {
    Q_OBJECT

    /// That of the first letter of the text, where it last stands.
    QColor colourOf(const QString& text) const {
        const auto position = static_cast<int>(editor()->toPlainText().lastIndexOf(text));
        const QTextBlock block = editor()->document()->findBlock(position);
        for (const auto& [start, length, format] : block.layout()->formats()) {
            if (start <= position - block.position() && position - block.position() < start + length)
                return format.foreground().color();
        }
        return {};
    }

    code::RenamePreview* previewOfRenaming(const QString& name) const {
        press(Qt::Key_F2);
        type(name + '\n');
        const auto find = [this] { return pane->findChild<code::RenamePreview*>(); };
        return QTest::qWaitFor([&] { return find() && find()->isActiveWindow(); }) ? find() : nullptr;
    }

private slots:
    void initTestCase() { showPane(); }
    void cleanupTestCase() { pane.reset(); }

    void aDotOffersThatTablesFieldsFirst() {
        open("foe={speed=1,size=2} hero={sprite=3}\n?foe.speed+foe.speed\nfunction f(e)\n |\nend f(hero)");
        type("e.");
        QTRY_COMPARE(completions(), (QStringList{"sprite", "speed", "size"}));
        press(Qt::Key_Tab);
        QVERIFY(marked().find(" e.sprite|") != std::string::npos);
    }

    void aHoverShowsShapesAndSignatures() {
        open("function make(x) return {x=x,pos={a=1,b=2}} end\nhero=make(1) hero.name='<b>'\n?hero.x");
        const QString shape = hover("hero.x").replace(QChar::Nbsp, ' ').simplified();
        QVERIFY2(shape.startsWith("hero: table x number pos {a, b} name string"), qPrintable(shape));
        QVERIFY(hover("make(1").startsWith("make(x: number) → {x, pos, name}"));
    }

    void aDefinitionIsTheRightOneOrAChoice() {
        open("a={go=function() end}\nb={go=function() end}\nb.go() for e in all{a,b} do e.go() end");
        QTest::mouseClick(editor()->viewport(), Qt::LeftButton, ctrl, pointOf("b.go", 2));
        QCOMPARE(pane->cursorPosition().line, 2);
        QTest::mouseClick(editor()->viewport(), Qt::LeftButton, ctrl, pointOf("e.go", 2));
        const auto* choices = QApplication::activePopupWidget()->findChild<code::ItemList*>();
        QCOMPARE(choices->items().size(), 2);
        QCOMPARE(choices->items().at(1).detail, "in b");
        answer("");
        QTRY_COMPARE(marked().substr(0, 6), "a={|go");
    }

    void referencesAndCallsAreListed() {
        open("a={|hp=1} b={hp=2}\nfunction hurt(e) e.hp-=1 end\nfunction unused(e) return e.hp end\nfunction _update() "
             "hurt(a) end");
        code::ResultsPanel results(*pane);
        connect(pane.get(), &code::CodePane::found, &results, &code::ResultsPanel::list);
        press(Qt::Key_F12, shift);
        QCOMPARE(texts(&results), (QStringList{"References to hp", "a={hp=1} b={hp=2}", "function hurt(e) e.hp-=1 end",
                                               "May be the same", "function unused(e) return e.hp end"}));
        press(Qt::Key_F12, ctrl);
        QVERIFY(card("notice").contains("inside a function"));
        click(results, 2);
        press(Qt::Key_F12, ctrl);
        QCOMPARE(texts(&results), (QStringList{"Calls to hurt", "_update", "Calls from hurt"}));
        click(results, 1);
        QCOMPARE(pane->cursorPosition(), (lang::Position{document.file(), 0, 4, 24}));
    }

    void aFieldIsRenamedInItsOwnTableOnly() {
        open("a={|hp=1} b={hp=2} ?a.hp+b.hp");
        press(Qt::Key_F2);
        answer("life");
        QTRY_COMPARE(code(), "a={life=1} b={hp=2} ?a.life+b.hp");
    }

    void aRenameThatIsNotSureIsShownFirst() {
        const std::string text =
            "a={} b={hp=2} for k in all(split'hp,mp') do a[k]=1 end\nfunction unused(e) return e.hp end ?a.";
        open(text + "|hp");
        code::RenamePreview* preview = previewOfRenaming("life");
        QVERIFY(preview);
        press(Qt::Key_Escape);
        QTRY_VERIFY(!pane->findChild<code::RenamePreview*>() && editor()->hasFocus());
        QCOMPARE(code(), text + "hp");

        preview = previewOfRenaming("life");
        QVERIFY(preview);
        auto* tree = preview->findChild<QTreeWidget*>();
        QCOMPARE(tree->topLevelItem(0)->text(0), "This string is used as the key");
        QCOMPARE(tree->topLevelItem(2)->text(0), "Sure to change: 1");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualItemRect(tree->topLevelItem(1)->child(0)).center());
        QCOMPARE(pane->cursorPosition().line, 2);
        press(Qt::Key_Space);
        press(Qt::Key_Return);
        QTRY_COMPARE(
            code(),
            "a={} b={hp=2} for k in all(split'life,mp') do a[k]=1 end\nfunction unused(e) return e.life end ?a.life");
        QCOMPARE(document.history().count(), 1);
        QTRY_VERIFY(editor()->hasFocus());
    }

    void aProblemIsIgnoredByAClickOrFromTheMenu() {
        open("p={}\ncls(p.one)\ncls(p.two)");
        code::ProblemsPanel problems(*pane);
        problems.resize(600, 100);
        type(" ");
        waitForChecks();
        QCOMPARE(problems.items().at(1).links, QStringList("Ignore"));
        const QRect row = problems.visualRect(problems.model()->index(1, 0));
        const int noteWidth = problems.fontMetrics().horizontalAdvance(problems.items().at(1).note);
        QTest::mouseClick(problems.viewport(), Qt::LeftButton, {}, {row.right() - noteWidth - 30, row.center().y()});
        QVERIFY(code().ends_with("cls(p.one)\ncls(p.two) --nolint:two"));
        QTRY_COMPARE(problems.items().size(), 1);
        press(Qt::Key_F4);
        press(Qt::Key_Return, alt);
        answer("");
        QTRY_VERIFY(problems.items().isEmpty());
    }

    void globalsLocalsAndParametersHaveColoursOfTheirOwn() {
        open("g=1 function f(p) local l=2\n" + std::string(200, '\n') + "return g+l+p.x end");
        waitForChecks();
        editor()->verticalScrollBar()->setValue(editor()->verticalScrollBar()->maximum());
        const QList colours{colourOf("g+"), colourOf("l+"), colourOf("p.x"), colourOf("x end")};
        for (const QColor& colour : colours)
            QCOMPARE(colours.count(colour), 1);
        // Far from the edit that changes what it is.
        document.editCode({{document.file(), code().find("local"), 5, ""}}, {"Edit"});
        waitForChecks();
        editor()->verticalScrollBar()->setValue(editor()->verticalScrollBar()->maximum());
        QCOMPARE(colourOf("l+"), colours[0]);
    }

    void linesThatComeIntoViewAreColoured() {
        open("g=1" + std::string(40, '\n') + "cls(g)");
        waitForChecks();
        const QSize before = pane->size();
        pane->resize(before.width(), 1000);
        QTRY_COMPARE(colourOf("g)"), colourOf("g="));
        pane->resize(before);
    }

    void hoversAndTheReferenceExplainTheMachine() {
        open(R"(poke(0x5610,stat(4|7)) ?"\f8ab\^wc")");
        QVERIFY(hover("0x5610").startsWith("0x5600-0x5dff\nThe custom font"));
        QVERIFY(hover("47").contains("The sound on each of the channels"));
        QVERIFY(hover("8ab").contains("Sets the colour") && hover("^w").contains("twice as wide"));
        QCOMPARE(hover("ab"), "");
        code::HelpPanel help(*pane);
        connect(pane.get(), &code::CodePane::helpRequested, &help, &code::HelpPanel::showEntry);
        press(Qt::Key_F1);
        const auto page = [&] { return help.findChild<QTextBrowser*>()->toPlainText(); };
        QVERIFY(page().startsWith("stat(46-49)"));
        QTest::keyClicks(help.findChild<QLineEdit*>(), "0x5f29");
        QVERIFY(page().contains("camera"));
    }

    void addressesStatsAndControlCodesAreCompleted() {
        open("|");
        type("poke(");
        QCOMPARE(completions(), QStringList());
        type("0x5f2");
        QTRY_VERIFY(completions().contains("0x5f2d") && !completions().contains("0x6000"));
        type("d,stat(wheel");
        QTRY_COMPARE(completions(), QStringList("36"));
        press(Qt::Key_Tab);
        type(R"()) ?"\^)");
        QTRY_COMPARE(completions().value(0), R"(\^w)");
        press(Qt::Key_Tab);
        type(R"(\\)");
        QCOMPARE(completions(), QStringList());
        QCOMPARE(code(), R"(poke(0x5f2d,stat(36)) ?"\^w\\)");
    }
};

QTEST_MAIN(TablesTest)
#include "tables_test.moc"
