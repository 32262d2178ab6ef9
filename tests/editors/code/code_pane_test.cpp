#include "pane_fixture.h"

#include "code/model/glyph_names.h"
#include "code/reference/api_reference.h"
#include "system/test_system.h"

#include <QClipboard>
#include <QGlyphRun>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSignalSpy>

class CodePaneTest : public QObject, PaneFixture {
    Q_OBJECT

    QString matchCount() const { return pane->findChild<QLabel*>("matchCount")->text(); }
    bool isLineVisible(int line) const { return editor()->document()->findBlockByNumber(line - 1).isVisible(); }
    QWidget* gutter() const { return editor()->findChild<QWidget*>("gutter"); }

private slots:
    void initTestCase() { showPane(); }
    void cleanupTestCase() { pane.reset(); }

    void anEditKeepsTheSpellingAroundIt() {
        // An arrow with and without U+FE0F, a byte that is no UTF-8, a no-break space, U+2028, CR, NUL and an emoji.
        const std::string odd = std::string("⬅️\u2b05\x8b\u00a0\u2028\r") + '\0' + "😀é";
        open(odd);
        type("a");
        press(Qt::Key_End);
        type("z");
        QCOMPARE(code(), "a" + odd + "z");
        press(Qt::Key_B, ctrl);
        QCOMPARE(code(), "-- a" + odd + "z");

        open(odd);
        press(Qt::Key_Delete);
        QCOMPARE(code(), odd.substr(std::string("⬅️").size()));
    }

    void aWrappedLineIsAllInReach() {
        open("s='" + std::string(600, 'a') + "'x=1\ny=2");
        press(Qt::Key_Z, alt);
        const auto unwrap = qScopeGuard([&] { press(Qt::Key_Z, alt); });
        QTextCursor atX = editor()->textCursor();
        atX.setPosition(604);
        const QPoint point = editor()->cursorRect(atX).center() + QPoint(3, 0);
        QVERIFY(editor()->viewport()->rect().contains(point));
        QCOMPARE(editor()->characterAt(point), 604);
        const auto rows = editor()->rows();
        QCOMPARE(rows[0].seenEnd, rows[0].end);
        QVERIFY(rows[1].rect.top() > point.y());
    }

    void randomEditsStayInStepAndAllUndo() {
        const std::string original = "a⬅️\u2b05\x8b\u00a0😀\n-->8\n-->8\n\tb★\n-->8";
        open(original);
        QRandomGenerator random(1);
        const std::array keys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,  Qt::Key_Down, Qt::Key_Backspace,
                              Qt::Key_Delete, Qt::Key_Return, Qt::Key_Tab, Qt::Key_A,    Qt::Key_Backtab};
        for (int step = 0; step < 1000; ++step) {
            switch (random.bounded(24)) {
            case 5: press(Qt::Key_Down, ctrl | alt); break;
            case 6: press(step % 2 ? Qt::Key_Up : Qt::Key_Down, alt); break;
            case 7: press(step % 2 ? Qt::Key_D : Qt::Key_K, ctrl | shift); break;
            case 8: press(step % 2 ? Qt::Key_PageUp : Qt::Key_PageDown, ctrl | shift); break;
            case 9: trigger(step % 2 ? "code.foldAll" : "code.split"); break;
            case 10: press(Qt::Key_Escape); break;
            case 0: press(Qt::Key_PageDown, ctrl); break;
            case 1: press(Qt::Key_Left, shift); break;
            case 2: press(Qt::Key_B, ctrl); break;
            case 3: document.history().undo(); break;
            case 4: type(step % 8 == 0 ? "\n-->8" : "end"); break;
            default: press(keys[random.bounded(static_cast<int>(keys.size()))]);
            }
            QCOMPARE(editor()->toPlainText(), common::toShown(code::Tabs(document).text(pane->currentTab())));
        }
        pane->findChild<QAction*>("code.split")->setChecked(false);
        QVERIFY(code() != original);
        document.history().setIndex(0);
        QCOMPARE(code(), original);
    }

    void blocksIndentThemselves() {
        open("");
        type("function f()\nif a then\nb()\nelse\nif (c) d()\nend\nend");
        QCOMPARE(code(), "function f()\n\tif a then\n\t\tb()\n\telse\n\t\tif (c) d()\n\tend\nend");
    }

    void linesIndentAsTheCartDoes() {
        open("do\n a\nend");
        press(Qt::Key_A, ctrl);
        press(Qt::Key_Tab);
        QCOMPARE(code(), " do\n  a\n end");
        press(Qt::Key_Backtab, shift);
        press(Qt::Key_Slash, ctrl);
        QCOMPARE(code(), "-- do\n--  a\n-- end");
        press(Qt::Key_Slash, ctrl);
        QCOMPARE(code(), "do\n a\nend");
    }

    void tabsAreAddedNamedAndShownByUndo() {
        open("-- one & only");
        press(Qt::Key_T, ctrl);
        type("--two");
        QCOMPARE(code(), "-- one & only\n-->8\n--two");
        QCOMPARE(tabs()->tabText(0), "one && only");
        QCOMPARE(tabs()->tabText(1), "two");
        QTest::mouseClick(tabs(), Qt::LeftButton, {}, tabs()->tabRect(0).center());
        QCOMPARE(pane->currentTab(), 0);
        document.history().undo();
        QCOMPARE(pane->currentTab(), 1);
        QTest::mouseClick(tabs()->tabButton(1, QTabBar::RightSide), Qt::LeftButton);
        QCOMPARE(code(), "-- one & only");
        QCOMPARE(tabs()->count(), 1);
    }

    void aTabWithNoLineCanBeTypedIn() {
        open("-->8\n-->8");
        for (const char* text : {"ab", "cd", "ef"}) {
            type(text);
            press(Qt::Key_PageDown, ctrl);
        }
        QCOMPARE(code(), "ab\n-->8\ncd\n-->8\nef");
    }

    void glyphsArePickedCopiedAndPasted() {
        open("");
        press(Qt::Key_I, ctrl);
        QVERIFY(QApplication::activePopupWidget());
        press(Qt::Key_O, shift);
        QCOMPARE(code(), "🅾️");
        QTRY_VERIFY(editor()->hasFocus());
        press(Qt::Key_A, ctrl);
        press(Qt::Key_X, ctrl);
        QCOMPARE(QApplication::clipboard()->text(), "🅾️");
        QApplication::clipboard()->setText("❎\r\n𝘢");
        press(Qt::Key_V, ctrl);
        QCOMPARE(code(), "❎\nA");
    }

    void glyphsComeFromOurFontAndCodeIsColoured() {
        open("❎ end");
        const QTextLayout* layout = editor()->document()->firstBlock().layout();
        QTRY_VERIFY(layout->formats().size() >= 2 && layout->lineCount() > 0);
        QCOMPARE(layout->glyphRuns(0, 1).value(0).rawFont().familyName(), "Cartwright Glyphs");
        QVERIFY(layout->formats().front().format.foreground() != layout->formats().back().format.foreground());
    }

    void everyCallWithHelpIsColoured() {
        open("own()\nprint()\nrrectfill()\nmapdraw()");
        const auto colourOf = [this](int line) {
            return editor()->document()->findBlockByNumber(line).layout()->formats().value(0).format.foreground();
        };
        QTRY_VERIFY(colourOf(0) != colourOf(1));
        QCOMPARE(colourOf(2), colourOf(1));
        QCOMPARE(colourOf(3), colourOf(1));
    }

    void findGoesThroughTheTabs() {
        open("cat\n-->8\nx=1\nCAT");
        press(Qt::Key_F, ctrl);
        type("cat\n");
        QCOMPARE(pane->currentTab(), 1);
        QCOMPARE(editor()->textCursor().selectedText(), "CAT");
        press(Qt::Key_Return);
        press(Qt::Key_Escape);
        type("dog");
        QCOMPARE(code(), "dog\n-->8\nx=1\nCAT");
    }

    void anErrorMarkFollowsItsLineUntilThatIsEdited() {
        open("a\n★b");
        pane->markError({document.file(), 0, 2, 2}, "wrong");
        pane->reveal({document.file(), 0, 2, 2});
        QCOMPARE(editor()->cursorOffset(), code().find('b'));
        press(Qt::Key_Up);
        type("\n");
        QCOMPARE(editor()->errorLine(), 3);
        press(Qt::Key_Down);
        type("c");
        QCOMPARE(editor()->errorLine(), 0);
    }

    void everyGlyphIsTypedByItsName() {
        open("");
        QStringList names;
        for (const int glyph : code::namedGlyphs())
            names << code::glyphName(glyph);
        QCOMPARE(names.size(), 256 - 95 - 4);
        QVERIFY(!names.contains("") && names.removeDuplicates() == 0);
        for (const char* name : {"heart", "left", "katakana n", "hiragana small yo", "control colour", "right arc"}) {
            press(Qt::Key_I, ctrl);
            answer(name);
        }
        QCOMPARE(code(), "♥⬅️ンょᶜ◝");
    }

    void shiftTypesPunyLettersOrGlyphs() {
        open("");
        type("aL");
        trigger("code.shiftGlyphs");
        press(Qt::Key_L, shift);
        trigger("code.puny");
        type("b");
        trigger("code.shiftGlyphs");
        trigger("code.puny");
        QCOMPARE(code(), "aL⬅️B");
        const QTextLayout* layout = editor()->document()->firstBlock().layout();
        const auto slants = [layout](int column) {
            return std::ranges::any_of(layout->formats(), [column](const QTextLayout::FormatRange& range) {
                return range.start == column && range.format.fontItalic();
            });
        };
        QTRY_VERIFY(slants(1) && !slants(0));
    }

    void linesAreMovedDuplicatedAndDeleted() {
        open("a\nb|b\nc");
        press(Qt::Key_Up, alt);
        QCOMPARE(marked(), "b|b\na\nc");
        press(Qt::Key_D, ctrl | shift);
        QCOMPARE(marked(), "bb\nb|b\na\nc");
        press(Qt::Key_Down, alt);
        press(Qt::Key_Down, alt);
        QCOMPARE(marked(), "bb\na\nc\nb|b");
        press(Qt::Key_K, ctrl | shift);
        QCOMPARE(code(), "bb\na\nc");
    }

    void shiftEnterClosesABlock() {
        open("if a then|");
        press(Qt::Key_Return, shift);
        QCOMPARE(marked(), "if a then\n\t|\nend");
    }

    void severalCursorsTypeAsOneStep() {
        open("h|p=hp+shp\nhp=0");
        for (int times = 0; times < 3; ++times)
            press(Qt::Key_D, ctrl);
        type("zz");
        QCOMPARE(code(), "zz=zz+shp\nzz=0");
        document.history().undo();
        QCOMPARE(code(), "hp=hp+shp\nhp=0");

        open("|a\nb\nc");
        press(Qt::Key_Down, ctrl | alt);
        press(Qt::Key_Down, ctrl | alt);
        press(Qt::Key_End);
        QApplication::clipboard()->setText("1\n2\n3");
        press(Qt::Key_V, ctrl);
        QCOMPARE(code(), "a1\nb2\nc3");
        drag(editor()->viewport(), {pointOf("a") - QPoint(2, 0), pointOf("3") - QPoint(2, 0)}, alt);
        press(Qt::Key_Delete);
        QCOMPARE(code(), "1\n2\n3");
    }

    void aDragThatStartsInTheSelectionSelectsAnew() {
        open("abcdef");
        press(Qt::Key_A, ctrl);
        drag(editor()->viewport(), {pointOf("b") - QPoint(2, 0), pointOf("e") - QPoint(2, 0)});
        QCOMPARE(editor()->textCursor().selectedText(), "bcd");
    }

    void foldsHideLinesUntilSomethingNeedsThem() {
        open("function f()\n\ta=1|\n\tb=2\nend\nc=3");
        trigger("code.fold");
        QVERIFY(!isLineVisible(2) && !isLineVisible(3) && isLineVisible(4));
        press(Qt::Key_Delete);
        QCOMPARE(code(), "function f()\ta=1\n\tb=2\nend\nc=3");
        document.history().undo();
        QVERIFY(isLineVisible(2) && isLineVisible(3));

        QTest::mouseClick(gutter(), Qt::LeftButton, {}, {gutter()->width() - 4, pointOf("f").y()});
        QVERIFY(!isLineVisible(2));
        QTest::mouseClick(editor()->viewport(), Qt::LeftButton, {}, pointOf("()", 1) + QPoint(24, 0));
        QVERIFY(isLineVisible(2));
        trigger("code.foldAll");
        pane->reveal({document.file(), 0, 3, 1});
        QVERIFY(isLineVisible(3));
    }

    void aDoubleClickTakesTheWordUnderThePointer() {
        open("x=abs(1)+abs(y)");
        for (const char* word : {"1", "y"}) {
            for (const QPoint point : {pointOf(word), pointOf(word, 1) - QPoint(5, 0)}) {
                QTest::mouseDClick(editor()->viewport(), Qt::LeftButton, {}, point);
                QCOMPARE(editor()->textCursor().selectedText(), word);
            }
        }
    }

    void anIncludeDoesNotShiftTheFolds() {
        openWith("#include lib.lua\nfunction f()\n\ta=1\nend", {{"lib.lua", "x=1\ny=2\nz=3\n"}});
        trigger("code.foldAll");
        QVERIFY(isLineVisible(2) && !isLineVisible(3) && isLineVisible(4));
    }

    void replacingReachesEveryTabAndIncludeAsOneStep() {
        openWith("#include lib.lua\nx+=1\n-->8\ny+=22 ★=1", {{"lib.lua", "z+=3\r\n"}});
        press(Qt::Key_H, ctrl);
        press(Qt::Key_R, alt);
        type("(\\w)\\+=(");
        QVERIFY(matchCount().contains("parenthesis"));
        type("\\d+)");
        QCOMPARE(matchCount(), "1 of 3");
        press(Qt::Key_Tab);
        type("$1=\\1+$2\n");
        QCOMPARE(code(), "#include lib.lua\nx=x+1\n-->8\ny+=22 ★=1");
        QCOMPARE(editor()->textCursor().selectedText(), "y+=22");
        press(Qt::Key_Return, ctrl);
        QCOMPARE(code(), "#include lib.lua\nx=x+1\n-->8\ny=y+22 ★=1");
        QCOMPARE(*document.code("lib.lua"), "z=z+3\n");
        document.history().undo();
        QCOMPARE(*document.code("lib.lua"), "z+=3\n");
        QVERIFY(code().ends_with("y+=22 ★=1"));
        press(Qt::Key_R, alt);
        press(Qt::Key_Escape);
    }

    void aSearchThatGivesUpSaysSoAndReplacesNothing() {
        const std::string text = "a b!\nlocal " + std::string(60, 'x') + " = 1\nc d!";
        open(text);
        press(Qt::Key_H, ctrl);
        press(Qt::Key_R, alt);
        type("(\\w+\\s*)+!");
        QVERIFY2(matchCount().startsWith("Gave up at") && matchCount().endsWith('2'), qPrintable(matchCount()));
        press(Qt::Key_Tab);
        press(Qt::Key_Return, ctrl);
        QCOMPARE(code(), text);
        press(Qt::Key_R, alt);
        press(Qt::Key_Escape);
    }

    void capitalsTravelToPico8AndBackAsPunyLetters() {
        open("_ENV.x=1");
        press(Qt::Key_A, ctrl);
        press(Qt::Key_C, ctrl | alt);
        QCOMPARE(QApplication::clipboard()->text(), "_𝘦𝘯𝘷.x=1");
        QApplication::clipboard()->setText("?_𝘦𝘯𝘷");
        press(Qt::Key_V, ctrl);
        QCOMPARE(code(), "?_ENV");
    }

    void aLineOfDataLooksLikeAShortOne() {
        const std::string start = "\tx=f(12,'♥') y='";
        const auto seen = [&](size_t length) {
            open(start + std::string(length, 'a') + "'\n|");
            pane->select({document.file(), 3, 6});
            waitForChecks();
            return editor()->viewport()->grab({0, 0, 400, editor()->fontMetrics().height()}).toImage();
        };
        const QImage usual = seen(200);
        const QImage data = seen(20000);
        QCOMPARE(data.size(), usual.size());
        // On Windows, the faint fringe of a letter may reach into the tab before it.
        constexpr int slack = test_system::isWindows ? 15 : 0;
        QVERIFY(std::equal(usual.bits(), usual.bits() + usual.sizeInBytes(), data.bits(),
                           [](int one, int other) { return std::abs(one - other) <= slack; }));
        QCOMPARE_GT(pointOf(common::glyph(135), 1).x(), pointOf(common::glyph(135)).x());
    }

    void findMindsCaseAndWholeWords() {
        open("hp HP shp a.b axb");
        press(Qt::Key_F, ctrl);
        type("hp");
        QCOMPARE(matchCount(), "1 of 3");
        press(Qt::Key_W, alt);
        QCOMPARE(matchCount(), "1 of 2");
        press(Qt::Key_A, alt);
        QCOMPARE(matchCount(), "1 of 1");
        press(Qt::Key_A, ctrl);
        type("a.b");
        QCOMPARE(matchCount(), "1 of 1");
        press(Qt::Key_W, alt);
        press(Qt::Key_A, alt);
        press(Qt::Key_Escape);
    }

    void tabsAreRenamedAndDraggedIntoOrder() {
        open("--one\na=1\n-->8\nb|=2\n-->8\n--three");
        trigger("code.nameTab");
        answer("two");
        QTRY_COMPARE(marked(), "--one\na=1\n-->8\n-- two\nb|=2\n-->8\n--three");
        pane->setBreakpoints({{7, {document.file(), 1, 2, 1}}});
        const QPoint from = tabs()->tabRect(1).center() - QPoint(10, 0);
        drag(tabs(), {from, from - QPoint(20, 0), from - QPoint(tabs()->tabRect(0).width(), 0)});
        QTRY_COMPARE(marked(), "-- two\nb|=2\n-->8\n--one\na=1\n-->8\n--three");
        QCOMPARE(tabs()->tabText(0), "two");
        QCOMPARE(pane->breakpoints().at(0).position, (lang::Position{document.file(), 0, 2, 1}));
        document.history().undo();
        QCOMPARE(marked(), "--one\na=1\n-->8\n-- two\nb|=2\n-->8\n--three");
    }

    void includedFilesAreEditedInPlaceAndSavedWithTheCart() {
        openWith("#include lib.lua\n#include other.p8:1",
                 {{"lib.lua", "a=1\r\n"}, {"other.p8", asCart("b=2\n-->8\nc=3")}});
        QCOMPARE(tabs()->count(), 1);
        press(Qt::Key_F12);
        QCOMPARE(editor()->page().file, "lib.lua");
        type("z");
        press(Qt::Key_PageDown, ctrl);
        press(Qt::Key_Down);
        press(Qt::Key_F12);
        QCOMPARE(tabs()->tabText(tabs()->currentIndex()), "other.p8:1");
        type("y");
        document.project().save(std::array{document.project().planSave(document.openCart(), document.path())}, [] {});
        QCOMPARE(cart::readFile(pathOf("lib.lua")), "za=1\r\n");
        QVERIFY(cart::readFile(pathOf("other.p8")).find("b=2\n-->8\nyc=3") != std::string::npos);

        press(Qt::Key_W, ctrl);
        QCOMPARE(tabs()->count(), 2);
        QCOMPARE(editor()->page().file, "lib.lua");
    }

    void anIncludeThatChangesOrVanishesOnDiskIsFollowed() {
        openWith("#include lib.lua", {{"lib.lua", "a=1"}});
        pane->openFile("lib.lua");
        cart::writeAtomically(pathOf("lib.lua"), "b=2");
        document.project().refreshIncludes();
        QCOMPARE(editor()->toPlainText(), "b=2");
        std::filesystem::remove(pathOf("lib.lua"));
        document.project().refreshIncludes();
        QCOMPARE(editor()->toPlainText(), "#include lib.lua");
        waitForChecks();
        QCOMPARE(pane->model().annotations().problems.size(), 1);
    }

    void bothSidesOfASplitShowTheSameDocument() {
        open("a|\n-->8\nb");
        const code::TabEditor* left = editor();
        press(Qt::Key_Backslash, ctrl);
        QVERIFY(editor() != left && left->isVisible());
        type("1");
        QCOMPARE(left->toPlainText(), "a1");
        press(Qt::Key_PageDown, ctrl);
        type("2");
        trigger("code.otherSide");
        type("3");
        QCOMPARE(code(), "a13\n-->8\n2b");
        press(Qt::Key_Backslash, ctrl);
        QVERIFY(editor() == left && left->hasFocus());
    }

    void theGutterReportsClicksAndItsMarksFollowTheirLines() {
        open("|a=1\nb=2\nc=3");
        const QSignalSpy clicks(pane.get(), &code::CodePane::gutterClicked);
        const QSignalSpy moves(pane.get(), &code::CodePane::breakpointsMoved);
        QTest::mouseClick(gutter(), Qt::LeftButton, {}, {6, pointOf("b").y()});
        QCOMPARE(clicks.at(0).at(0).value<lang::Position>(), (lang::Position{document.file(), 0, 2, 1}));

        const auto beside = [this](const char* text) {
            return gutter()->grab({0, pointOf(text).y() - 4, gutter()->width(), 8}).toImage();
        };
        const QImage plainB = beside("b");
        const QImage plainC = beside("c");
        pane->setBreakpoints({{1, {document.file(), 0, 2, 1}}});
        pane->setHeat({{{document.file(), 0, 3, 1}, 0.8}});
        QVERIFY(beside("b") != plainB && beside("c") != plainC);
        type("z");
        QCOMPARE(moves.count(), 0);
        type("\n");
        QCOMPARE(moves.count(), 1);
        QCOMPARE(pane->breakpoints().at(0).position.line, 3);
    }
};

QTEST_MAIN(CodePaneTest)
#include "code_pane_test.moc"
