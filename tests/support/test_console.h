#pragma once

#include "vm/machine/machine.h"

#include <QString>

#include <map>
#include <memory>

namespace support {

/// A host that keeps everything in memory.
class MemoryHost : public vm::Host {
public:
    void print(std::string_view text) override { printed += text; }
    void warn(const cart::Message& message) override { warnings.push_back(message.text()); }
    void setClipboard(std::string_view text) override { clipboard = text; }
    void setLabel(const cart::Picture& picture) override { label = picture; }
    void setTitle(std::string_view text) override { title = text; }
    vm::CivilTime now(bool local) override { return {2001, 2, 3, local ? 5 : 4, 6, 7}; }
    std::optional<vm::Game> loadCart(const std::string& name) override;
    void storeCart(const std::string& name, const cart::Data& data) override { carts[name].data = data; }
    std::vector<std::string> listCarts(const std::string& folder) override;
    std::optional<std::string> encodeCapture(std::span<const cart::Picture> pictures, int scale, bool isVideo) override;
    std::optional<std::string> readData(const std::string& name) override;
    void writeData(const std::string& name, std::string_view bytes, bool append) override;

    std::string printed;
    std::vector<std::string> warnings;
    std::string clipboard;
    std::optional<cart::Picture> label;
    std::string title;
    std::map<std::string, cart::Cart> carts;
    std::map<std::string, std::string> files;
};

/// Includes are looked up in `files`.
vm::Game gameOf(const cart::Cart& cart, const std::map<std::string, std::string>& files = {});
cart::Cart cartOf(std::string_view code);

/// A machine with a cart of the test's own in it.
class TestConsole {
public:
    explicit TestConsole(std::string_view code, MemoryHost world = {}) : TestConsole(cartOf(code), std::move(world)) {}
    explicit TestConsole(const cart::Cart& cart, MemoryHost world = {});
    explicit TestConsole(const vm::Game& game);

    /// Runs that many ticks with `input`. Returns what was printed meanwhile, with " " for each line end but the last.
    QString run(int ticks);
    /// Holds the first player's buttons for two ticks, and lets go for two.
    QString press(int buttons);
    int pixel(int x, int y) const { return machine->picture()[y * 128 + x]; }
    std::string bytesAt(int address, int size) const;
    /// "LINE:COLUMN: MESSAGE", or empty.
    QString error() const;

    MemoryHost host;
    console::Input input;
    std::unique_ptr<vm::Machine> machine;
};

/// What the code prints within ten seconds, and then its error if it has one.
QString outputOf(std::string_view code);
/// tostr() of each value of a list of expressions, with spaces between them.
QString valuesOf(std::string_view expressions);

} // namespace support
