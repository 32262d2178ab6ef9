#pragma once

#include "document/commands.h"

/// The undo steps that rename, delete and make files. Where the disk refuses, they send Project::failed(), and the
/// history goes back to where it was.
namespace document {

/// It is pushed once the file has been moved.
class MoveFile : public QUndoCommand {
public:
    /// Made before the file is moved.
    MoveFile(Project& project, std::filesystem::path from, std::filesystem::path to);

    void undo() override { apply(false); }
    void redo() override { apply(true); }

private:
    void apply(bool forward);
    /// Works out the edits for the open files that have none yet, since they were opened later.
    void coverFiles(bool forward);

    Project& m_project;
    std::filesystem::path m_from, m_to;
    /// Each with the way of the move that it was made for.
    std::list<std::pair<EditCode, bool>> m_edits;
    std::set<const Buffer*> m_covered;
    /// The folders that were made for it, innermost first.
    std::vector<std::filesystem::path> m_newFolders;
    bool m_isMoved = true;
};

class DeleteFile : public QUndoCommand {
public:
    /// It takes the file from the disk at once, and throws cart::Error if it cannot.
    DeleteFile(Project& project, std::filesystem::path path, std::filesystem::path keptAs);

    void undo() override { apply(false); }
    void redo() override { apply(true); }

    /// Also to another disk. Throws cart::Error.
    static void moveAway(const std::filesystem::path& from, const std::filesystem::path& to);

private:
    void apply(bool forward);
    void takeFromDisk();
    void putBack() const;

    Project& m_project;
    std::filesystem::path m_path, m_keptAs;
    /// Null unless it was one of the project's.
    OpenCart* m_cart;
    bool m_isDeleted = true;
    bool m_wasOnDisk = true;
};

/// Makes an included file, or takes one away. The disk follows when its cart is saved.
class SetPresence : public QUndoCommand {
public:
    SetPresence(Project& project, Buffer& file, bool isPresent)
        : m_project(project), m_file(file), m_isPresent(isPresent) {}

    void undo() override { apply(!m_isPresent); }
    void redo() override { apply(m_isPresent); }

private:
    void apply(bool isPresent);

    Project& m_project;
    Buffer& m_file;
    bool m_isPresent;
};

} // namespace document
