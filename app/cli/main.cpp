#include "cart/error.h"
#include "commands.h"
#include "report.h"

#include <CLI/CLI.hpp>

namespace {

using cli::Exit;

std::string tr(const char* text) {
    return cart::Message::tr(text).text();
}

Exit runCommand(int argc, char** argv) {
    CLI::App app(tr("Runs, measures and converts PICO-8 carts."), "cartwright-cli");
    app.set_version_flag("--version", "cartwright-cli " CARTWRIGHT_VERSION);
    app.footer(tr("Exit status: 0 done, 1 the cart is at fault, 2 the call or a file is unusable."));
    app.require_subcommand(0, 1);

    Exit status = Exit::Done;
    std::string cartPath;
    const auto addCommand = [&](const char* name, const std::string& purpose) {
        CLI::App* const command = app.add_subcommand(name, purpose);
        command->add_option("CART", cartPath, tr("A .p8, .p8.png or .p8.rom file"))->required();
        return command;
    };

    bool asJson = false;
    CLI::App* const count = addCommand("count", tr("Print the code's tokens, characters and compressed size"));
    count->add_flag("--json", asJson, tr("Print JSON, which is also the default when not on a terminal"));
    count->callback([&] { status = cli::count(cartPath, asJson); });

    std::string outPath;
    CLI::App* const convert = addCommand("convert", tr("Save a cart in another format"));
    convert->add_option("OUT", outPath, tr("The file to write; its extension picks the format"))->required();
    convert->callback([&] { status = cli::convert(cartPath, outPath); });

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::Done : Exit::Unusable;
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return Exit::Unusable;
    }
    if (!std::cout.flush())
        throw cart::Error(cart::Message::tr("cannot write to standard output"));
    return status;
}

} // namespace

int main(int argc, char** argv) try {
    return static_cast<int>(runCommand(argc, argv));
} catch (const cart::Error& error) {
    cli::say(error.what());
    return static_cast<int>(error.kind() == cart::Error::Kind::TooLarge ? Exit::CartAtFault : Exit::Unusable);
} catch (const std::exception& error) {
    cli::say(error.what());
    return static_cast<int>(Exit::Unusable);
}
