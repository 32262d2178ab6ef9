#pragma once

#include "lang/source.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace document {

/// The files that a cart includes, as they are on disk and as they are edited here. Each is read when it is first
/// asked for, and watched from then on.
class IncludedFiles : public QObject {
    Q_OBJECT

public:
    struct File {
        /// As an #include line first named it.
        std::string name;
        std::string code;
        /// What the disk held when it was last read or written.
        std::string diskCode;
        /// Why it could not be read.
        std::optional<cart::Message> failure;
        /// The undo history refers to it, so it must stay, and change only by undo steps.
        bool isInHistory = false;
    };
    struct Change {
        File* file;
        std::string code;
    };

    IncludedFiles();

    /// Forgets every file.
    void clear();
    void setFolder(std::filesystem::path folder);

    /// Names that lead to one path give one file.
    File& file(const std::string& name);
    bool exists(const std::string& name) const;
    /// Holds copies of the edited files, and takes the rest from disk; so any thread may use it.
    lang::IncludeReader snapshot() const;

    /// Reads again the files that were never edited, and says whether any is different.
    bool refreshUnedited();
    /// The edited files that another program has changed, with what they hold now.
    std::vector<Change> changedOnDisk();
    std::vector<File*> readable();
    std::vector<File*> unsaved();
    /// Writes the unsaved files, keeping their line ends and all of a cart but its code. Throws cart::Error.
    void save();

signals:
    /// Something was written near the files, and the writing has settled.
    void touched();

private:
    std::filesystem::path pathOf(const std::string& name) const;
    void read(File& file) const;
    void watch(const std::filesystem::path& path);

    std::filesystem::path m_folder;
    std::map<std::filesystem::path, File> m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace document
