// What the WebAssembly module offers to console.js, and asks of it.
#include "bundle/exported_game.h"

#include <algorithm>
#include <cstdlib>

#ifdef __wasm__
#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) name
#define TO_PAGE(name) __attribute__((export_name(#name))) name
#else
#define FROM_PAGE(name) name
#define TO_PAGE(name) name
#endif

extern "C" {
void FROM_PAGE(pagePrint)(const char* text, size_t size, bool isWarning);
void FROM_PAGE(pageCopy)(const char* text, size_t size);
void FROM_PAGE(pageTitle)(const char* text, size_t size);
/// Returns how many bytes it gave.
int FROM_PAGE(pageSite)(char* bytes, size_t room);
/// Year, month, day, hour, minute and second.
void FROM_PAGE(pageTime)(int* fields, bool isLocal);
/// Returns how many bytes it gave, or -1 if there are none by that key.
int FROM_PAGE(pageRecall)(const char* key, size_t keySize, char* bytes, size_t room);
void FROM_PAGE(pageKeep)(const char* key, size_t keySize, const char* bytes, size_t size);
}

namespace web {

class PageHost final : public bundle::BundleHost {
public:
    using BundleHost::BundleHost;

    void print(std::string_view text) override { pagePrint(text.data(), text.size(), false); }
    void warn(const cart::Message& message) override {
        const std::string text = message.text();
        pagePrint(text.data(), text.size(), true);
    }
    void setClipboard(std::string_view text) override { pageCopy(text.data(), text.size()); }
    void setTitle(std::string_view title) override { pageTitle(title.data(), title.size()); }
    std::optional<std::string> siteName() override {
        std::string name(256, '\0');
        name.resize(pageSite(name.data(), name.size()));
        return name;
    }
    vm::CivilTime now(bool local) override {
        std::array<int, 6> fields{};
        pageTime(fields.data(), local);
        return {fields[0], fields[1], fields[2], fields[3], fields[4], fields[5]};
    }

protected:
    std::optional<std::string> recall(const std::string& key) override {
        std::string bytes(cart::layout::dataSize, '\0');
        const int size = pageRecall(key.data(), key.size(), bytes.data(), bytes.size());
        return size < 0 ? std::nullopt : std::optional(bytes.substr(0, size));
    }
    void keep(const std::string& key, std::string_view bytes) override {
        pageKeep(key.data(), key.size(), bytes.data(), bytes.size());
    }
};

struct Page {
    Page(bundle::Bundle bundle, int seed) : host(std::move(bundle)), game(host, seed) {}

    PageHost host;
    bundle::ExportedGame game;
};

namespace {

/// Frees what reserve() gave.
std::string taken(char* bytes, size_t size) {
    const std::unique_ptr<char, decltype(&std::free)> owner(bytes, std::free);
    return {bytes, size};
}

} // namespace

// NOLINTBEGIN(misc-use-internal-linkage): the page calls these
extern "C" {

/// Room for bytes that are then given to start(), type(), paste() or drop().
void* TO_PAGE(reserve)(size_t size) {
    return std::malloc(size + 1);
}

/// Null if the bundle is damaged.
Page* TO_PAGE(start)(char* bytes, size_t size, int seed) {
    std::optional<bundle::Bundle> bundle = bundle::unpack(taken(bytes, size));
    return bundle ? new Page(std::move(*bundle), seed) : nullptr;
}

void TO_PAGE(setKey)(Page* page, int key, bool isDown) {
    page->game.setKey(key, isDown);
}

void TO_PAGE(releaseKeys)(Page* page) {
    page->game.releaseKeys();
}

void TO_PAGE(setButtons)(Page* page, int player, int buttons) {
    page->game.input().buttons.at(player) = buttons;
}

void TO_PAGE(setMouseButton)(Page* page, int button, bool isDown) {
    page->game.setMouseButton(button, isDown);
}

void TO_PAGE(moveMouse)(Page* page, int x, int y, int movedX, int movedY) {
    console::Mouse& mouse = page->game.input().mouse;
    mouse = {x, y, mouse.buttons, mouse.wheel, mouse.movedX + movedX, mouse.movedY + movedY};
}

void TO_PAGE(turnWheel)(Page* page, int notches) {
    page->game.input().mouse.wheel += notches;
}

void TO_PAGE(type)(Page* page, char* bytes, size_t size) {
    page->game.type(taken(bytes, size));
}

void TO_PAGE(typeWithCtrl)(Page* page, int letter) {
    page->game.typeWithCtrl(letter);
}

void TO_PAGE(paste)(Page* page, char* bytes, size_t size) {
    page->game.input().pasted = taken(bytes, size);
}

void TO_PAGE(drop)(Page* page, char* bytes, size_t size) {
    page->game.input().droppedFile = taken(bytes, size);
}

void TO_PAGE(tick)(Page* page) {
    page->game.tick();
}

void TO_PAGE(restart)(Page* page) {
    page->game.restart();
}

void TO_PAGE(save)(Page* page) {
    page->game.machine().saveNow();
}

void TO_PAGE(setPaused)(Page* page, bool paused) {
    page->game.setPaused(paused);
}

/// 1 paused, 2 reads mouse and keyboard, 4 wants the pointer locked, 8 shut down, 16 has asked about keys.
int TO_PAGE(flags)(Page* page) {
    const vm::Machine& machine = page->game.machine();
    return (page->game.isPaused() ? 1 : 0) | (machine.usesDevkit() ? 2 : 0) | (machine.wantsPointerLock() ? 4 : 0) |
           (page->game.hasShutDown() ? 8 : 0) | (machine.readsKeyboard() ? 16 : 0);
}

const uint32_t* TO_PAGE(pixels)(Page* page) {
    return page->game.pixels().data();
}

uint8_t* TO_PAGE(gpio)(Page* page) {
    return page->game.gpio().data();
}

const int16_t* TO_PAGE(samples)(Page* page) {
    return page->game.machine().sound().data();
}

size_t TO_PAGE(sampleCount)(Page* page) {
    return page->game.machine().sound().size();
}
}
// NOLINTEND(misc-use-internal-linkage)

} // namespace web
