// How long the studio takes to answer a keystroke in the middle of one tab that holds all of a cart's code, and to open
// many includes.

#include "cart/files/cart_file.h"
#include "cart/model/p8scii.h"
#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "code/view/tab_editor.h"
#include "studio/window/main_window.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>
#include <benchmark/benchmark.h>

#include <ctime>
#include <fstream>

namespace {

constexpr int fullCart = 65535;

std::string codeOfSize(size_t size) {
    const QString pattern = R"(-- moves and draws one kind of actor
actors_N={}
function update_N(a,speed)
 local dx,dy=a.tx_N-a.x,a.ty-a.y
 if abs(dx)>speed and not a.stunned then
  a.x+=sgn(dx)*speed
 elseif btnp(4) then
  add(actors_N,{x=a.x,y=a.y+dy,tx_N=rnd(128),ty=64})
  sfx(3)
 end
 for other in all(actors_N) do
  if (other!=a) update_N(other,speed/2)
 end
 spr(17,a.x,a.y) print("actor N",a.x,a.y-6,7)
end
)";
    std::string code;
    for (int index = 0; code.size() + 2 * pattern.size() < size; ++index)
        code += QString(pattern).replace('N', QString::number(index)).toStdString();
    code.resize(size, '-');
    return code;
}

double cpuMilliseconds(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

enum class Data { Table, String, Glyphs };

/// One line of about 31,000 characters, as games keep their data in: a table of numbers, a string of them, or a string
/// of any bytes.
std::string dataLine(Data data) {
    std::string line;
    for (int index = 0; line.size() < 31000; ++index) {
        const int number = index * 7919 % 1000;
        if (data == Data::Glyphs)
            line += static_cast<char>(number % 256 < ' ' || number % 256 == '"' || number % 256 == '\\' ? '0' : number);
        else
            line += std::to_string(number) + ',';
    }
    line.insert(line.find(',', line.size() * 2 / 3), ",sgn");
    return data == Data::Table ? "t={" + line + '}' : "t=split\"" + cart::toUtf8(line) + '"';
}

/// The studio, with the cursor after an "s" in the middle of the code.
class Typist : public QObject {
public:
    explicit Typist(const std::string& code) : m_pane(*m_window.findChild<code::CodePane*>()), m_size(code.size()) {
        cart::Cart cart;
        cart.code = code;
        const size_t cursor = cart.code.insert(cart.code.find("sgn", m_size / 2), "s+").find("s+sgn") + 1;
        m_window.document().reset(cart);
        m_window.show();
        m_isReady = QTest::qWaitForWindowActive(&m_window);
        m_pane.jumpTo({m_pane.model().document().file(), cursor, cursor});
        m_pane.editor()->viewport()->installEventFilter(this);
    }

    bool isPainted() const { return m_isPainted; }
    bool isChecked() const { return m_pane.model().isChecked(); }
    bool isOffering() const { return m_pane.findChild<QFrame*>("completions")->isVisible(); }

    /// Times one letter until `isDone`, from rest each time. Counters are medians but for the best; in milliseconds.
    void measure(benchmark::State& state, bool (Typist::*isDone)() const) {
        if (!m_isReady)
            return state.SkipWithError("The window did not get the keyboard");
        std::vector<double> waits;
        std::vector<double> work;
        std::vector<double> allWork;
        for ([[maybe_unused]] const auto round : state) {
            runUntil(&Typist::isChecked);
            QTest::qWait(static_cast<int>(400 + m_size / 1000));
            m_isPainted = false;
            QElapsedTimer timer;
            timer.start();
            const double before = cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID);
            const double allBefore = cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
            QTest::keyClick(m_pane.editor(), Qt::Key_P);
            runUntil(isDone);
            work.push_back(cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID) - before);
            allWork.push_back(cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - allBefore);
            waits.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            state.SetIterationTime(waits.back() / 1e3);
            QTest::keyClick(m_pane.editor(), Qt::Key_Escape);
            QTest::keyClick(m_pane.editor(), Qt::Key_Backspace);
        }
        std::ranges::sort(waits);
        std::ranges::sort(work);
        std::ranges::sort(allWork);
        state.counters["all_cpu"] = allWork[allWork.size() / 2];
        state.counters["best"] = waits.front();
        state.counters["median"] = waits[waits.size() / 2];
        state.counters["ui_cpu"] = work[work.size() / 2];
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        m_isPainted = m_isPainted || event->type() == QEvent::Paint;
        return false;
    }

private:
    void runUntil(bool (Typist::*isDone)() const) {
        while (!(this->*isDone)())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    studio::MainWindow m_window;
    code::CodePane& m_pane;
    size_t m_size;
    bool m_isReady = false;
    bool m_isPainted = false;
};

void editorKeyTo(benchmark::State& state, bool (Typist::*isDone)() const) {
    Typist(codeOfSize(state.range(0))).measure(state, isDone);
}

void keyInDataLine(benchmark::State& state, Data data) {
    Typist(dataLine(data)).measure(state, &Typist::isPainted);
}

/// From asking for a cart with that many includes, until each has its tab and the window is painted.
void openIncludes(benchmark::State& state) {
    const QTemporaryDir folder;
    cart::Cart cart;
    for (int index = 0; index < state.range(0); ++index) {
        const QString name = QStringLiteral("part%1.lua").arg(index);
        cart.code += "#include " + name.toStdString() + '\n';
        std::ofstream(folder.filePath(name).toStdString()) << "function part" << index << "(a)\n return a+1\nend\n";
    }
    cart::save(cart, folder.filePath("game.p8").toStdString());
    for ([[maybe_unused]] const auto round : state) {
        studio::MainWindow window;
        window.show();
        if (!QTest::qWaitForWindowActive(&window))
            return state.SkipWithError("The window did not get the keyboard");
        const code::CodeModel& model = window.findChild<code::CodePane*>()->model();
        QElapsedTimer timer;
        timer.start();
        window.open(folder.filePath("game.p8"));
        while (!model.isChecked())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
        window.repaint();
        state.SetIterationTime(static_cast<double>(timer.nsecsElapsed()) / 1e9);
        state.counters["tabs"] = static_cast<double>(model.pages().size());
    }
}

void atBothSizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(fullCart)->Arg(10 * fullCart)->Iterations(15)->UseManualTime()->Unit(benchmark::kMillisecond);
}

} // namespace

BENCHMARK_CAPTURE(editorKeyTo, paint, &Typist::isPainted)->Apply(atBothSizes);
BENCHMARK_CAPTURE(editorKeyTo, problems, &Typist::isChecked)->Apply(atBothSizes);
BENCHMARK_CAPTURE(editorKeyTo, completions, &Typist::isOffering)->Apply(atBothSizes);
BENCHMARK_CAPTURE(keyInDataLine, table, Data::Table)->Iterations(15)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(keyInDataLine, string, Data::String)->Iterations(15)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(keyInDataLine, glyphs, Data::Glyphs)->Iterations(15)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(openIncludes)->Arg(300)->Arg(1000)->Iterations(3)->UseManualTime()->Unit(benchmark::kMillisecond);
