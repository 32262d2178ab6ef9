// Benchmarks that need a display. Run them through scripts/headless.

#include "studio/shell/application.h"

#include <QApplication>
#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    studio::setUpApplication();
    benchmark::Initialize(&argc, argv);
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}
