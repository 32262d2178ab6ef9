#include "cart/model/error.h"
#include "game_window.h"

#include <SDL3/SDL_main.h>

#include <cstdio>

namespace {

void play() {
    using cart::Message;
    std::optional<bundle::Bundle> game = desktop::ownBundle();
    if (!game)
        throw cart::Error(Message::tr("This program holds no game, or it was cut short."));
    SDL_SetAppMetadata(game->title.c_str(), nullptr, nullptr);
    if (!SDL_Init(SDL_INIT_VIDEO))
        throw cart::Error(Message::tr("cannot open a window: %1").arg(SDL_GetError()));
    SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    std::make_unique<desktop::GameWindow>(std::move(*game))->play();
}

} // namespace

int main(int, char**) {
    int status = 0;
    try {
        play();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "", error.what(), nullptr);
        status = 1;
    }
    SDL_Quit();
    return status;
}
