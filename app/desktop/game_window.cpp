#include "game_window.h"

#include "cart/model/error.h"

#include <algorithm>
#include <cmath>

namespace desktop {
namespace {

using cart::layout::side;

constexpr int firstScale = 4;
constexpr int rowBytes = side * sizeof(uint32_t);
constexpr uint64_t tickLength = SDL_NS_PER_SECOND / vm::ticksPerSecond;
/// A machine that falls further behind plays slowly rather than in bursts.
constexpr int mostTicksAtOnce = 4;
/// What should wait for the sound device as a tick is added: 40 ms.
constexpr int wantedSamples = audio::sampleRate / 25;
constexpr size_t largestDroppedFile = 16 << 20;

int seedOfThisRun() {
    return static_cast<int>(SDL_GetPerformanceCounter() % INT16_MAX);
}

} // namespace

GameWindow::GameWindow(bundle::Bundle game)
    : m_host(std::move(game)),
      m_window(SDL_CreateWindow(m_host.bundle().title.c_str(), firstScale * side, firstScale * side,
                                SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY),
               SDL_DestroyWindow),
      m_renderer(m_window ? SDL_CreateRenderer(m_window.get(), nullptr) : nullptr),
      m_sound(nullptr, SDL_DestroyAudioStream), m_game(m_host, seedOfThisRun()) {
    if (!m_renderer)
        throw cart::Error(cart::Message::tr("cannot open a window: %1").arg(SDL_GetError()));
    m_screen = SDL_CreateTexture(m_renderer, SDL_PIXELFORMAT_ABGR8888, SDL_TEXTUREACCESS_STREAMING, side, side);
    SDL_SetTextureScaleMode(m_screen, SDL_SCALEMODE_NEAREST);
    SDL_SetRenderVSync(m_renderer, 1);
    SDL_SetWindowMinimumSize(m_window.get(), side, side);
    SDL_StartTextInput(m_window.get());

    bundle::ExportedGame::Pixels pixels = bundle::pixelsOf(m_host.bundle().icon);
    SDL_Surface* const icon = SDL_CreateSurfaceFrom(side, side, SDL_PIXELFORMAT_ABGR8888, pixels.data(), rowBytes);
    SDL_SetWindowIcon(m_window.get(), icon);
    SDL_DestroySurface(icon);

    const SDL_AudioSpec format{SDL_AUDIO_S16, 1, audio::sampleRate};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO))
        m_sound.reset(SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, nullptr, nullptr));
    if (m_sound)
        SDL_ResumeAudioStreamDevice(m_sound.get());
}

void GameWindow::play() {
    uint64_t due = SDL_GetTicksNS();
    while (!m_isClosed && !m_game.hasShutDown()) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            handle(event);
        const uint64_t now = SDL_GetTicksNS();
        if (now < due) {
            SDL_DelayNS(due - now);
            continue;
        }
        for (int ticks = 0; ticks < mostTicksAtOnce && due <= now; ++ticks, due += tickLength)
            tick();
        due = std::max(due, now);
        draw();
    }
}

void GameWindow::handle(const SDL_Event& event) {
    console::Mouse& mouse = m_game.input().mouse;
    switch (event.type) {
    case SDL_EVENT_QUIT: m_isClosed = true; break;
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP: handleKey(event.key); break;
    case SDL_EVENT_TEXT_INPUT: m_game.type(event.text.text); break;
    case SDL_EVENT_MOUSE_WHEEL: mouse.wheel += static_cast<int>(event.wheel.y); break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP: {
        const int button = event.button.button == SDL_BUTTON_LEFT ? 1 : event.button.button == SDL_BUTTON_RIGHT ? 2 : 4;
        m_game.setMouseButton(button, event.button.down);
        break;
    }
    case SDL_EVENT_MOUSE_MOTION: {
        const SDL_FRect place = screenPlace();
        const float density = SDL_GetWindowPixelDensity(m_window.get());
        mouse.x = static_cast<int>(std::floor((event.motion.x * density - place.x) * side / place.w));
        mouse.y = static_cast<int>(std::floor((event.motion.y * density - place.y) * side / place.h));
        if (SDL_GetWindowRelativeMouseMode(m_window.get())) {
            mouse.movedX += static_cast<int>(event.motion.xrel);
            mouse.movedY += static_cast<int>(event.motion.yrel);
        }
        break;
    }
    case SDL_EVENT_DROP_FILE:
        if (SDL_PathInfo file; SDL_GetPathInfo(event.drop.data, &file) && file.type == SDL_PATHTYPE_FILE &&
                               file.size <= largestDroppedFile)
            m_game.input().droppedFile = contentOf(event.drop.data);
        break;
    case SDL_EVENT_GAMEPAD_ADDED: m_pads.plug(event.gdevice.which); break;
    case SDL_EVENT_GAMEPAD_REMOVED: m_pads.unplug(event.gdevice.which); break;
    default: break;
    }
}

void GameWindow::handleKey(const SDL_KeyboardEvent& key) {
    // Windows reports AltGr as Ctrl with Alt.
    const bool isCommand = key.down && key.mod & SDL_KMOD_CTRL && !(key.mod & (SDL_KMOD_ALT | SDL_KMOD_MODE));
    const bool isForCart = m_game.machine().readsKeyboard();
    if (key.down && (key.key == SDLK_F11 || (key.key == SDLK_RETURN && key.mod & SDL_KMOD_ALT))) {
        if (!key.repeat)
            SDL_SetWindowFullscreen(m_window.get(), !(SDL_GetWindowFlags(m_window.get()) & SDL_WINDOW_FULLSCREEN));
    } else if (key.down && key.key == SDLK_ESCAPE && (!isForCart || m_game.machine().wantsPointerLock())) {
        if (!key.repeat)
            m_game.setPaused(!m_game.isPaused());
    } else if (isCommand && key.key == SDLK_Q) {
        m_isClosed = true;
    } else if (isCommand && key.key == SDLK_R) {
        m_game.restart();
    } else if (isCommand && key.key == SDLK_M) {
        m_isMuted = !m_isMuted;
    } else if (isCommand && key.key >= SDLK_A && key.key <= SDLK_Z) {
        if (key.key == SDLK_V) {
            const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
            m_game.input().pasted = text.get();
        }
        m_game.typeWithCtrl(static_cast<int>(key.key - SDLK_A));
        if (isForCart || key.key != SDLK_V)
            m_game.setKey(key.scancode, true);
    } else if (key.scancode <= UINT8_MAX) {
        m_game.setKey(key.scancode, key.down);
    }
}

void GameWindow::tick() {
    m_game.input().buttons = m_pads.buttons();
    m_game.tick();
    playSound();
    if (const std::optional<std::string> title = m_host.takeTitle())
        SDL_SetWindowTitle(m_window.get(), title->c_str());
}

void GameWindow::playSound() {
    if (!m_sound)
        return;
    const int waiting = SDL_GetAudioStreamQueued(m_sound.get()) / static_cast<int>(sizeof(int16_t));
    if (waiting > 4 * wantedSamples)
        SDL_ClearAudioStream(m_sound.get());
    if (waiting == 0) {
        const std::array<int16_t, wantedSamples> silence{};
        SDL_PutAudioStreamData(m_sound.get(), silence.data(), sizeof silence);
    }
    // The device's clock is not ours, so the sound is stretched by up to half a percent to keep step.
    const float excess = static_cast<float>(waiting - wantedSamples) / wantedSamples;
    SDL_SetAudioStreamFrequencyRatio(m_sound.get(), 1 + std::clamp(excess, -1.F, 1.F) / 200);
    SDL_SetAudioStreamGain(m_sound.get(), m_isMuted ? 0 : 1);
    const std::span<const int16_t> samples = m_game.machine().sound();
    SDL_PutAudioStreamData(m_sound.get(), samples.data(), static_cast<int>(samples.size_bytes()));
}

SDL_FRect GameWindow::screenPlace() const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSizeInPixels(m_window.get(), &width, &height);
    const int size = std::max(1, std::min(width, height) / side) * side;
    const SDL_Rect place{(width - size) / 2, (height - size) / 2, size, size};
    SDL_FRect exact;
    SDL_RectToFRect(&place, &exact);
    return exact;
}

void GameWindow::draw() {
    const bool isLocked = m_game.machine().wantsPointerLock() && !m_game.isPaused();
    if (SDL_GetWindowRelativeMouseMode(m_window.get()) != isLocked)
        SDL_SetWindowRelativeMouseMode(m_window.get(), isLocked);
    // A cart that reads the mouse draws its own pointer.
    (m_game.machine().usesDevkit() ? SDL_HideCursor : SDL_ShowCursor)();

    const SDL_FRect place = screenPlace();
    SDL_UpdateTexture(m_screen, nullptr, m_game.pixels().data(), rowBytes);
    SDL_RenderClear(m_renderer);
    SDL_RenderTexture(m_renderer, m_screen, nullptr, &place);
    SDL_RenderPresent(m_renderer);
}

} // namespace desktop
