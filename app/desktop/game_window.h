#pragma once

#include "bundle/exported_game.h"
#include "desktop_host.h"
#include "pads/pad_set.h"

#include <SDL3/SDL.h>

namespace desktop {

/// The game in a window, with its sound and input. SDL is running for as long as it lives.
class GameWindow {
public:
    /// Throws cart::Error if there can be no window. Without a sound device the game is silent.
    explicit GameWindow(bundle::Bundle game);

    /// Until the window is closed, or the cart shuts down.
    void play();

private:
    void handle(const SDL_Event& event);
    void handleKey(const SDL_KeyboardEvent& key);
    void tick();
    void playSound();
    void draw();
    /// Where the screen lies in the window, in its pixels: as large as fits with every pixel the same size.
    SDL_FRect screenPlace() const;

    DesktopHost m_host;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> m_window;
    /// The window owns these two.
    SDL_Renderer* m_renderer = nullptr;
    SDL_Texture* m_screen = nullptr;
    std::unique_ptr<SDL_AudioStream, decltype(&SDL_DestroyAudioStream)> m_sound;
    pads::PadSet m_pads;
    bundle::ExportedGame m_game;
    bool m_isMuted = false;
    bool m_isClosed = false;
};

} // namespace desktop
