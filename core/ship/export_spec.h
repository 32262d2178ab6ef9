#pragma once

#include "project/cart_snapshot.h"

#include <array>
#include <filesystem>
#include <map>

/// Makes a game ready for its players. What cannot be done throws cart::Error, before any file is written.
namespace ship {

enum class Target {
    /// A .p8.png, .p8.rom or .p8, by the output's extension. Beside a .p8.png, the other carts are pictures too.
    Cart,
    /// One HTML file.
    Page,
    /// A page and its script, as itch.io takes them.
    Zip,
    Linux,
    Windows,
    /// Linux on ARM64, as on the Raspberry Pi.
    Pi,
};

/// In that order: as the settings, `--program` and the players' files have them.
constexpr std::array targetNames{"cart", "page", "zip", "linux", "windows", "pi"};

inline std::string nameOf(Target target) {
    return targetNames[static_cast<size_t>(target)];
}

inline bool isProgram(Target target) {
    return target == Target::Linux || target == Target::Windows || target == Target::Pi;
}

enum class Shrink { None, Safe, Fields };

/// Another cart of the project, saved or not.
struct EditedCart {
    project::CartSnapshot snapshot;
    std::optional<cart::Picture> label;
};

/// The cart that a game starts with.
struct StartCart {
    /// Its file's name, or what stands for that if it has none.
    std::string name;
    cart::Cart cart;
    lang::Source source;
    /// Empty for a cart that was not saved yet.
    std::filesystem::path folder;
    /// Where cstore() keeps what it wrote, which ships with the carts.
    std::filesystem::path dataFolder;
    /// They stand in for their files.
    std::vector<EditedCart> others{};
};

struct ExportSpec {
    Target target = Target::Page;
    std::filesystem::path out;
    /// If empty, titleOf() the cart.
    std::string title;
    Shrink shrink = Shrink::Safe;
    /// Each is NAME=VALUE.
    std::vector<std::string> constants;
    /// The other carts to bundle, by their paths from the first one's folder.
    std::vector<std::string> siblings;
    /// If empty, our own.
    std::filesystem::path plate;
    bool writesMap = false;
};

constexpr size_t maxSiblings = 63;

/// The comment on the first line of the code, or else the cart's name without its extension.
std::string titleOf(const StartCart& startCart);

} // namespace ship
