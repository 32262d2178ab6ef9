#include "cart/files/files.h"
#include "fuzz/targets/targets.h"

#include <QCoreApplication>

namespace {

const fuzz::Target& chosenTarget() {
    static const fuzz::Target target = fuzz::allTargets().at(qgetenv("CARTWRIGHT_FUZZ_TARGET").toStdString());
    return target;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage): libFuzzer calls these by name.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    const std::filesystem::path corpus = qgetenv("CARTWRIGHT_FUZZ_CORPUS").toStdString();
    for (int number = 0; const std::string& seed : chosenTarget().seeds) {
        if (!corpus.empty())
            cart::writeAtomically(corpus / ("seed-" + std::to_string(number++)), seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    fuzz::feed(chosenTarget(), {data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)
