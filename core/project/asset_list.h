#pragma once

#include "cart/files/file_finder.h"
#include "cart/model/cart.h"
#include "cart/model/message.h"
#include "cart/pictures/fitting.h"

#include <vector>

/// Which files a cart is made from, as its notes say. docs/assets.md describes them.
namespace project {

enum class AssetKind { Picture, Sound, Table, World };
enum class Packing { Small, Quick, None };
enum class ColumnType { Number, Text, Sprite, Colour, Sound };
/// The main layer is the one that map() and mget() have once a level is entered.
enum class LayerUse { Main, LeftOut };

/// A file that becomes a function or a table of the cart's generated include.
struct Asset {
    /// A name in Lua.
    std::string name;
    AssetKind kind = AssetKind::Picture;
    /// From the cart's folder.
    std::string path;
    Packing packing = Packing::Small;
    /// Its bytes go into unused cart memory, as far as there is any.
    bool isInMemory = false;
    /// By field. Other columns are numbers or text, by what they hold.
    std::map<std::string, ColumnType> columns{};
    /// Of a world, by their keys. Without a main one, the first is that.
    std::map<std::string, LayerUse> layers{};

    std::string key() const { return "asset." + name; }
    std::string note() const;
    bool operator==(const Asset&) const = default;
};

/// A picture file whose pixels go to a place on the sheet whenever it changes.
struct SheetLink {
    int number = 0;
    std::string path;
    cart::Fitting fitting{};
    /// What it covered when it was last taken, in pixels.
    int width = 0, height = 0;
    /// Checksums of that time: of the file's picture, and of that place on the sheet.
    uint32_t fileSum = 0, sheetSum = 0;

    std::string key() const { return "link." + std::to_string(number); }
    std::string note() const;
};

/// Of assets, and of links.
constexpr size_t mostAssets = 64;

struct AssetList {
    /// By name.
    std::vector<Asset> assets;
    std::vector<SheetLink> links;
    /// About notes that cannot be read.
    std::vector<cart::Message> problems;

    static AssetList of(const cart::Notes& notes);
    const Asset* find(std::string_view name) const;
    const Asset* withKey(std::string_view key) const;
    /// Those of assets and links, each once.
    std::vector<std::string> paths() const;
};

/// Why an asset cannot be called that; or nothing, if it can.
std::optional<cart::Message> refusalOfAssetName(std::string_view name);
/// A name in Lua, made from any UTF-8 text. Empty if that has no letter or digit.
std::string luaNameFor(std::string_view text);

/// As the cart's #include line spells it. Empty if it has none.
std::string assetIncludeOf(std::string_view code);
/// The file of that name. Empty unless it lies in the cart's folder or below.
std::filesystem::path assetIncludePath(cart::FileFinder& finder, const std::filesystem::path& folder,
                                       std::string_view code);
/// What a cart's own is called.
std::string assetIncludeNameFor(const std::filesystem::path& cart);
/// Whether the cart's code includes that of another cart beside it, as a copy of that cart does.
bool includesAssetsOfAnother(const std::filesystem::path& cart, std::string_view code);
/// The file that a path of the list names. Throws cart::Error if it may not be read.
std::filesystem::path assetPath(cart::FileFinder& finder, const std::filesystem::path& folder, const std::string& path);
/// Those of a cart's assets that may be read, with the levels of its worlds.
std::vector<std::filesystem::path> assetFiles(const std::filesystem::path& folder, const cart::Notes& notes);
bool isAsepriteName(const std::filesystem::path& path);
/// What a file of that name would be as an asset. A cart is a bank of sounds.
std::optional<AssetKind> kindOfAssetFile(const std::filesystem::path& path);
/// How the list of a cart in that folder spells a file. The folder is empty for a cart that was never saved.
std::string listedPathOf(const std::filesystem::path& folder, const std::filesystem::path& file);
/// The notes of the cart at that path, for when a source, or the cart itself, has been moved. It goes by the disk as
/// it is before.
cart::Notes notesAfterMove(cart::Notes notes, const std::filesystem::path& cart, const std::filesystem::path& from,
                           const std::filesystem::path& to);

} // namespace project
