#include "assets/building/asset_build.h"
#include "assets/worlds/level_import.h"
#include "fuzz/targets/targets.h"
#include "tiled/merge.h"
#include "tiled/references.h"

namespace fuzz {
namespace {

using assets::FileChanges;
using assets::World;
using assets::WorldEditor;

constexpr const char* worldPath = "a.world";

World worldOf(const FileChanges& files) {
    return World::read(worldPath, [&](const std::string& path) {
        if (!files.contains(path))
            throw cart::Error(cart::Message::verbatim("missing"));
        return std::make_shared<const std::string>(files.at(path));
    });
}

FileChanges withChanges(const FileChanges& files, const WorldEditor& editor) {
    FileChanges changed = editor.changes();
    changed.insert(files.begin(), files.end());
    return changed;
}

/// A world with the level a.tmx, and a kind with a field of every type.
FileChanges goodFiles() {
    const World blank = assets::newWorld(worldPath);
    WorldEditor editor(blank);
    assets::EntityKind kind{"bat", 2};
    for (int type = 0; type <= static_cast<int>(assets::FieldType::Level); ++type)
        kind.fields.push_back({'f' + std::to_string(type), static_cast<assets::FieldType>(type), {}, {"a", "b"}});
    editor.setKind({}, kind);
    assets::LevelEditor& level = editor.addLevel("a", {3, 2}, 0, 0);
    level.setTiles("ground", {3, 2, 7});
    const int id = level.addEntities({{0, "bat", {8, 0, 8, 8}}}, editor.kinds())[0];
    size_t field = 0;
    for (const char* value : {"1.5", "true", "a\"b", "b", "1,2", "1,2 3,4", "1", "a.tmx"})
        level.setValue(id, kind.fields[field++], value);
    return editor.changes();
}

void build(const World& world) {
    const project::Asset asset{"world", project::AssetKind::World, worldPath};
    assets::AssetBuild::of({{{asset, nullptr, {}, std::make_shared<const World>(world)}},
                            cart::blankData(),
                            [] { return assets::DataAddresses(); }},
                           {});
}

/// A stroke is read back, and leaves the entities.
void paint(const FileChanges& files, const World& world) {
    const assets::Level* const level = world.levels.empty() ? nullptr : world.levels[0].level.get();
    if (!level || level->layers.empty())
        return;
    assets::LevelLayer layer = level->layers[0];
    layer.tiles.values[0] = 9;
    WorldEditor editor(world);
    editor.level(0).setTiles(layer.key, layer.tiles);
    const std::shared_ptr<const assets::Level> after = worldOf(withChanges(files, editor)).levels[0].level;
    require(after && after->layer(layer.key)->tiles == layer.tiles && after->entities.size() == level->entities.size());
}

/// The first byte says which of the files it stands for, or that it is LDtk's.
void readWorldFile(std::string_view bytes) {
    const std::string text(bytes.substr(bytes.empty() ? 0 : 1));
    FileChanges files = goodFiles();
    if (bytes.starts_with('l')) {
        const World before = worldOf(files);
        WorldEditor editor(before);
        assets::LevelImporter importer(editor, {}, [&](const std::string& path) { return !files.contains(path); });
        assets::importLdtk(importer, text, "a.ldtk", [&](auto&) { return std::make_shared<const std::string>(text); });
        return build(worldOf(withChanges(files, editor)));
    }
    std::string& file = files.at(bytes.starts_with('w')   ? worldPath
                                 : bytes.starts_with('k') ? World::kindsName
                                                          : "a.tmx");
    const std::string good = std::exchange(file, text);
    require(tiled::withPaths(text, [](const std::string& path) { return path; }) == text);
    tiled::mergeFiles(text, good, text + ' ', true);
    if (const std::optional<tiled::MergedFile> merged = tiled::mergeFiles(good, text, good, false))
        require(merged->conflicts.empty());
    tiled::mergeFiles(good, good + ' ', text, false);

    const World world = worldOf(files);
    if (!world.levels.empty() && world.levels[0].failure)
        throw cart::Error(*world.levels[0].failure);
    build(world);
    paint(files, world);
}

} // namespace

Target worldsTarget() {
    const FileChanges files = goodFiles();
    const auto map = [](const std::string& data) {
        return "m<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
               "<tileset firstgid='1' source='a.tsx'/><group visible='0'><layer name='A b' width='2' height='1'>" +
               data +
               "</data></layer></group><!-- &amp; --><objectgroup><object id='1' type='a' x='1' y='2'>"
               "<polyline points='0,0 8,8'/></object><object id='2' gid='3' x='0' y='8' width='8' height='8'/>"
               "</objectgroup></map>";
    };
    std::string ldtk =
        "l{'defs':{'tilesets':[{'uid':1,'tileGridSize':8,'pxWid':128,'pxHei':128,'__cWid':16}],"
        "'enums':[{'identifier':'E','values':[{'id':'A'}]}],'levelFields':[],"
        "'entities':[{'identifier':'Key','uid':2,'width':8,'height':8,'fieldDefs':[{'identifier':'n','__type':"
        "'Int'},{'identifier':'e','__type':'LocalEnum.E'},{'identifier':'p','__type':'Array<Point>'}]}]},"
        "'levels':[{'identifier':'B','worldX':0,'worldY':0,'pxWid':16,'pxHei':8,'layerInstances':["
        "{'__pxTotalOffsetX':0,'__pxTotalOffsetY':0,'autoLayerTiles':[],'entityInstances':[],"
        "'__identifier':'T','__type':'Tiles','__gridSize':8,'__cWid':2,'__cHei':1,'__tilesetDefUid':1,"
        "'gridTiles':[{'px':[8,0],'src':[8,0],'f':1,'t':1}],'intGridCsv':[1,0]},"
        "{'__pxTotalOffsetX':0,'__pxTotalOffsetY':0,'autoLayerTiles':[],'gridTiles':[],'__cWid':2,"
        "'__identifier':'E','__type':'Entities','__gridSize':8,'entityInstances':[{'__identifier':'Key',"
        "'iid':'a','px':[0,0],'__pivot':[0,0],'width':8,'height':8,'fieldInstances':[{'__identifier':'p',"
        "'__type':'Array<Point>','__value':[{'cx':1,'cy':0}]}]}]}]}]}";
    std::ranges::replace(ldtk, '\'', '"');
    return {readWorldFile,
            {'m' + files.at("a.tmx"), 'w' + files.at(worldPath), 'k' + files.at(World::kindsName),
             map("<data encoding='base64'>AgAAAAMAAAA="), map("<data><tile gid='2'/><tile/>"),
             map("<data encoding='base64' compression='zlib'>eJxjYmBgYAZiAAAkAAY="), ldtk}};
}

} // namespace fuzz
