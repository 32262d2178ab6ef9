#include "assets/worlds/level_import.h"

#include "cart/files/files.h"
#include "cart/model/lines.h"
#include "platform/paths.h"
#include "project/file_references.h"
#include "project/folders.h"
#include "project/includes.h"
#include "tiled/references.h"

#include <algorithm>

namespace assets {
namespace {

namespace fs = std::filesystem;
using cart::Message;

constexpr int importGap = 2 * cart::spriteSide;

std::string endingOf(const fs::path& file) {
    return cart::lowerCase(file.extension().string());
}

SharedText textOn(const fs::path& path) {
    return std::make_shared<const std::string>(cart::readText(path));
}

} // namespace

LevelImporter::LevelImporter(WorldEditor& editor, fs::path folder, std::function<bool(const std::string&)> isFree)
    : m_editor(editor), m_folder(std::move(folder)), m_isFree(std::move(isFree)) {
    for (const WorldLevel& entry : editor.world().levels) {
        m_names.insert(entry.name);
        setRight(entry.x + entry.size().width * cart::spriteSide);
    }
}

bool LevelImporter::takes(const fs::path& file) {
    return endingOf(file) == ".tmx" || endingOf(file) == ".world" || endingOf(file) == ".ldtk";
}

void LevelImporter::setRight(int right) {
    m_left = std::max(m_left, (right + cart::spriteSide - 1) / cart::spriteSide * cart::spriteSide + importGap);
}

void LevelImporter::leaveOut(const Message& what) {
    if (m_said.insert(what.text()).second)
        m_leftOut.push_back(what);
}

std::string LevelImporter::takeName(const std::string& wanted) {
    std::string stem = cart::lowerCase(wanted);
    if (!project::isPlainFileName(stem + ".tmx") || stem.find_first_of("/\\") != std::string::npos || stem.size() > 64)
        stem = "level";
    std::string name = stem;
    for (int count = 2;
         !m_names.insert(name).second || !m_isFree(tiled::pathFrom(m_editor.world().path, name + ".tmx")); ++count)
        name = stem + '_' + std::to_string(count);
    return name;
}

void LevelImporter::nameCopies(const std::vector<fs::path>& files) {
    for (const fs::path& file : files) {
        const fs::path original = platform::normalPath(file);
        if (!project::isInFolder(platform::realPath(m_folder), platform::realPath(file)) &&
            !m_copies.contains(original))
            m_copies[original] = takeName(file.stem().string()) + ".tmx";
    }
}

tiled::MapSize LevelImporter::addMap(const fs::path& file, int x, int y) {
    const std::string name = file.filename().string();
    const Level level = Level::read(name, [&](const std::string& path) { return textOn(file.parent_path() / path); });
    const tiled::MapSize size{level.width, level.height};
    const auto copy = m_copies.find(platform::normalPath(file));
    const std::string path = copy != m_copies.end()
                                 ? tiled::pathFrom(m_editor.world().path, copy->second)
                                 : project::nameIn(platform::realPath(m_folder), platform::realPath(file));
    if (m_editor.world().indexOf(path) >= 0 || !m_names.insert('/' + path).second) {
        leaveOut(Message::tr("%1, which is a level of the world already").arg(name));
        return size;
    }
    if (copy == m_copies.end()) {
        m_editor.addFile(path, size, x, y);
        return size;
    }
    // The copy holds its tilesets, since the game may read nothing outside its folder.
    const auto movedFrom = [&](const fs::path& home) {
        return [&, home](const std::string& spelling) {
            const fs::path target = platform::normalPath(home / tiled::pathFrom({}, spelling));
            // The copies of other levels lie beside this one. One that is imported apart is taken to keep its name.
            if (const auto other = m_copies.find(target); other != m_copies.end())
                return other->second;
            if (tiled::isMapName(spelling))
                return cart::lowerCase(target.filename().string());
            const fs::path way = target.lexically_relative((m_folder / path).parent_path());
            return (way.empty() ? target : way).generic_string();
        };
    };
    tiled::XmlElement map = tiled::XmlElement::read(tiled::withPaths(*level.text, movedFrom(file.parent_path())), name);
    const tiled::XmlElement original = tiled::XmlElement::read(*level.text, name);
    for (size_t index = 0; index < original.children().size(); ++index) {
        const tiled::XmlElement& use = original.children()[index];
        const auto part = level.parts.find(tiled::pathFrom(name, use.get("source")));
        if (use.name() != "tileset" || part == level.parts.end() || !part->second || !part->second->starts_with('<'))
            continue;
        const fs::path home = (file.parent_path() / part->first).parent_path();
        tiled::XmlElement tileset =
            tiled::XmlElement::read(tiled::withPaths(*part->second, movedFrom(home)), part->first);
        tiled::XmlElement held("tileset", tileset.attributes(), std::move(tileset.children()));
        held.set("firstgid", use.get("firstgid"), "version");
        map.children()[index] = std::move(held);
    }
    m_editor.addFile(path, size, x, y, map.write());
    return size;
}

void LevelImporter::addWorld(const fs::path& file) {
    const tiled::WorldFile world = tiled::WorldFile::read(cart::readText(file), file.filename().string());
    if (world.hasPatterns)
        leaveOut(Message::tr("%1: the maps that it takes in by a pattern").arg(file.filename().string()));
    const int shift =
        world.maps.empty() || m_left == 0 ? 0 : m_left - std::ranges::min(world.maps, {}, &tiled::WorldFile::Map::x).x;
    std::vector<fs::path> files;
    files.reserve(world.maps.size());
    for (cart::FileFinder finder; const tiled::WorldFile::Map& map : world.maps)
        files.push_back(finder.find(file.parent_path(), map.path));
    nameCopies(files);
    for (size_t index = 0; const tiled::WorldFile::Map& map : world.maps)
        setRight(map.x + shift + addMap(files[index++], map.x + shift, map.y).width * cart::spriteSide);
}

void LevelImporter::add(const std::vector<fs::path>& files) {
    std::vector<fs::path> maps = files;
    std::erase_if(maps, [](const fs::path& file) { return endingOf(file) == ".world" || endingOf(file) == ".ldtk"; });
    nameCopies(maps);
    for (const fs::path& file : files)
        addOne(file);
}

void LevelImporter::addOne(const fs::path& file) {
    if (endingOf(file) == ".world")
        return addWorld(file);
    if (endingOf(file) == ".ldtk")
        return importLdtk(*this, cart::readText(file), file.filename().string(), [&](const std::string& path) {
            cart::FileFinder finder;
            return textOn(project::includePath(finder, file.parent_path(), path));
        });
    // Lone maps go into rows, so that many can be seen at once.
    constexpr int rowLength = 5;
    if (m_row.count == 0)
        m_row.left = m_row.x = m_left;
    if (m_row.count > 0 && m_row.count % rowLength == 0)
        m_row = {m_row.count, m_row.left, m_row.left, m_row.bottom + importGap, m_row.bottom};
    const tiled::MapSize size = addMap(file, m_row.x, m_row.y);
    ++m_row.count;
    setRight(m_row.x + size.width * cart::spriteSide);
    m_row.x += size.width * cart::spriteSide + importGap;
    m_row.bottom = std::max(m_row.bottom, m_row.y + size.height * cart::spriteSide);
}

} // namespace assets
