#include "export_options.h"

#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "option_helpers.h"

#include <CLI/CLI.hpp>

#include <algorithm>

namespace cli {
namespace {

using cart::Message;

} // namespace

ExportOptions::ExportOptions(CLI::App& command) : m_command(command) {
    using Part = PictureExport::Part;
    command.add_option("OUT", m_out, tr("A game as .html, .zip, .p8.png, .p8.rom or .p8; or a .png, .wav or .mid"))
        ->required();
    addGameOptions();
    command.add_flag_callback("--sheet", [this] { m_picture.part = Part::Sheet; }, tr(".png: the sprite sheet"));
    command.add_flag_callback("--map", [this] { m_picture.part = Part::Map; }, tr(".png: the map"));
    command.add_flag_callback("--label", [this] { m_picture.part = Part::Label; }, tr(".png: the label"));
    addNumber("--scale", m_picture.scale, 1, 8, tr(".png: pixels for each of the cart's; 1 by default"));
    addNumber("--sfx", m_sound.number, 0, 63, tr(".wav: this sound effect"));
    addNumber("--music", m_sound.number, 0, 63, tr(".wav, .mid: the song that starts at this pattern"));
    addNumber("--turns", m_sound.turns, 1, 16, tr(".wav, .mid: how often a loop is played; 2 by default"));
}

void ExportOptions::addNumber(const char* name, int& number, int least, int most, const std::string& purpose) {
    m_command.add_option(name, number, purpose)->check(CLI::Range(least, most).description(""))->type_name("N");
}

void ExportOptions::addGameOptions() {
    ship::ExportSpec& spec = m_game.spec;
    const auto addList = [&](const char* name, const char* kind, std::vector<std::string>& list,
                             const std::string& purpose) {
        m_command.add_option(name, list, purpose)->allow_extra_args(false)->type_name(kind);
    };
    m_command.add_option("--program", m_program, tr("Write a stand-alone program"))
        ->check(CLI::IsMember({"linux", "windows", "pi"}).description(""))
        ->type_name("linux|windows|pi");
    addPath(m_command, "--plate", "FILE", spec.plate, tr(".html, .zip: a PICO-8 HTML plate in place of ours"));
    m_command.add_option("--title", spec.title, tr("By default, the comment on the code's first line"));
    CLI::Option* const plain = m_command.add_flag_callback(
        "--no-minify", [&spec] { spec.shrink = ship::Shrink::None; }, tr("Ship the code as it is written"));
    m_command.add_flag_callback(
                 "--fields", [&spec] { spec.shrink = ship::Shrink::Fields; }, tr("Rename fields too"))
        ->excludes(plain);
    m_command.add_flag("--name-map", spec.writesMap, tr("Write OUT.map, for locate"))->excludes(plain);
    addList("--const", "NAME=VALUE", spec.constants, tr("Read this value wherever the code reads that variable"));
    addList("--with", "CART", spec.siblings, tr("Bundle this cart too, by its path from the first one's folder"));
    addList("--without", "CART", m_game.without, tr("Do not bundle this cart, though the code names it"));
    addPath(m_command, "--input", "FILE", m_game.input,
            tr("Play this on source and export, and fail if a frame differs"));
    addPath(m_command, "--data-dir", "DIR", m_game.dataFolder,
            tr("Where cstore() has kept what it wrote to the carts"));
}

size_t ExportOptions::given(std::initializer_list<const char*> options) const {
    size_t count = 0;
    for (const char* option : options)
        count += m_command.count(option);
    return count;
}

std::optional<ship::Target> ExportOptions::target(const std::string& extension) const {
    if (!m_program.empty())
        return static_cast<ship::Target>(std::ranges::find(ship::targetNames, m_program) - ship::targetNames.begin());
    if (extension == ".html" || extension == ".htm")
        return ship::Target::Page;
    if (extension == ".zip")
        return ship::Target::Zip;
    if (extension == ".p8" || extension == ".rom" || cart::lowerCase(m_out).ends_with(".p8.png"))
        return ship::Target::Cart;
    return std::nullopt;
}

Exit ExportOptions::run(const std::string& cart) {
    const std::string extension = cart::lowerCase(std::filesystem::path(m_out).extension().string());
    const size_t pictures = given({"--sheet", "--map", "--label"});
    const size_t sounds = given({"--sfx", "--music"});
    if (const auto game = target(extension); game && pictures + sounds == 0) {
        if (given({"--plate"}) > 0 && game != ship::Target::Page && game != ship::Target::Zip)
            throw cart::Error(Message::tr("--plate is only for a .html or a .zip"));
        m_game.spec.target = *game;
        m_game.spec.out = m_out;
        return exportGame(cart, m_game);
    }
    m_sound.isMusic = given({"--music"}) > 0;
    if (extension == ".png" && pictures == 1 && sounds == 0)
        return exportPicture(cart, m_out, m_picture);
    m_sound.isMidi = extension == ".mid" || extension == ".midi";
    if ((extension == ".wav" || (m_sound.isMidi && m_sound.isMusic)) && sounds == 1 && pictures == 0)
        return exportSound(cart, m_out, m_sound);
    throw cart::Error(
        Message::tr("%1: export writes a game as .html, .zip or a cart, or with --program; a .png with one "
                    "of --sheet, --map and --label; a .wav with --sfx or --music; or a .mid with --music")
            .arg(m_out));
}

} // namespace cli
