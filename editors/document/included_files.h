#pragma once

#include "cart/files/file_finder.h"
#include "document/file_watcher.h"
#include "lang/syntax/source.h"

#include <deque>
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
        /// What the disk held when it was last read or written: the code, and the whole file if that was ever there.
        std::string diskCode;
        std::optional<std::string> diskBytes;
        /// Why it could not be read.
        std::optional<cart::Message> failure;
        /// The undo history refers to it, so it must stay, and change only by undo steps.
        bool isInHistory = false;
        /// It has left the disk together with the cart, and stays here as the cart does.
        bool isGone = false;
    };
    struct Change {
        File* file;
        std::string code;
    };

    IncludedFiles();

    /// Forgets every file. `cart` is empty for one that has no file.
    void reset(std::filesystem::path cart);
    /// The cart has been saved there, with its includes. The files stay, but are now those of that folder.
    void follow(std::filesystem::path cart);

    /// Names that lead to one file give the same.
    File& file(const std::string& name);
    bool exists(const std::string& name);
    /// Holds copies of the files that the disk may not have, and takes the rest from there; so any thread may use it.
    lang::IncludeReader snapshot() const;

    /// Reads again the files that were never edited, and says whether any is different.
    bool refreshUnedited();
    /// The edited files that another program has changed, with what they hold now.
    std::vector<Change> changedOnDisk();
    std::vector<File*> readable();
    std::vector<File*> unsaved();

signals:
    /// Something was written near the files, and the writing has settled.
    void touched();

private:
    /// With no links in it. Empty if the name cannot be included.
    std::filesystem::path locate(const std::string& name);
    void read(File& file);

    std::filesystem::path m_cart;
    /// Undo steps point into it.
    std::deque<File> m_files;
    std::map<std::string, File*> m_byName;
    std::map<std::filesystem::path, File*> m_byPath;
    cart::FileFinder m_finder;
    FileWatcher m_watcher{60};
};

} // namespace document
