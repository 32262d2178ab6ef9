#include "cart/error.h"
#include "commands.h"
#include "report.h"

#include <CLI/CLI.hpp>

namespace {

using cli::Exit;

std::string tr(const char* text) {
    return cart::Message::tr(text).text();
}

void addRunOptions(CLI::App& run, cli::RunOptions& options) {
    const auto addPath = [&](const char* name, const char* kind, std::filesystem::path& path,
                             const std::string& purpose) {
        run.add_option_function<std::string>(
               name, [&path](const std::string& text) { path = text; }, purpose)
            ->type_name(kind);
    };
    run.add_option("--ticks", options.ticks, tr("Run for N sixtieths of a second, not until the cart ends"))
        ->check(CLI::Range(0, INT32_MAX).description(""))
        ->type_name("N");
    run.add_option("--seed", options.seed, tr("Start rnd() as after srand(N); 0 by default"))->type_name("N");
    addPath("--input", "FILE", options.input,
            tr("Lines of TICK BUTTONS: the btn() bits that are held from that tick on"));
    addPath("--data-dir", "DIR", options.dataFolder, tr("Where cartdata(), cstore() and printh() keep their files"));
    addPath("--screenshot", "FILE", options.screenshot, tr("Write the last frame as a PNG"));
    addPath("--video", "FILE", options.video, tr("Write every tick's frame: 128x128 bytes, colours 0-31"));
    addPath("--wav", "FILE", options.wav, tr("Write the sound"));
    addPath("--stats", "FILE", options.stats, tr("Write host time and each frame's CPU use as JSON"));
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

    cli::RunOptions runOptions;
    CLI::App* const run = addCommand("run", tr("Run a cart without a window, as fast as it goes"));
    addRunOptions(*run, runOptions);
    run->callback([&] {
        runOptions.cart = cartPath;
        status = cli::run(runOptions);
    });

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
