#include "assets/building/asset_include.h"
#include "assets/building/build_problems.h"
#include "assets/building/map_include.h"
#include "cart/files/files.h"
#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "commands.h"
#include "lang/syntax/measure.h"
#include "project/output_guard.h"
#include "report.h"
#include "tiled/references.h"

#include <algorithm>
#include <iostream>

namespace cli {
namespace {

using cart::Error;
using cart::Message;

struct PackedInclude {
    std::string code;
    /// Of its data.
    int bytes = 0;
};

assets::SharedText textAt(const std::string& path) {
    return std::make_shared<const std::string>(cart::readText(path));
}

PackedInclude packMaps(std::span<const std::string> files, const PackOptions& options) {
    if (options.packing == project::Packing::None)
        throw Error(Message::tr("--packing: maps are packed small or quick"));
    std::vector<assets::Level> maps;
    for (const std::string& file : files)
        maps.push_back(assets::Level::read(std::filesystem::path(file).generic_string(), textAt));
    const assets::MapInclude include = assets::MapInclude::of(options.name, maps, options.layers, options.packing);
    for (const Message& remark : include.remarks)
        say(remark.text());
    return {include.code, include.bytes};
}

assets::PreparedAsset prepare(const project::Asset& asset, const std::filesystem::path& file) {
    if (asset.kind != project::AssetKind::World)
        return assets::PreparedAsset::of(asset, assets::contentOf(asset, cart::readFile(file)), 1);
    return assets::PreparedAsset::of(
        asset, std::make_shared<const assets::World>(assets::World::read(file.generic_string(), textAt)), nullptr);
}

PackedInclude packAssets(std::span<const std::string> files, const PackOptions& options) {
    std::vector<assets::SharedAsset> all;
    for (const std::filesystem::path file : files) {
        project::Asset asset{options.name, project::kindOfAssetFile(file).value_or(project::AssetKind::Picture),
                             file.filename().string(), options.packing};
        if (!project::kindOfAssetFile(file) || (asset.kind != project::AssetKind::Picture && files.size() > 1))
            throw Error(Message::tr("%1: pack takes PNG and Aseprite files, or .tmx files; or one .world, one CSV "
                                    "file, or one cart for its sound")
                            .arg(file.string()));
        if (all.size() == project::mostAssets)
            throw Error(Message::tr("%1: a cart has at most %2 assets").arg(file.string()).arg(project::mostAssets));
        for (const std::string& column : options.textColumns)
            asset.columns[project::luaNameFor(column)] = project::ColumnType::Text;
        all.push_back(std::make_shared<const assets::PreparedAsset>(prepare(asset, file)));
        for (const auto& [column, type] : asset.columns) {
            if (std::ranges::count(all.back()->table.fields, column, &assets::TableValues::Field::name) == 0)
                throw Error(Message::tr("%1: there is no column '%2'").arg(file.string()).arg(column));
        }
        for (const Message& remark : all.back()->remarks)
            say(remark.text());
    }
    std::set<std::string> helpers;
    for (const std::string_view ending : assets::PackedWorld::helperEndings)
        helpers.insert(options.name + std::string(ending));
    const assets::AssetInclude include = assets::includeFor(all, {}, helpers);
    int bytes = 0;
    for (const assets::AssetShare& share : include.shares)
        bytes += share.bytesInCode;
    return {all.size() == 1 ? include.code : assets::includeForAll(options.name, all), bytes};
}

} // namespace

Exit pack(const PackOptions& options) {
    if (const std::optional<Message> refusal = project::refusalOfAssetName(options.name))
        throw Error(Message::verbatim("--name: " + refusal->text()));
    const std::filesystem::path out = options.files.back();
    if (cart::lowerCase(out.extension().string()) != ".lua")
        throw Error(
            Message::tr("%1: the last file is the include to write, and its name ends in .lua").arg(out.string()));

    project::OutputGuard guard({}, {});
    const std::span sources = std::span(options.files).first(options.files.size() - 1);
    std::ranges::for_each(sources, [&](const std::string& file) { guard.protect(file); });
    const bool areMaps = std::ranges::all_of(sources, tiled::isMapName);
    if (!areMaps && !options.layers.empty())
        throw Error(Message::tr("--layers is for .tmx files"));
    const auto [code, bytes] = areMaps ? packMaps(sources, options) : packAssets(sources, options);
    const std::string before = std::filesystem::exists(out) ? cart::readText(out) : "";
    if (!options.isForced && !assets::isUntouchedInclude(before)) {
        say(assets::problems::editedInclude(out.string(), before).text());
        sayHowToForce();
        return Exit::CartAtFault;
    }
    guard.write(out, code);

    const lang::CodeSize size = lang::measure(lang::Source(out.string(), code));
    if (const auto excess = areMaps || project::kindOfAssetFile(sources[0]) == project::AssetKind::World
                                ? assets::problems::tooMuchData(size)
                                : std::nullopt)
        warn(out, *excess);
    if (options.asJson)
        std::cout << R"({"bytes": )" << bytes << R"(, "tokens": )" << size.tokens << "}\n";
    else
        std::cout
            << printable(
                   Message::tr("%1: %2 bytes of data, %3 tokens").arg(out.string()).arg(bytes).arg(size.tokens).text())
            << '\n';
    return Exit::Done;
}

} // namespace cli
