#include "desktop_host.h"

#include "platform/paths.h"
#include "platform/system.h"

#include <SDL3/SDL.h>

#include <cstdio>

namespace desktop {
namespace {

using Owned = std::unique_ptr<char, decltype(&SDL_free)>;

/// All exported games share the folder, as PICO-8's share their cartdata.
std::string pathOf(const std::string& key) {
    const Owned folder(SDL_GetPrefPath("Cartwright", "games"), SDL_free);
    return folder ? folder.get() + platform::usableName(key) : std::string();
}

} // namespace

void DesktopHost::print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
}

void DesktopHost::warn(const cart::Message& message) {
    std::fputs((message.text() + '\n').c_str(), stderr);
}

void DesktopHost::setClipboard(std::string_view text) {
    SDL_SetClipboardText(std::string(text).c_str());
}

vm::CivilTime DesktopHost::now(bool local) {
    SDL_Time ticks = 0;
    SDL_DateTime date{};
    SDL_GetCurrentTime(&ticks);
    SDL_TimeToDateTime(ticks, &date, local);
    return {date.year, date.month, date.day, date.hour, date.minute, date.second};
}

std::optional<std::string> DesktopHost::recall(const std::string& key) {
    return contentOf(pathOf(key));
}

void DesktopHost::keep(const std::string& key, std::string_view bytes) {
    const std::string path = pathOf(key);
    const std::string draft = path + ".new";
    if (path.empty() || !SDL_SaveFile(draft.c_str(), bytes.data(), bytes.size()) ||
        !SDL_RenamePath(draft.c_str(), path.c_str()))
        warn(cart::Message::tr("%1: cannot write the file: %2").arg(path).arg(SDL_GetError()));
}

std::optional<std::string> contentOf(const std::string& path) {
    size_t size = 0;
    const Owned bytes(static_cast<char*>(SDL_LoadFile(path.c_str(), &size)), SDL_free);
    return bytes ? std::optional(std::string(bytes.get(), size)) : std::nullopt;
}

std::optional<bundle::Bundle> ownBundle() {
    return bundle::unpack(contentOf(platform::programFile().string()).value_or(""));
}

} // namespace desktop
