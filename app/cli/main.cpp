#include "cart/model/error.h"
#include "commands.h"
#include "export_options.h"
#include "option_helpers.h"
#include "platform/system.h"
#include "report.h"
#include "tiled/world_file.h"

#include <CLI/CLI.hpp>

#include <charconv>

namespace {

using cli::addPath;
using cli::Exit;
using cli::tr;

void addRunOptions(CLI::App& run, cli::RunOptions& options) {
    run.add_option("--ticks", options.ticks, tr("Run for N sixtieths of a second, not until the cart ends"))
        ->check(CLI::Range(0, INT32_MAX).description(""))
        ->type_name("N");
    run.add_option("--seed", options.seed, tr("Start rnd() as after srand(N); 0 by default"))->type_name("N");
    addPath(run, "--input", "FILE", options.input,
            tr("Lines of TICK BUTTONS: the btn() bits that are held from that tick on"));
    addPath(run, "--data-dir", "DIR", options.dataFolder,
            tr("Where cartdata(), cstore() and printh() keep their files"));
    run.add_flag("--trust", options.isTrusted, tr("Let printh() and cstore() write the files of the cart's folder"));
    addPath(run, "--screenshot", "FILE", options.screenshot, tr("Write the last frame as a PNG"));
    addPath(run, "--video", "FILE", options.video, tr("Write every tick's frame: 128x128 bytes, colours 0-31"));
    addPath(run, "--wav", "FILE", options.wav, tr("Write the sound"));
    addPath(run, "--stats", "FILE", options.stats, tr("Write host time and each frame's CPU use as JSON"));
    addPath(run, "--profile", "FILE", options.profile, tr("Write the cycles by call stack, in speedscope's format"));
    run.add_option("--max-cpu", options.maxCpu, tr("Fail if any frame takes more of the CPU than this"))
        ->check(CLI::NonNegativeNumber.description(""))
        ->type_name("PERCENT");
    run.add_option("--writes", options.writes, tr("List each write to that variable or field, such as hero.hp"))
        ->type_name("EXPR");
    run.add_flag("--stop-on-overflow", options.stopsOnOverflow, tr("Fail at the first +, - or * that wraps round"));
    const auto addReloads = [&options](const std::vector<std::string>& reloads) {
        for (const std::string& text : reloads) {
            int64_t tick = -1;
            const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), tick);
            if (tick < 0 || *rest != ':' || !rest[1])
                throw CLI::ValidationError("--reload", tr("expected a tick and a cart, such as 120:edited.p8"));
            options.reloads.emplace(tick, rest + 1);
        }
    };
    run.add_option_function<std::vector<std::string>>("--reload", addReloads,
                                                      tr("Before that tick, take CART as a live edit"))
        ->allow_extra_args(false)
        ->type_name("TICK:CART");
}

void addPlaytestOptions(CLI::App& playtest, cli::PlaytestOptions& options) {
    playtest.add_option("--seconds", options.seconds, tr("Search for this long; 20 by default"))
        ->check(CLI::Range(0.0, 86400.0).description(""))
        ->type_name("N");
    addPath(playtest, "--out", "DIR", options.out, tr("Write an input file for each fault there"));
    addPath(playtest, "--input", "FILE", options.input, tr("Search from where this recording ends"));
    playtest.add_option("--seed", options.seed, tr("The seed that is tried most; 0 by default"))->type_name("N");
    addPath(playtest, "--data-dir", "DIR", options.dataFolder, tr("Where what cstore() has kept is read from"));
}

void addCheckOptions(CLI::App& check, cli::CheckOptions& options) {
    check.add_option("FILES", options.files, tr("Recordings; by default all in checks/CART"));
    check.add_flag("--accept", options.accepts, tr("Make the checks expect the pictures that the game shows now"));
    addPath(check, "--data-dir", "DIR", options.dataFolder, tr("Where what cstore() has kept is read from"));
}

void addMinifyOptions(CLI::App& minify, cli::MinifyOptions& options) {
    minify.add_option("OUT", options.out, tr("The file to write; its extension picks the format"))->required();
    minify.add_flag("--fields", options.renamesFields, tr("Rename fields too, unless a string spells them"));
    minify.add_option("--const", options.constants, tr("Read this value wherever the code reads that variable"))
        ->allow_extra_args(false)
        ->type_name("NAME=VALUE");
    minify.add_option("--focus", options.focus, tr("What to make least of; bytes by default"))
        ->check(CLI::IsMember({"bytes", "tokens"}).description(""))
        ->type_name("bytes|tokens");
    minify.add_option("--max-tokens", options.maxTokens, tr("Come under this many, packing functions if need be"))
        ->check(CLI::PositiveNumber.description(""))
        ->type_name("N");
    minify.add_flag("--pack-all", options.packsAll, tr("Pack every function that can be, however slow that is"));
    minify.add_option("--input", options.inputs, tr("How the game is played, to measure and check it by"))
        ->allow_extra_args(false)
        ->type_name("FILE");
    minify.add_option("--map", options.map, tr("Write the way back to the source's lines and names, for locate"))
        ->type_name("FILE");
}

void addPackOptions(CLI::App& pack, cli::PackOptions& options) {
    using project::Packing;
    pack.add_option("FILES", options.files,
                    tr("Pictures, maps, a world, a table or a cart; and then the .lua file to write"))
        ->required()
        ->expected(2, static_cast<int>(tiled::WorldFile::mostMaps) + 1);
    pack.add_option("--name", options.name, tr("What the code calls it"))->required()->type_name("NAME");
    pack.add_option_function<std::string>(
            "--packing",
            [&options](const std::string& word) {
                options.packing = word == "small" ? Packing::Small : word == "quick" ? Packing::Quick : Packing::None;
            },
            tr("small by default"))
        ->check(CLI::IsMember({"small", "quick", "none"}));
    pack.add_option("--text", options.textColumns, tr("Take that column of a table as text"))
        ->allow_extra_args(false)
        ->type_name("COLUMN");
    pack.add_option("--layers", options.layers, tr("Take those layers of each map, in that order"))
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("A,B");
    pack.add_flag("--json", options.asJson, tr("Print the bytes and the tokens as JSON"));
    pack.add_flag("--force", options.isForced, tr("Replace what has been edited by hand"));
}

void addComparisons(CLI::App& app, std::vector<std::string>& files, Exit& status) {
    CLI::App* const merge =
        app.add_subcommand("merge", tr("Merge two edits of a cart or a level, as a git merge driver"));
    merge->add_option("CARTS", files, tr("BASE OURS THEIRS. The merge is left in OURS"))->required()->expected(3);
    merge->callback([&] { status = cli::merge(files[0], files[1], files[2]); });

    CLI::App* const diff = app.add_subcommand("diff", tr("List what differs between two carts"));
    diff->add_option("CARTS", files, tr("OLD NEW, or the arguments that git gives a diff driver"))->required();
    diff->callback([&] {
        if (files.size() == 2)
            status = cli::diff(files[0], files[1], {});
        else if (files.size() == 1)
            status = cli::diffUnmerged(files[0]);
        else if (files.size() >= 7 && files.size() <= 9)
            status = cli::diff(files[1], files[4], files[0]);
        else
            throw CLI::ValidationError("diff", tr("expected two carts"));
    });
}

Exit runCommand(int argc, char** argv) {
    CLI::App app(tr("Runs, checks, converts and exports PICO-8 carts."), "cartwright-cli");
    app.set_version_flag("--version", "cartwright-cli " CARTWRIGHT_VERSION);
    app.footer(tr("Exit status: 0 done, 1 the cart is at fault, 2 the call or a file is unusable."));
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false); // a path may start with a slash there too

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

    cli::PlaytestOptions playtestOptions;
    CLI::App* const playtest = addCommand("playtest", tr("Play the game on all cores, in search of faults"));
    addPlaytestOptions(*playtest, playtestOptions);
    playtest->callback([&] {
        playtestOptions.cart = cartPath;
        status = cli::playtest(playtestOptions);
    });

    cli::CheckOptions checkOptions;
    CLI::App* const check = addCommand("check", tr("Play the recordings that are kept with the game"));
    addCheckOptions(*check, checkOptions);
    check->callback([&] {
        checkOptions.cart = cartPath;
        status = cli::check(checkOptions);
    });

    bool asJson = false;
    CLI::App* const count = addCommand("count", tr("Print the code's tokens, characters and compressed size"));
    count->add_flag("--json", asJson, tr("Print JSON, which is also the default when not on a terminal"));
    count->callback([&] { status = cli::count(cartPath, asJson); });

    std::string outPath;
    CLI::App* const convert = addCommand("convert", tr("Save a cart in another format"));
    convert->add_option("OUT", outPath, tr("The file to write; its extension picks the format"))->required();
    bool isTiny = false;
    convert->add_flag("--tiny", isTiny, tr("Write a .p8.rom of the code alone"));
    convert->callback([&] { status = cli::convert(cartPath, outPath, isTiny); });

    addCommand("lint", tr("List the problems in the code"))->callback([&] { status = cli::lint(cartPath); });

    cli::FormatOptions formatOptions;
    CLI::App* const format = addCommand("format", tr("Lay out the code, in place"));
    format->add_flag("--check", formatOptions.onlyChecks, tr("Change nothing, and fail if the code is not formatted"));
    format->add_flag("--includes", formatOptions.withIncludes,
                     tr("Also format the included files that are not generated"));
    format->callback([&] { status = cli::format(cartPath, formatOptions); });

    cli::MinifyOptions minifyOptions;
    CLI::App* const minify = addCommand("minify", tr("Write a copy of the cart whose code is as small as can be"));
    addMinifyOptions(*minify, minifyOptions);
    minify->callback([&] { status = cli::minify(cartPath, minifyOptions); });

    cli::PackOptions packOptions;
    CLI::App* const pack =
        app.add_subcommand("pack", tr("Write an include that unpacks pictures, maps, a table or sound"));
    addPackOptions(*pack, packOptions);
    pack->callback([&] { status = cli::pack(packOptions); });

    bool onlyChecks = false;
    bool isForced = false;
    CLI::App* const build = addCommand("build", tr("Bring all that is generated from the game's assets up to date"));
    build->add_flag("--check", onlyChecks, tr("Change nothing, and fail if anything is out of date"));
    build->add_flag("--force", isForced, tr("Replace what has been edited by hand"));
    build->callback([&] { status = cli::build(cartPath, onlyChecks, isForced); });

    int line = 0;
    int column = 0;
    CLI::App* const locate = app.add_subcommand("locate", tr("Find the source of a line of a minified cart"));
    locate->add_option("MAP", outPath, tr("The file that minify --map wrote"))->required();
    locate->add_option("LINE", line, tr("The line that the error names"))->required();
    locate->add_option("COLUMN", column, tr("Its column, if known"))->check(CLI::PositiveNumber.description(""));
    locate->callback([&] { status = cli::locate(outPath, line, column); });

    CLI::App* const exportCommand =
        addCommand("export", tr("Write the game for the web, the desktop or PICO-8, or a picture or a sound"));
    cli::ExportOptions exporting(*exportCommand);
    exportCommand->callback([&] { status = exporting.run(cartPath); });

    std::vector<std::string> compared;
    addComparisons(app, compared, status);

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

int statusOf(int argc, char** argv) try {
    return static_cast<int>(runCommand(argc, argv));
} catch (const cart::Error& error) {
    cli::say(error.what());
    return static_cast<int>(error.kind() == cart::Error::Kind::Unusable ? Exit::Unusable : Exit::CartAtFault);
} catch (const std::exception& error) {
    cli::say(error.what());
    return static_cast<int>(Exit::Unusable);
}

} // namespace

int main(int argc, char** argv) {
    const platform::Utf8Output output;
    return statusOf(argc, argv);
}
