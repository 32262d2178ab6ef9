#include "ship/packaging.h"

#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/pictures/png.h"
#include "platform/system.h"

#include <zip.h>
#include <zlib.h>

#include <algorithm>

namespace ship {
namespace {

namespace fs = std::filesystem;
using cart::Error;
using cart::Message;
using Texts = std::map<std::string, std::string>;

constexpr const char* scriptMarker = "##js_file##";
constexpr const char* noticesMarker = "##notices##";
constexpr const char* scriptName = "game.js";
constexpr const char* windowsPlayer = "windows.exe";

std::string systemOf(Target target) {
    return isProgram(target) ? nameOf(target) : "web";
}

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
              bytes.size(), Z_BEST_COMPRESSION);
    packed.resize(size);
    return packed;
}

/// Harmless wherever a plate puts it: in an element, an attribute or a script's string.
std::string escaped(std::string_view text) {
    std::string safe;
    for (const uint8_t byte : text) {
        if (byte >= 0x80 || byte == ' ' || std::isalnum(byte))
            safe += static_cast<char>(byte);
        else
            safe += "&#" + std::to_string(byte) + ';';
    }
    return safe;
}

/// In one pass, so that nothing that is put in is taken for a marker.
std::string filled(std::string_view form, const Texts& values) {
    std::string text;
    while (!form.empty()) {
        const auto found =
            std::ranges::find_if(values, [&](const auto& value) { return form.starts_with(value.first); });
        text += found == values.end() ? form.substr(0, 1) : found->second;
        form.remove_prefix(found == values.end() ? 1 : found->first.size());
    }
    return text;
}

std::string readPlayer(const fs::path& players, const std::string& name) {
    if (!fs::exists(players / name))
        throw Error(
            Message::tr("%1: this player is not part of this build of Cartwright").arg((players / name).string()));
    return cart::readFile(players / name);
}

std::string scriptOf(const bundle::Bundle& game, const fs::path& players) {
    return filled(readPlayer(players, "web.js"),
                  {{"##console##", platform::toBase64(deflated(readPlayer(players, "web.wasm")))},
                   {"##bundle##", platform::toBase64(deflated(bundle::pack(game)))}});
}

std::string pageWith(const std::string& script, const bundle::Bundle& game, const fs::path& plate,
                     const fs::path& players) {
    std::string form = plate.empty() ? readPlayer(players, "plate.html") : cart::readText(plate);
    if (form.find(scriptMarker) == std::string::npos)
        throw Error(Message::tr("%1: this is not a plate, as it has no %2").arg(plate.string()).arg(scriptMarker));
    // Our plate shows them. A plate made for PICO-8 has no place for them, and gets a comment.
    const std::string notices = noticesOf(Target::Page, players);
    if (form.find(noticesMarker) == std::string::npos)
        form += "\n<!--\n" + std::string(noticesMarker) + "-->\n";
    return filled(form, {{scriptMarker, script},
                         {noticesMarker, filled(notices, {{"<", "&lt;"}, {">", "&gt;"}, {"&", "&amp;"}})},
                         {"##label_file##", "data:image/png;base64," + platform::toBase64(cart::encodePng(game.icon))},
                         {"##title##", escaped(game.title)}});
}

std::string zipped(const Texts& files) {
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* const archive = memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr;
    if (!archive)
        throw std::bad_alloc();
    zip_source_keep(memory.get());
    bool isWhole = true;
    for (const auto& [name, bytes] : files)
        isWhole &=
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0) >= 0;
    zip_stat_t status;
    if (zip_close(archive) < 0 || !isWhole || zip_source_stat(memory.get(), &status) < 0 ||
        zip_source_open(memory.get()) < 0)
        throw std::bad_alloc();
    std::string bytes(status.size, '\0');
    zip_source_read(memory.get(), bytes.data(), bytes.size());
    return bytes;
}

} // namespace

fs::path playersFolder() {
    if (const std::optional<std::string> chosen = platform::environmentVariable("CARTWRIGHT_PLAYERS"))
        return *chosen;
    return platform::sharedFolder() / "players";
}

std::optional<Message> whyNotReady(Target target, const fs::path& players) {
    if (target != Target::Cart && fs::exists(players / "building.log"))
        return Message::tr("The player for this export is still being built, which takes some minutes the first time. "
                           "You can go on working, or export a PICO-8 cart.");
    if (const fs::path log = players / "failed.log"; target != Target::Cart && fs::exists(log))
        return Message::tr("The player for this export could not be built. %1 says why; scripts/build tries again.")
            .arg(log.string());
    return std::nullopt;
}

bool lacksPlayer(Target target, const fs::path& players) {
    return (target == Target::Windows && !fs::exists(players / windowsPlayer)) ||
           (target == Target::Pi && !fs::exists(players / systemOf(target)));
}

std::string noticesOf(Target target, const fs::path& players) {
    return readPlayer(players, systemOf(target) + ".notices.txt");
}

std::string pageOf(const bundle::Bundle& game, const fs::path& plate, const fs::path& players) {
    return pageWith("data:text/javascript;base64," + platform::toBase64(scriptOf(game, players)), game, plate, players);
}

std::string zipOf(const bundle::Bundle& game, const fs::path& plate, const fs::path& players) {
    return zipped({{"index.html", pageWith(scriptName, game, plate, players)},
                   {scriptName, scriptOf(game, players)},
                   {"notices.txt", noticesOf(Target::Zip, players)}});
}

std::string linuxProgramOf(Target target, const bundle::Bundle& game, const fs::path& players) {
    const std::string program = readPlayer(players, systemOf(target));
    return program + noticesOf(target, players) + bundle::pack(game);
}

std::string windowsProgramOf(const bundle::Bundle& game, const fs::path& players) {
    // The player's icon is a bitmap of a byte a pixel, bottom row first, after this header and our palette.
    constexpr std::string_view iconHeader{"\x28\0\0\0\x80\0\0\0\0\1\0\0\1\0\x08\0", 16};
    constexpr size_t bytesBeforePixels = 40 + 256 * 4;
    constexpr int side = cart::layout::side;
    std::string program = readPlayer(players, windowsPlayer);
    const size_t icon = program.rfind(iconHeader);
    if (icon == std::string::npos || icon + bytesBeforePixels + game.icon.size() > program.size())
        throw Error(Message::tr("%1: this player is damaged").arg((players / windowsPlayer).string()));
    for (int row = 0; row < side; ++row)
        std::copy_n(&game.icon[row * side], side, &program[icon + bytesBeforePixels + (side - 1 - row) * side]);
    return program + noticesOf(Target::Windows, players) + bundle::pack(game);
}

} // namespace ship
