#include "platform/qt/window_system.h"
#include "studio/help/language.h"
#include "studio/shell/application.h"
#include "studio/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>
#include <optional>

namespace {

/// Answers --help and --version, which need no display, by ending the program.
QStringList cartsNamed(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(QCoreApplication::translate("main", "A studio for making PICO-8 games."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "cart", QCoreApplication::translate("main", "A .p8, .p8.png or .p8.rom to open, or a folder of them."),
        "[CART]");
    if (parser.parse(QCoreApplication::arguments()) && parser.positionalArguments().size() <= 1) {
        parser.process(application);
        return parser.positionalArguments();
    }
    const QString error =
        parser.errorText().isEmpty()
            ? QCoreApplication::translate("main", "Name one cart. Those that belong with it are opened too.")
            : parser.errorText();
    std::fprintf(stderr, "cartwright: %s\n", qPrintable(error));
    std::exit(2);
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("cartwright");
    QCoreApplication::setApplicationVersion(CARTWRIGHT_VERSION);
    const QStringList carts = cartsNamed(argc, argv);

    std::optional<platform::PlatformChoice> choice(std::in_place);
    QApplication application(argc, argv);
    choice.reset();
    studio::installLanguage(QSettings(studio::settingsFile(), QSettings::IniFormat), &application);
    studio::setUpApplication();
    studio::MainWindow window;
    if (!carts.isEmpty())
        window.open(carts.front());
    window.show();
    return QApplication::exec();
}
