#pragma once

#include "cart/model/message.h"
#include "vm/runtime/game.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vm {

constexpr int ticksPerSecond = 60;

/// In the data folder, the file of cartdata() is its id between these.
constexpr std::string_view saveFolder = "cdata/", saveEnding = ".p8d.txt";

struct CivilTime {
    int year = 2000, month = 1, day = 1, hour = 0, minute = 0, second = 0;

    bool operator==(const CivilTime&) const = default;
};

/// The console's only way to the world. It is called on the thread that runs the console. All text is UTF-8. Names
/// come from the cart, which is untrusted: a host must not let them lead out of its folders.
class Host {
public:
    virtual ~Host() = default;

    /// Output of printh() and serial(), line ends included.
    virtual void print(std::string_view text) = 0;
    /// Something that the user should know, but that does not stop the cart.
    virtual void warn(const cart::Message& message) = 0;
    virtual void setClipboard(std::string_view text) = 0;
    /// From extcmd("label").
    virtual void setLabel(const cart::Picture& picture) = 0;
    /// From extcmd("set_title").
    virtual void setTitle(std::string_view title) = 0;
    virtual CivilTime now(bool local) = 0;
    /// The host name of the web page that the game is in, if it is in one.
    virtual std::optional<std::string> siteName() { return std::nullopt; }

    /// A cart beside the first one, or one that storeCart() made. `name` is as for cart::cartMeant().
    virtual std::optional<Game> loadCart(const std::string& name) = 0;
    /// Keeps what cstore() wrote, so that loadCart() gives it from now on.
    virtual void storeCart(const std::string& name, const cart::Data& data) = 0;
    /// What printh() writes to a file.
    virtual void printTo(const std::string& name, std::string_view text, bool append) { writeData(name, text, append); }
    /// Whether those two change the author's own files.
    virtual bool isTrusting() const { return false; }
    /// Carts, and folders with a "/" after them, in a folder beside the first cart.
    virtual std::vector<std::string> listCarts(const std::string& folder) = 0;

    /// The bytes of a PNG of one picture, or of a GIF. Empty if this host keeps no pictures.
    virtual std::optional<std::string> encodeCapture(std::span<const cart::Picture> pictures, int scale,
                                                     bool isVideo) = 0;

    /// Files in the data folder.
    virtual std::optional<std::string> readData(const std::string& name) = 0;
    virtual void writeData(const std::string& name, std::string_view bytes, bool append) = 0;
};

} // namespace vm
