#include "support/test_console.h"

#include "cart/model/error.h"
#include "cart/pictures/gif.h"
#include "cart/pictures/png.h"
#include "vm/runtime/runtime.h"

#include <utility>

namespace support {

std::optional<vm::Game> MemoryHost::loadCart(const std::string& name) {
    for (const std::string& candidate : {name, name + ".p8"}) {
        if (const auto found = carts.find(candidate); found != carts.end()) {
            vm::Game game = gameOf(found->second, files);
            game.name = candidate;
            return game;
        }
    }
    return std::nullopt;
}

std::vector<std::string> MemoryHost::listCarts(const std::string& folder) {
    std::vector<std::string> names;
    for (const auto& [name, cart] : carts) {
        if (name.starts_with(folder))
            names.push_back(name);
    }
    return names;
}

std::optional<std::string> MemoryHost::encodeCapture(std::span<const cart::Picture> pictures, int scale, bool isVideo) {
    return isVideo ? cart::encodeGif(pictures, scale) : cart::encodePng(pictures.front(), scale);
}

std::optional<std::string> MemoryHost::readData(const std::string& name) {
    return files.contains(name) ? std::optional(files[name]) : std::nullopt;
}

void MemoryHost::writeData(const std::string& name, std::string_view bytes, bool append) {
    if (!append)
        files[name].clear();
    files[name] += bytes;
}

vm::Game gameOf(const cart::Cart& cart, const std::map<std::string, std::string>& files) {
    const auto read = [&](const std::string& name) {
        if (!files.contains(name))
            throw cart::Error(cart::Message::verbatim("no such file"));
        return lang::IncludedCode{name, files.at(name)};
    };
    return {"test.p8", cart.data, lang::Source("test.p8", cart.code, read)};
}

cart::Cart cartOf(std::string_view code) {
    cart::Cart cart;
    cart.code = code;
    return cart;
}

TestConsole::TestConsole(const cart::Cart& cart, MemoryHost world)
    : host(std::move(world)), machine(std::make_unique<vm::Machine>(host, gameOf(cart, host.files), 0)) {}

QString TestConsole::run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        machine->tick(input);
        input = {input.buttons, {input.mouse.x, input.mouse.y, input.mouse.buttons}, input.keys, {}, {}, {}, {}};
    }
    QString text = QString::fromStdString(std::exchange(host.printed, {}));
    text.chop(text.endsWith('\n') ? 1 : 0);
    return text.replace('\n', ' ');
}

QString TestConsole::press(int buttons) {
    input.buttons[0] = buttons;
    const QString whileHeld = run(2);
    input.buttons[0] = 0;
    return (whileHeld + ' ' + run(2)).trimmed();
}

TestConsole::TestConsole(const vm::Game& game) : machine(std::make_unique<vm::Machine>(host, game, 0)) {}

std::string TestConsole::bytesAt(int address, int size) const {
    const auto& bytes = machine->runtime().console.memory.bytes;
    return {bytes.begin() + address, bytes.begin() + address + size};
}

QString TestConsole::error() const {
    const std::optional<vm::Fault>& fault = machine->fault();
    if (!fault)
        return {};
    return QString("%1:%2: ").arg(fault->position.line).arg(fault->position.column) +
           QString::fromStdString(fault->message.text());
}

QString outputOf(std::string_view code) {
    TestConsole console(code);
    const QString printed = console.run(10 * vm::ticksPerSecond);
    return printed + (printed.isEmpty() || console.error().isEmpty() ? "" : " ") + console.error();
}

QString valuesOf(std::string_view expressions) {
    return outputOf("local v=pack(" + std::string(expressions) + "\n) for i=1,v.n do printh(v[i]) end");
}

} // namespace support
