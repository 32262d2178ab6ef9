#include "cart/model/p8scii.h"
#include "fit/planning/fit.h"
#include "support/large_game.h"
#include "support/test_console.h"

#include <QTest>

namespace {

using fit::Fitted;
using support::busyCode;

bundle::Bundle gameOf(const std::string& code, const cart::Data& data = cart::blankData()) {
    return {"", {}, {{"a.p8", data, code}}};
}

Fitted fitted(const bundle::Bundle& game, const fit::FitOptions& options, std::vector<replay::Recording> plays = {}) {
    const lang::Analysis source(lang::Source("a.p8", game.carts[0].code));
    return fit::fitCart({source, game, 0, std::move(plays)}, options);
}

bundle::Bundle gameOf(const Fitted& result) {
    return gameOf(cart::toUtf8(result.code.text.code), result.data);
}

fit::PlayCheck compared(const bundle::Bundle& model, const bundle::Bundle& copy,
                        const replay::Recording& play = fit::madeUpPlay()) {
    const auto goesOn = [](replay::Tick) { return true; };
    fit::BundlePlayer player(model, play);
    return fit::checkPlay(fit::tracePlay(player, play, goesOn), copy, play, goesOn);
}

bool isPacked(const Fitted& result, const std::string& name) {
    return std::ranges::count(result.report.packed, name, &fit::CodePart::name) > 0;
}

QString outputOf(const bundle::Bundle& game) {
    cart::Cart cart = support::cartOf(game.carts[0].code);
    cart.data = game.carts[0].data;
    support::TestConsole console(cart);
    return console.run(60) + console.error();
}

/// Gives busyCode() its globals.
std::string start() {
    return "a,b,c,d,e,f=1,2,3,4,5,6\n";
}

/// Code with more text than a cart holds, which prints a checksum of that and of the cart's data in memory.
std::string wordyCode(const std::string& more = "") {
    std::minstd_rand random(1);
    std::string code = "texts={";
    for (int text = 0; text < 40; ++text) {
        code += '"';
        for (int at = 0; at < 450; ++at)
            code += static_cast<char>('#' + random() % 57);
        code += "\",";
    }
    return code + "}\nfunction _draw() end\n" + more +
           " s=0 for t in all(texts) do for i=1,#t,7 do s=(s<<>1)+ord(t,i)+#t end end for a=0,0x42fc,4 do s=(s<<>1)+$a "
           "end printh(tostr(s,1))";
}

class FittingTest : public QObject {
    Q_OBJECT

private slots:
    void itPacksColdCodeAndOnlyAsMuchAsItMust() {
        const bundle::Bundle game = gameOf(support::largeGame(4000));
        QVERIFY(fitted(game, {.maxTokens = 5000}).report.isEmpty());
        const Fitted focused = fitted(game, {.focusesOnTokens = true});
        const Fitted rewritten = fitted(game, {.maxTokens = focused.size.tokens});
        QVERIFY(rewritten.report.tokensSaved > 0 && rewritten.report.packed.empty());

        const Fitted result = fitted(game, {.maxTokens = 2500});
        QCOMPARE_LE(result.size.tokens, 2500);
        QCOMPARE_GT(result.size.tokens, 2500 - 200);
        QVERIFY(!result.report.packed.empty() && !isPacked(result, "stir"));
        QVERIFY(result.report.check->matches() && !fit::doubtAbout(result.report));
        const fit::PlayCheck check = compared(game, gameOf(result));
        QVERIFY(check.matches() && !check.isSlower && check.delay == 0);
    }

    void savingsThatTakeBytesComeSecond() {
        const bundle::Bundle game = gameOf(support::largeGame(3000));
        const Fitted minified = fitted(game, {});
        const Fitted light = fitted(game, {.maxTokens = minified.size.tokens - 10});
        const Fitted thorough = fitted(game, {.focusesOnTokens = true});
        QVERIFY(light.size.tokens <= minified.size.tokens - 10 && light.size.tokens > thorough.size.tokens);
        QCOMPARE_LE(light.size.compressed, minified.size.compressed);
    }

    void hintsForceAndForbid() {
        const std::string code = start() + "--$pack\nfunction hot()" + busyCode(60, 1) +
                                 "end\nfunction cold() --$no-pack" + busyCode(900, 2) + "end\nfunction other()" +
                                 busyCode(900, 3) +
                                 "end\nacts={cold,other}\n"
                                 "function _draw() hot() if(btn(0,5)) acts[a]()\nend";
        const Fitted roomy = fitted(gameOf(code), {.maxTokens = 8192});
        QVERIFY(isPacked(roomy, "hot") && roomy.report.packed.size() == 1);
        const Fitted tight = fitted(gameOf(code), {.maxTokens = 600});
        QVERIFY(tight.size.tokens > 600 && isPacked(tight, "other") && !isPacked(tight, "cold"));
        QCOMPARE(tight.report.largest.at(0).name, "cold");
    }

    /// Only the second player's button, which no playtest presses, leads to the boss.
    void theAuthorsPlayShowsWhatIsBusy() {
        const std::string code =
            start() + "function boss()" + busyCode(1200, 1) + "end\nfunction intro() for i=1,1 do" + busyCode(1200, 2) +
            "end end\nacts={boss,intro}\nfunction _draw() if btn(0,5) then for i=1,60 do acts[1]() end end "
            "if(btn(1,5)) acts[2]()\nend";
        replay::Recording play;
        console::Input input;
        input.buttons[5] = 1;
        play.input.set(10, input);
        play.length = 30;
        QVERIFY(isPacked(fitted(gameOf(code), {.maxTokens = 1800}), "boss"));
        const Fitted result = fitted(gameOf(code), {.maxTokens = 1800}, {play});
        QVERIFY(result.size.tokens <= 1800 && isPacked(result, "intro") && !isPacked(result, "boss"));
        QVERIFY(compared(gameOf(code), gameOf(result), play).matches());
    }

    void noSavingTakesAFrameOverItsBudget() {
        std::string code = "n=0 function _update() for i=1,1500 do";
        for (int line = 0; line < 12; ++line)
            code += " n=(n*3+i)%" + std::to_string(50 + line) + "+sin(i)\n";
        code += "end end function _draw() cls(n) end";
        const fit::PlayCheck check = compared(gameOf(code), gameOf(fitted(gameOf(code), {.focusesOnTokens = true})));
        QCOMPARE_GT(check.cpuBefore.peak, 0.9);
        QCOMPARE_LT(check.cpuBefore.peak, 1.0);
        QVERIFY(check.matches() && !check.isSlower);
    }

    void aLongerStartUpIsALastResortAndIsComparedByFrames() {
        const std::string code =
            start() + "for i=1,50 do" + busyCode(1500, 1) + "end\nfunction _draw() cls(a) print(t()..btn()) end";
        const Fitted result = fitted(gameOf(code), {.maxTokens = 800});
        QCOMPARE_LE(result.size.tokens, 800);
        QVERIFY(result.report.check->delay > 0 && result.report.check->matches());
        QVERIFY(
            !compared(gameOf(code), gameOf("a=9 " + code.substr(code.find("function _draw")) + " color(3)")).matches());
    }

    void aDroppedFrameIsNoticed() {
        const std::string code =
            "function _update() if(t()==2) for i=1,32000 do local x=i*i*i*i*i*i end\nend function _draw() end";
        QVERIFY(compared(gameOf("function _draw() end"), gameOf(code)).isSlower);
        QVERIFY(!compared(gameOf(code), gameOf("function _draw() end")).isSlower);
    }

    void aLongFrameThatEndsSoonerIsNoDifference() {
        const auto game = [](int work, const std::string& shown) {
            return gameOf("n=0 function _update60() n+=btn()+1 if t()==2 then for i=1," + std::to_string(work) +
                          " do cls() end end end function _draw() cls() print(" + shown + ") end");
        };
        QVERIFY(compared(game(1500, "n"), game(1100, "n")).matches());
        QVERIFY(!compared(game(1500, "n"), game(1100, "t()>2 and 0 or n")).matches());
        QVERIFY(compared(game(1100, "n"), game(1500, "n")).isSlower);
    }

    void stringsMoveIntoMemoryThatIsPutBack_data() {
        QTest::addColumn<bool>("moves");
        QTest::newRow("") << true;
        QTest::newRow("mset(1,1,9) reload()") << true;
        QTest::newRow("reload(0x1000,0x1000,0x2000)") << true;
        QTest::newRow("reload(0,0,9,'other.p8')") << true;
        QTest::newRow("reload(0,rnd(1),0x4300)") << false;
        QTest::newRow("cstore()") << false;
        QTest::newRow("again=reload again()") << false;
    }
    void stringsMoveIntoMemoryThatIsPutBack() {
        QFETCH(bool, moves);
        cart::Data data = cart::blankData();
        std::fill_n(data.begin(), 0xf00, 7);
        const bundle::Bundle game = gameOf(wordyCode(QTest::currentDataTag()), data);
        const Fitted result = fitted(game, {.maxTokens = 8192, .limitsBytes = true});
        QCOMPARE(result.report.stringsMoved > 0, moves);
        QCOMPARE(result.size.compressed <= lang::pico8Limits.compressed, moves);
        QCOMPARE(outputOf(gameOf(result)), outputOf(game));
    }

    void blankSoundsHoldStringsToo() {
        cart::Data data = cart::blankData();
        std::fill_n(data.begin(), cart::layout::sfx, 7);
        const bundle::Bundle game = gameOf(wordyCode(), data);
        const Fitted result = fitted(game, {.maxTokens = 8192, .limitsBytes = true});
        QVERIFY(result.size.compressed <= lang::pico8Limits.compressed && result.data != data);
        QCOMPARE(outputOf(gameOf(result)), outputOf(game));
    }

    void dataThatAnotherCartReadsStaysAsItIs() {
        bundle::Bundle game = gameOf(wordyCode());
        game.carts.push_back({"b.p8", {}, "reload(0,0,0x2000,'a')"});
        QVERIFY(fitted(game, {.maxTokens = 8192, .limitsBytes = true}).data == game.carts[0].data);
    }

    void theTokensThatMovingTakesArePackedToo() {
        const bundle::Bundle game =
            gameOf(start() + "function cold()" + busyCode(900, 1) + "end function colder()" + busyCode(900, 2) +
                   "end " + wordyCode("if(btn(0,5)) foreach({cold,colder},cocreate)\n"));
        const int limit = fitted(game, {.focusesOnTokens = true}).size.tokens + 5;
        const Fitted result = fitted(game, {.maxTokens = limit, .limitsBytes = true});
        QVERIFY(result.size.tokens <= limit && result.size.compressed <= lang::pico8Limits.compressed);
        QVERIFY(!result.report.packed.empty() && result.report.stringsMoved > 0);
        QCOMPARE(outputOf(gameOf(result)), outputOf(game));
    }

    void itCanBeStoppedAtEachStep() {
        const bundle::Bundle game = gameOf(support::largeGame(1500));
        for (int step = 1, told = 1; told >= step; ++step) {
            std::stop_source stop;
            told = 0;
            const auto onProgress = [&](int, const cart::Message&) {
                if (++told == step)
                    stop.request_stop();
            };
            fitted(game, {.maxTokens = 1000, .onProgress = onProgress, .stop = stop.get_token()});
            QCOMPARE_LE(told, step);
        }
    }
};

} // namespace

QTEST_APPLESS_MAIN(FittingTest)
#include "fitting_test.moc"
