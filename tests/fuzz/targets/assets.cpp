#include "assets/building/asset_include.h"
#include "assets/building/sheet_links.h"
#include "assets/sources/aseprite.h"
#include "cart/files/cart_file.h"
#include "cart/pictures/picture_text.h"
#include "fuzz/targets/targets.h"
#include "lang/analysis/analysis.h"
#include "support/aseprite_writer.h"

namespace fuzz {
namespace {

void readNotesOfAssets(std::string_view bytes) {
    cart::Cart cart = cart::decode(bytes, "a.p8");
    assets::takeStoredData(cart);
    assets::clearEditedStoredData(cart, "bytes");
    const project::AssetList list = project::AssetList::of(cart.notes);
    for (const project::Asset& asset : list.assets)
        require(project::AssetList::of({{asset.key(), asset.note()}}).assets == std::vector{asset});
    const assets::Artwork art{{9, 9, std::vector<cart::Rgba>(81)}};
    for (const project::SheetLink& link : list.links) {
        if (!assets::wouldReplaceWork(cart.data, link, art))
            assets::takeLinked(cart, link, art);
    }
}

/// Whatever is taken gives code that parses.
void readAsset(std::string_view bytes) {
    using project::AssetKind;
    if (bytes.starts_with("pico-8"))
        return readNotesOfAssets(bytes);
    const bool isPicture = assets::isAseprite(bytes) || cart::isPictureText(bytes);
    const project::Asset asset{"a", isPicture ? AssetKind::Picture : AssetKind::Table, "a.file",
                               project::Packing::Quick};
    if (assets::isAseprite(bytes)) {
        const assets::AsepriteFile file = assets::readAseprite(bytes, asset.path);
        if (file.width * file.height > 1 << 16)
            return; // it would only take long
    }
    const assets::AssetContent content = assets::contentOf(asset, std::string(bytes));
    if (!isPicture) {
        const std::string written = assets::CsvTable::read(*content, asset.path).csv.write();
        require(written == *content);
    }
    const auto prepared = std::make_shared<const assets::PreparedAsset>(assets::PreparedAsset::of(asset, content));
    require(lang::Analysis(lang::Source("a.p8", assets::includeFor({prepared}, {}).code)).isWhole());
}

} // namespace

Target assetsTarget() {
    using namespace std::string_literals;
    support::AsepriteWriter indexed(4, 1, 8);
    indexed.palette({0, 0xff004d}).tileset(2, 2, "\0\0\1\1"s).layer({.type = 1}).layer({.level = 1}).layer({.type = 2});
    indexed.tag("walk", 0, 1, 2).cel(1, "\1\0\1\0"s).tileCel(2, {1, 0x80000001}).frame().linkedCel(1, 0);
    const std::string cartWithList =
        "pico-8 cartridge\nversion 43\n__meta:cartwright__\nasset.a table;quick;memory;hp:number,s:sprite;a%20b.csv\n"
        "link.0 8;8;16;16;1;0;0;0;1,2,3;5;6;a.ase\nstored 8192 200 0 1 12868 68 16 2\n";
    return {readAsset,
            {indexed.bytes(), support::AsepriteWriter(1, 1, 32).layer({}).cel(0, "rgba").bytes(),
             "[picture]\n0123\n89ab\n", "Foes,,\nname,hp,say\nbat,1.5,\"hi, \"\"you\"\"\"\n\n007,,'=1\nrat,2,x\n",
             "sep=;\na;b\n1,5;x\n2;y\n", cartWithList}};
}

} // namespace fuzz
