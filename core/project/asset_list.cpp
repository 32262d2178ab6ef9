#include "project/asset_list.h"

#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/format.h"
#include "cart/model/lines.h"
#include "cart/model/note_text.h"
#include "cart/model/p8scii.h"
#include "lang/builtins/builtins.h"
#include "lang/syntax/token_rules.h"
#include "platform/paths.h"
#include "project/folders.h"
#include "project/includes.h"
#include "project/named_carts.h"
#include "tiled/references.h"
#include "tiled/world_file.h"

#include <algorithm>
#include <charconv>

namespace project {
namespace {

using cart::Message;

// In the order of their enums.
constexpr std::array<std::string_view, 4> kindWords{"picture", "sound", "table", "world"};
constexpr std::array<std::string_view, 3> packingWords{"small", "quick", "none"};
constexpr std::array<std::string_view, 2> storeWords{"string", "memory"};
constexpr std::array<std::string_view, 5> typeWords{"number", "text", "sprite", "colour", "sound"};
constexpr std::array<std::string_view, 2> useWords{"main", "off"};
/// The generated include's own.
constexpr std::array<std::string_view, 6> takenNames{"fill_table",   "unpack_small", "unpack_tiles",
                                                     "unpack_quick", "unpack_table", "cart_bytes"};
constexpr size_t longestAssetName = 32;

/// Takes the fields of a note from its start.
class NoteReader {
public:
    explicit NoteReader(std::string text) : m_text(std::move(text)) {}

    bool isValid() const { return m_isValid; }
    std::string rest() const { return m_text.substr(m_at); }
    bool isAtEnd() const { return m_at == m_text.size(); }
    std::string field(char separator = ';') {
        const size_t start = m_at;
        const size_t end = std::min(m_text.find(separator, start), m_text.size());
        m_at = std::min(end + 1, m_text.size());
        return m_text.substr(start, end - start);
    }
    int word(std::span<const std::string_view> words, char separator = ';') {
        const auto found = std::ranges::find(words, field(separator));
        m_isValid &= found != words.end();
        return found == words.end() ? 0 : static_cast<int>(found - words.begin());
    }
    uint32_t number(uint32_t least, uint32_t most, char separator = ';') {
        const std::string text = field(separator);
        uint32_t value = 0;
        m_isValid &= std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc() &&
                     value >= least && value <= most;
        return value;
    }

private:
    std::string m_text;
    size_t m_at = 0;
    bool m_isValid = true;
};

std::optional<Asset> assetOf(const std::string& name, const std::string& note) {
    NoteReader reader(cart::fromNoteText(note));
    Asset asset{name, static_cast<AssetKind>(reader.word(kindWords)), {}};
    asset.packing = static_cast<Packing>(reader.word(packingWords));
    asset.isInMemory = reader.word(storeWords) == 1;
    NoteReader columns(reader.field());
    while (!columns.isAtEnd()) {
        const std::string field = columns.field(':');
        if (asset.kind == AssetKind::World)
            asset.layers[field] = static_cast<LayerUse>(columns.word(useWords, ','));
        else
            asset.columns[field] = static_cast<ColumnType>(columns.word(typeWords, ','));
    }
    asset.path = reader.rest();
    const bool isValid = reader.isValid() && columns.isValid() && !asset.path.empty() && !refusalOfAssetName(name);
    return isValid ? std::optional(asset) : std::nullopt;
}

std::optional<SheetLink> linkOf(const std::string& number, const std::string& note) {
    constexpr int side = cart::layout::side;
    NoteReader reader(number + ';' + cart::fromNoteText(note));
    const auto next = [&reader](int least, int most) { return static_cast<int>(reader.number(least, most)); };
    SheetLink link{next(0, mostAssets - 1), {}};
    cart::Fitting& fitting = link.fitting;
    fitting.left = next(0, side - 1);
    fitting.top = next(0, side - 1);
    link.width = next(0, side - fitting.left);
    link.height = next(0, side - fitting.top);
    fitting.shrink = next(1, cart::maxImageSide / side);
    fitting.dithering = static_cast<cart::Dithering>(next(0, 2));
    fitting.keepsBeneath = next(0, 1) == 1;
    fitting.clear = next(0, 15);
    NoteReader colours(reader.field());
    for (size_t index = 0; index < fitting.colours.size() && !colours.isAtEnd(); ++index)
        fitting.colours[index] = colours.number(0, 0xffffff, ',');
    link.fileSum = reader.number(0, UINT32_MAX);
    link.sheetSum = reader.number(0, UINT32_MAX);
    link.path = reader.rest();
    const bool isValid = reader.isValid() && colours.isValid() && !link.path.empty();
    return isValid && number == std::to_string(link.number) ? std::optional(link) : std::nullopt;
}

} // namespace

std::string Asset::note() const {
    std::string types;
    for (const auto& [field, type] : columns)
        types.append(types.empty() ? "" : ",").append(field).append(":").append(typeWords[static_cast<size_t>(type)]);
    for (const auto& [layer, use] : layers)
        types.append(types.empty() ? "" : ",").append(layer).append(":").append(useWords[static_cast<size_t>(use)]);
    std::string text;
    for (const std::string_view field :
         {kindWords[static_cast<size_t>(kind)], packingWords[static_cast<size_t>(packing)],
          storeWords[isInMemory ? 1 : 0], std::string_view(types)})
        text.append(field) += ';';
    return cart::toNoteText(text + path);
}

std::string SheetLink::note() const {
    std::string text;
    for (const int value : {fitting.left, fitting.top, width, height, fitting.shrink,
                            static_cast<int>(fitting.dithering), fitting.keepsBeneath ? 1 : 0, int{fitting.clear}})
        text += std::to_string(value) + ';';
    for (size_t index = 0; index < fitting.colours.size() && fitting.colours != cart::standardColours(); ++index)
        text += (index > 0 ? "," : "") + std::to_string(fitting.colours[index]);
    return cart::toNoteText(text + ';' + std::to_string(fileSum) + ';' + std::to_string(sheetSum) + ';' + path);
}

AssetList AssetList::of(const cart::Notes& notes) {
    AssetList list;
    for (const auto& [key, note] : notes) {
        const std::string name = key.substr(key.find('.') + 1);
        const bool isAsset = key.starts_with("asset.");
        if (!isAsset && !key.starts_with("link."))
            continue;
        if (isAsset && list.assets.size() == mostAssets) {
            list.problems.push_back(Message::tr("%1: a cart has at most %2 assets").arg(name).arg(mostAssets));
        } else if (const std::optional<Asset> asset = isAsset ? assetOf(name, note) : std::nullopt) {
            list.assets.push_back(*asset);
        } else if (const std::optional<SheetLink> link = isAsset ? std::nullopt : linkOf(name, note)) {
            list.links.push_back(*link);
        } else {
            list.problems.push_back(
                Message::tr("the cart's line about %1 is damaged, or was written by a newer Cartwright").arg(key));
        }
    }
    return list;
}

const Asset* AssetList::find(std::string_view name) const {
    const auto found = std::ranges::find(assets, name, &Asset::name);
    return found == assets.end() ? nullptr : &*found;
}

const Asset* AssetList::withKey(std::string_view key) const {
    const auto found = std::ranges::find(assets, key, &Asset::key);
    return found == assets.end() ? nullptr : &*found;
}

std::vector<std::string> AssetList::paths() const {
    std::vector<std::string> all;
    std::ranges::transform(assets, std::back_inserter(all), &Asset::path);
    std::ranges::transform(links, std::back_inserter(all), &SheetLink::path);
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

std::optional<Message> refusalOfAssetName(std::string_view name) {
    const bool isPlain = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
    if (!isPlain || !lang::isName(name) || name.size() > longestAssetName)
        return Message::tr("A name has up to %1 small letters, digits and _, with no digit first, and is no keyword.")
            .arg(longestAssetName);
    if (lang::findBuiltin(name) || std::ranges::count(takenNames, name) > 0)
        return Message::tr("'%1' is the name of a built-in.").arg(name);
    return std::nullopt;
}

std::string luaNameFor(std::string_view text) {
    std::string name;
    for (const char letter : cart::toP8scii(cart::lowerCase(text))) {
        if (lang::isName(std::string{'_', letter}))
            name += letter;
        else if (!name.empty() && !name.ends_with('_'))
            name += '_';
    }
    if (name.ends_with('_') && !cart::trimmed(text).ends_with('_'))
        name.pop_back();
    if (!name.empty() && !lang::isName(name))
        name = lang::isName(name + '_') ? name + '_' : '_' + name;
    return name;
}

std::string assetIncludeOf(std::string_view code) {
    for (const lang::IncludeLine& line : lang::includeLines(code)) {
        const std::string_view name = line.nameIn(code);
        if (cart::isAssetInclude(name))
            return std::string(name);
    }
    return {};
}

std::filesystem::path assetIncludePath(cart::FileFinder& finder, const std::filesystem::path& folder,
                                       std::string_view code) {
    const std::string name = assetIncludeOf(code);
    const std::filesystem::path file = name.empty() || folder.empty() ? "" : within(finder, folder, name);
    return !file.empty() && staysInFolder(platform::realPath(folder), platform::realPath(file)) ? file : "";
}

std::string assetIncludeNameFor(const std::filesystem::path& cart) {
    std::string stem = cart.stem().string();
    const auto isUnsafe = [](char letter) { return !lang::isName(std::string{'_', letter}) && letter != '-'; };
    std::ranges::replace_if(stem, isUnsafe, '_');
    return stem.append(cart::assetIncludeEnding);
}

bool includesAssetsOfAnother(const std::filesystem::path& cart, std::string_view code) {
    const std::string name = assetIncludeOf(code);
    return name != assetIncludeNameFor(cart) &&
           std::ranges::any_of(cartsIn(cart.parent_path()), [&](const std::string& other) {
               return assetIncludeNameFor(other) == name &&
                      std::ranges::count(sourceOf(cart.parent_path() / other).includes(), name) > 0;
           });
}

bool isAsepriteName(const std::filesystem::path& path) {
    const std::string ending = cart::lowerCase(path.extension().string());
    return ending == ".aseprite" || ending == ".ase";
}

std::optional<AssetKind> kindOfAssetFile(const std::filesystem::path& path) {
    const std::string ending = cart::lowerCase(path.extension().string());
    if (cart::isCartName(path))
        return AssetKind::Sound;
    if (ending == ".csv" || ending == ".tsv")
        return AssetKind::Table;
    if (ending == ".world")
        return AssetKind::World;
    return ending == ".png" || isAsepriteName(path) ? std::optional(AssetKind::Picture) : std::nullopt;
}

std::filesystem::path assetPath(cart::FileFinder& finder, const std::filesystem::path& folder,
                                const std::string& path) {
    // A picture holds no secrets to read into a string, and so may lie anywhere.
    const bool mayLieAnywhere =
        kindOfAssetFile(path) == AssetKind::Picture && (!folder.empty() || std::filesystem::path(path).is_absolute());
    return mayLieAnywhere ? finder.find(folder, path) : includePath(finder, folder, path);
}

std::vector<std::filesystem::path> assetFiles(const std::filesystem::path& folder, const cart::Notes& notes) {
    std::vector<std::filesystem::path> files;
    cart::FileFinder finder;
    for (const Asset& asset : AssetList::of(notes).assets) {
        try {
            files.push_back(assetPath(finder, folder, asset.path));
            if (asset.kind != AssetKind::World)
                continue;
            for (const auto& map : tiled::WorldFile::read(cart::readText(files.back()), asset.path).maps)
                files.push_back(finder.find(folder, tiled::pathFrom(asset.path, map.path)));
        } catch (const cart::Error&) {
            continue; // building says why
        }
    }
    return files;
}

std::string listedPathOf(const std::filesystem::path& folder, const std::filesystem::path& file) {
    const std::filesystem::path way = folder.empty() ? "" : platform::normalPath(file).lexically_relative(folder);
    return (way.empty() ? file : way).generic_string();
}

cart::Notes notesAfterMove(cart::Notes notes, const std::filesystem::path& cart, const std::filesystem::path& from,
                           const std::filesystem::path& to) {
    cart::FileFinder finder;
    const std::filesystem::path folder = (cart == from ? to : cart).parent_path();
    const auto follow = [&](auto entry) {
        try {
            const std::filesystem::path file = platform::normalPath(finder.find(cart.parent_path(), entry.path));
            if (file != from && folder == cart.parent_path())
                return;
            entry.path = listedPathOf(folder, file == from ? to : file);
            notes[entry.key()] = entry.note();
        } catch (const cart::Error&) {
            return; // it leads to no file, before or after
        }
    };
    const AssetList list = AssetList::of(notes);
    std::ranges::for_each(list.assets, follow);
    std::ranges::for_each(list.links, follow);
    return notes;
}

} // namespace project
