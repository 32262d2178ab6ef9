#pragma once

#include "assets/worlds/world_editor.h"

#include <filesystem>
#include <map>
#include <set>

namespace assets {

/// Brings the levels of other files into a world, to the right of those that it has.
class LevelImporter {
public:
    /// `folder` is the cart's. `isFree` says whether a new file may have that path from there. The editor outlives it.
    LevelImporter(WorldEditor& editor, std::filesystem::path folder, std::function<bool(const std::string&)> isFree);

    static bool takes(const std::filesystem::path& file);
    /// Each is a .tmx, a .world or an .ldtk file. A map in the cart's folder becomes a level as it is, and any other is
    /// copied. Throws cart::Error.
    void add(const std::vector<std::filesystem::path>& files);
    /// What the world does not get.
    const std::vector<cart::Message>& leftOut() const { return m_leftOut; }

    // For the readers of other formats.

    WorldEditor& editor() const { return m_editor; }
    /// One like that, which is taken from now on.
    std::string takeName(const std::string& wanted);
    /// Where the leftmost of some new levels goes, in pixels; and the end of the rightmost, once they are there.
    int left() const { return m_left; }
    void setRight(int right);
    /// The same thing is said once.
    void leaveOut(const cart::Message& what);

private:
    /// Of the maps outside the cart's folder. It comes before any is added, since they may lead to each other.
    void nameCopies(const std::vector<std::filesystem::path>& files);
    void addOne(const std::filesystem::path& file);
    /// Gives its size.
    tiled::MapSize addMap(const std::filesystem::path& file, int x, int y);
    void addWorld(const std::filesystem::path& file);

    WorldEditor& m_editor;
    std::filesystem::path m_folder;
    std::function<bool(const std::string&)> m_isFree;
    std::set<std::string> m_names, m_said;
    /// The names of their files, by the paths of the originals. A path from within a map is never tried on disk.
    std::map<std::filesystem::path, std::string> m_copies;
    std::vector<cart::Message> m_leftOut;
    int m_left = 0;
    /// Of lone maps: how many there are, where their rows start, where the next goes, and where they end below.
    struct {
        int count = 0, left = 0, x = 0, y = 0, bottom = 0;
    } m_row;
};

/// `reader` gives the levels that LDtk keeps in files of their own, by their paths from that of `file`.
void importLdtk(LevelImporter& importer, std::string_view text, const std::string& file, const TextReader& reader);

} // namespace assets
