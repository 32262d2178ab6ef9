#pragma once

#include "studio/shell/parts.h"

#include <QCoreApplication>

#include <filesystem>

namespace document {
class Project;
}

namespace studio {

class VersionKeeper;

/// Opens, makes, renames and deletes the files of the project, with the questions that each takes. Names are paths from
/// its folder.
class FileTools {
    Q_DECLARE_TR_FUNCTIONS(studio::FileTools)

public:
    FileTools(const Parts& parts, VersionKeeper& versions) : m_parts(parts), m_versions(versions) {}

    /// A cart joins the project, and text goes to the code editor. With `isMeant`, a picture goes to the system's
    /// viewer.
    void open(const std::string& name, bool isMeant) const;
    void addCart() const;
    /// The cart in front includes it.
    void addInclude() const;
    void rename(const std::string& name) const;
    void remove(const std::string& name) const;
    void showInFolder(const std::string& name) const;

private:
    document::Project& project() const;
    /// Empty if a new file may have that name.
    QString refusalOf(const std::string& name) const;
    /// What a rename cannot follow, if anything.
    QString doubtAbout(const std::filesystem::path& cart) const;

    Parts m_parts;
    VersionKeeper& m_versions;
};

} // namespace studio
