#include "pane_fixture.h"

#include "code/panels/code_panels.h"
#include "code/panels/help_panel.h"
#include "code/reference/api_reference.h"
#include "lang/builtins/builtins.h"

#include <QSignalSpy>
#include <QTextBrowser>

class AssistanceTest : public QObject, PaneFixture {
    Q_OBJECT

private slots:
    void initTestCase() { showPane(); }
    void cleanupTestCase() { pane.reset(); }

    void everyCallHasHelpWithItsCostAndAnExampleThatParses() {
        for (const lang::Builtin& builtin : lang::builtins()) {
            const code::ApiEntry* entry = pane->api().find(builtin.name);
            const std::string name(builtin.name);
            QVERIFY2(builtin.hasHelp() == (entry != nullptr), name.c_str());
            QVERIFY2(builtin.forms.empty() || std::ssize(builtin.forms.back()) <= entry->parameters.size(),
                     name.c_str());
            const bool takesAny = entry && entry->parameters.contains("...");
            QVERIFY2(!entry || builtin.arguments == lang::Builtin::anyNumber ||
                         (!takesAny && builtin.arguments >= entry->parameters.size()),
                     name.c_str());
        }
        for (const code::ApiEntry& entry : pane->api().entries()) {
            const std::string name = entry.name.toStdString();
            QVERIFY2(entry.summary.endsWith('.') && (entry.topic || (lang::findBuiltin(name) && !entry.cpu.isEmpty())),
                     name.c_str());
            QVERIFY2(lang::Analysis(lang::Source({}, entry.example.toStdString())).isWhole(), name.c_str());
            for (const code::ApiEntry::Note& note : entry.notes) {
                for (const QString& one : note.parameters)
                    QVERIFY2(entry.parameters.contains(one) || entry.parameters.contains('[' + one + ']'),
                             name.c_str());
            }
        }
    }

    void namesAreCompletedFromAnIncludeWhileTheCodeHasErrors() {
        openWith("#include lib.lua\nif then\nfunction f(speed)\n", {{"lib.lua", "hero={hurt=1,hop=2} spawn=1"}});
        press(Qt::Key_End, ctrl);
        type("x=sp");
        const QStringList offered = completions();
        QCOMPARE(offered.value(0), "speed");
        QVERIFY(offered.contains("spawn") && offered.contains("spr"));
        press(Qt::Key_Tab);
        type("+hero.");
        QCOMPARE(completions(), (QStringList{"hop", "hurt"}));
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QVERIFY(code().ends_with("x=speed+hero.hurt"));
        QCOMPARE(completions(), QStringList());
    }

    void enterBreaksTheLineAfterAWordThatIsWhole() {
        open("ending=1 sprite=2\n|");
        type("do en");
        QVERIFY(completions().contains("ending"));
        type("d\nx=sp");
        QVERIFY(!completions().isEmpty());
        type("r\n");
        QCOMPARE(code(), "ending=1 sprite=2\ndo end\nx=spr\n");
    }

    void theListKeepsOutOfTheWay() {
        for (const char* text : {"-- sp", "print(\"sp", "local sp", "x=1.", "x=a..", "s"}) {
            open("");
            type(text);
            QVERIFY2(completions().isEmpty(), text);
        }
        for (const int key : {Qt::Key_Escape, Qt::Key_Left, Qt::Key_Space}) {
            open("");
            type("sp");
            QVERIFY(!completions().isEmpty());
            press(key);
            QTRY_VERIFY(completions().isEmpty());
        }
    }

    void aClickTakesACompletion() {
        open("");
        type("circf");
        QCOMPARE(completions(), QStringList("circfill"));
        click(*pane->findChild<QFrame*>("completions")->findChild<code::ItemList*>(), 0);
        QCOMPARE(code(), "circfill");
        QVERIFY(editor()->hasFocus());
    }

    void glyphsAreCompletedByName() {
        open("");
        type("btn(");
        QCOMPARE(completions().size(), 6);
        type("ri");
        QCOMPARE(completions().value(0), common::glyph(145));
        type("\n) print(\"hea");
        press(Qt::Key_Space, ctrl);
        press(Qt::Key_Tab);
        QCOMPARE(code(), "btn(➡️) print(\"♥");
    }

    void parametersFollowTheArgumentBeingTyped() {
        open("function hurt(who,amount) end\n|");
        type("circ(1,flr(2),");
        QTRY_VERIFY(card("signature").startsWith("circ(x, y, r, [col])\nr: the radius"));
        type("3)");
        QTRY_COMPARE(card("signature"), "");
        type(" hurt(1,");
        QTRY_COMPARE(card("signature"), "hurt(who, amount)");
        QVERIFY(pane->findChild<QLabel*>("signature")->text().contains("amount</span></b>"));
    }

    void hoversExplainCallsNamesNumbersGlyphsAndProblems() {
        open("-- makes <b> it jump\nfunction jump(h) end\njump(40000) spr(n) s='♥' ?1");
        QVERIFY(hover("spr").contains("128 for one sprite"));
        QVERIFY(hover("?").startsWith("print(text"));
        QVERIFY(hover("jump(4").startsWith("jump(h: number)\nmakes <b> it jump\nGlobal · line 2"));
        QVERIFY(hover("40000").contains("32767") && hover("40000").contains("0x9c40.0000"));
        QVERIFY(hover(common::glyph(135)).contains("heart"));
        QCOMPARE(hover("makes"), "");
    }

    void aHoverTakesTheValueOfItsOwnExpressionOnly() {
        open("p={pos={x=1}} y=p.pos.x+f().z");
        const QSignalSpy asked(pane.get(), &code::CodePane::expressionHovered);
        hover(".z", 1);
        hover("pos=");
        QCOMPARE(asked.count(), 0);
        hover(".x", 1);
        QCOMPARE(asked.at(0).at(0).toString(), "p.pos.x");
        pane->addToHover("y", "stale");
        pane->addToHover("p.pos.x", "<i>12");
        QVERIFY(card("hover").startsWith("<i>12") && !card("hover").contains("stale"));
    }

    void definitionsAreReachedAcrossFilesAndLeftAgain() {
        openWith("#include lib.lua\n-->8\nx=1 jump()", {{"lib.lua", "\nfunction jump() end"}});
        pane->stepTab(1);
        QTest::mouseClick(editor()->viewport(), Qt::LeftButton, ctrl, pointOf("jump", 1));
        QCOMPARE(pane->cursorPosition(), (lang::Position{"lib.lua", 0, 2, 10}));
        press(Qt::Key_Left, alt);
        QCOMPARE(pane->cursorPosition(), (lang::Position{document.file(), 1, 1, 6}));
        press(Qt::Key_Right, alt);
        QCOMPARE(pane->cursorPosition().file, "lib.lua");

        code::ResultsPanel results(*pane);
        connect(pane.get(), &code::CodePane::found, &results, &code::ResultsPanel::list);
        press(Qt::Key_F12, shift);
        QCOMPARE(texts(&results), (QStringList{"References to jump", "function jump() end", "x=1 jump()"}));
        document.editCode({{document.file(), code().find("x=1"), 0, "\n"}}, {"Edit"});
        click(results, 2);
        QCOMPARE(pane->cursorPosition(), (lang::Position{document.file(), 1, 2, 9}));
    }

    void theCursorGoesToSymbolsLinesFunctionsAndPartners() {
        open("function a() end\n-->8\nx=1\nfunction draw_hero()\nif x then\nelse\nend\nend");
        press(Qt::Key_P, ctrl);
        answer("dhero");
        QTRY_COMPARE(pane->cursorPosition(), (lang::Position{document.file(), 1, 2, 10}));
        press(Qt::Key_L, ctrl);
        answer("3");
        QTRY_COMPARE(pane->cursorPosition().line, 3);
        press(Qt::Key_M, ctrl | shift);
        press(Qt::Key_M, ctrl | shift);
        QCOMPARE(pane->cursorPosition().line, 4);
        press(Qt::Key_Down, ctrl);
        QCOMPARE(pane->cursorPosition(), (lang::Position{document.file(), 0, 1, 10}));
        press(Qt::Key_Up, ctrl);
        QCOMPARE(pane->currentTab(), 1);
    }

    void renamingIsOneStepAndRefusesAClash() {
        openWith("hp=1 mp=2\n#include lib.lua", {{"lib.lua", "print(hp) local hp=3"}});
        press(Qt::Key_F2);
        type("mp\n");
        QVERIFY(QApplication::activePopupWidget());
        press(Qt::Key_A, ctrl);
        answer("life");
        QTRY_COMPARE(code(), "life=1 mp=2\n#include lib.lua");
        QCOMPARE(*document.code("lib.lua"), "print(life) local hp=3");
        QCOMPARE(document.history().count(), 1);
    }

    void aRenameOfCodeThatHasChangedMeanwhileIsDropped() {
        open("hp=1 print(hp)");
        press(Qt::Key_F2);
        document.editCode({{document.file(), 0, 0, "z=0 "}}, {"Edit"});
        answer("life");
        QTRY_VERIFY(card("notice").contains("nothing was renamed"));
        QCOMPARE(code(), "z=0 hp=1 print(hp)");
    }

    void problemsAreListedAsTypedAndFixed() {
        open("player=1 print(player)\n|");
        code::ProblemsPanel problems(*pane);
        type("print(playr)");
        waitForChecks();
        QCOMPARE(problems.items().size(), 1);
        QVERIFY(problems.items().at(0).text.contains("playr"));
        QCOMPARE(problems.items().at(0).note, "line 2");
        press(Qt::Key_Home, ctrl);
        press(Qt::Key_F4);
        QVERIFY(marked().ends_with("(|playr)") && card("notice").contains("playr"));
        press(Qt::Key_Return, alt);
        answer("");
        QVERIFY(code().ends_with("\nprint(player)"));
        QTRY_VERIFY(problems.items().isEmpty());
    }

    void formattingKeepsTheCursorAndRefusesBrokenCode() {
        open("do\n x=1\ndo\ny|=2\nend\nend");
        press(Qt::Key_I, ctrl | shift);
        QCOMPARE(marked(), "do\n x=1\n do\n  y|=2\n end\nend");
        open("do\nx=");
        press(Qt::Key_I, ctrl | shift);
        QCOMPARE(code(), "do\nx=");
        QVERIFY(card("notice").contains("must be fixed"));
    }

    void theOutlineListsEachTabAndLeadsToIt() {
        open("--main\nspeed=1\n-->8\n--hero\nhero={}\nfunction hero:hop() end");
        code::OutlinePanel outline(*pane);
        outline.setParent(pane.get());
        outline.setGeometry(600, 100, 200, 300);
        outline.show();
        QTRY_COMPARE(texts(&outline), (QStringList{"main", "speed", "hero", "hero", "hero:hop"}));
        QCOMPARE(outline.items().at(1).note, "3");
        click(outline, 4);
        QCOMPARE(pane->cursorPosition(), (lang::Position{document.file(), 1, 3, 15}));
        press(Qt::Key_Up);
        QCOMPARE(outline.row(), 3);
    }

    void f1ShowsTheCallAroundTheCursor() {
        open("sspr(1,|2)");
        code::HelpPanel help(*pane);
        connect(pane.get(), &code::CodePane::helpRequested, &help, &code::HelpPanel::showEntry);
        press(Qt::Key_F1);
        const QString page = help.findChild<QTextBrowser*>()->toPlainText();
        QVERIFY(page.startsWith("sspr(sx") && page.contains("2 cycles for each pixel") && page.contains("Example"));
    }

    void chipsHaveRoomAsSoonAsACartWithIncludesOpens() {
        openWith("#include lib.lua\ncls(8)", {{"lib.lua", "x=1"}});
        const QRectF chip = editor()->chipRect(pane->model().annotations().chips.at(0));
        QTextCursor bracket = editor()->document()->find("(");
        bracket.setPosition(bracket.selectionStart());
        QCOMPARE_GT(chip.left(), editor()->cursorRect(bracket).right());
    }

    void chipsShowTheirColourOrSpriteAndLeadOn() {
        open("cls(8)\nspr(1,0,0)\nsfx(3)");
        cart::Data data = document.cart().data;
        for (int row = 0; row < 8; ++row)
            std::fill_n(data.begin() + row * 64 + 4, 4, 0xcc);
        document.editData(data, {"Draw"});
        waitForChecks();
        const std::vector<code::Chip> chips = pane->model().annotations().chips;
        QCOMPARE(chips.size(), 3);
        const auto middle = [&](int chip) { return editor()->chipRect(chips[chip]).center().toPoint(); };
        const QImage shown = editor()->viewport()->grab().toImage();
        QCOMPARE(shown.pixelColor(middle(0) * shown.devicePixelRatio()), QColor(0xff004d));
        QCOMPARE(shown.pixelColor(middle(1) * shown.devicePixelRatio()), QColor(0x29adff));
        QVERIFY(hoverAt(middle(1)).contains("Sprite 1"));

        QStringList chosen;
        const QObject listener;
        connect(pane.get(), &code::CodePane::chipChosen, &listener, [&](const code::Chip& chip, code::Chip::Use use) {
            chosen << chip.name() + (use == code::Chip::Use::Play ? " plays" : "");
        });
        for (const QPoint point : {middle(0), middle(1), middle(2) - QPoint(4, 0), middle(2) + QPoint(4, 0)})
            QTest::mouseClick(editor()->viewport(), Qt::LeftButton, {}, point);
        QCOMPARE(chosen, (QStringList{"Colour 8", "Sprite 1", "SFX 3 plays", "SFX 3"}));
    }

    void aDragOnANumberIsOneStep() {
        open("g=0.02 x=a-1");
        const QSignalSpy steps(pane.get(), &code::CodePane::scrubbed);
        const QPoint start = pointOf("02");
        const QPoint step(6, 0);
        drag(editor()->viewport(), {start, start + 98 * step, start, start - step, start - 5 * step}, ctrl);
        QCOMPARE(code(), "g=-0.03 x=a-1");
        QCOMPARE(steps.count(), 4);
        QCOMPARE(document.history().count(), 1);

        drag(editor()->viewport(), {pointOf("1"), pointOf("1") - 3 * step}, ctrl);
        QVERIFY(code().starts_with("g=-0.03 x=a-") && code().ends_with("-2") && code().find("--") == std::string::npos);
        QCOMPARE(document.history().count(), 2);
        document.history().setIndex(0);
        QCOMPARE(code(), "g=0.02 x=a-1");
    }

    void escapeEndsADragWithNoStep() {
        open("g=7");
        const QPoint start = pointOf("7");
        QTest::mousePress(editor()->viewport(), Qt::LeftButton, ctrl, start);
        dragTo(editor()->viewport(), start + QPoint(12, 0), ctrl | shift);
        QCOMPARE(code(), "g=27");
        press(Qt::Key_Escape);
        dragTo(editor()->viewport(), start + QPoint(40, 0), ctrl);
        QTest::mouseRelease(editor()->viewport(), Qt::LeftButton, ctrl, start);
        QCOMPARE(code(), "g=7");
        QCOMPARE(document.history().count(), 0);
    }
};

QTEST_MAIN(AssistanceTest)
#include "assistance_test.moc"
