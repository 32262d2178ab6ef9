#pragma once

#include "document/file_watcher.h"
#include "document/open_cart.h"
#include "document/save_plan.h"

#include <QUndoStack>

#include <list>

namespace document {

/// All that is open: a buffer for each file, the carts among them, and one undo history. A lone cart is a project of
/// one. Buffers change only through the commands of commands.h, or by following the disk. Whatever throws cart::Error
/// leaves the project as it was.
class Project : public QObject {
    Q_OBJECT

public:
    /// It has one blank cart.
    Project();
    ~Project() override;

    /// Forgets everything, and starts with this cart. `bytes` are those of its file, if it has a path.
    OpenCart& restart(cart::Cart cart, const QString& path = {}, std::string bytes = {});
    /// Adds a cart, unless it is open already.
    OpenCart& open(const QString& path);
    /// Files are named from its folder.
    OpenCart& firstCart() { return m_carts.front(); }
    QUndoStack& history() { return m_history; }
    int newGesture() { return ++m_lastGesture; }

    /// As in lang::Position, or as the file was called before. Null if there is none.
    Buffer* bufferNamed(const std::string& name) const;
    /// Replaces bytes of any files, as one step. The edits may come in any order: all their offsets are those of the
    /// code as it is now. False, with nothing done, if they overlap or do not fit.
    bool editCode(const std::vector<lang::FileEdit>& edits, const Step& step);
    /// Looks at the included files now, rather than when the system says that they changed.
    void refreshIncludes();

    // In save_plan.cpp and project_save.cpp.
    /// A save writes the cart and the includes that were edited. In another folder it also writes whatever the cart
    /// needs in order to run there, and leaves the old folder alone. Where lossIn() finds a loss it writes only a
    /// copy, includes expanded: the cart keeps its path and stays unsaved.
    SavePlan planSave(OpenCart& cart, const QString& path);
    /// `plan` is of the project as it is now. Nothing is written unless everything can be, and `keep` has returned; it
    /// may throw. Should the disk fail even so, the error names what was written.
    void save(const SavePlan& plan, const std::function<void()>& keep);

signals:
    /// That cart is the only one now. Those before it live until this returns.
    void restarted(document::OpenCart& cart);

private:
    friend class EditCode;
    friend class IncludedFiles;
    friend class OpenCart;
    friend class ReplaceCart;

    OpenCart& add(Buffer& buffer);
    /// Null unless it has been read.
    Buffer* bufferAt(const std::filesystem::path& path) const;
    /// Reads it if need be.
    Buffer& bufferFor(const std::filesystem::path& path);
    Buffer& newBuffer(const std::filesystem::path& path);
    /// Whether any cart but that one uses it.
    bool isShared(const Buffer& buffer, const Buffer& cart) const;
    void move(Buffer& buffer, const std::filesystem::path& path);
    std::string nameFor(const Buffer& buffer) const;
    Renames renameBuffers();
    void watchInclude(const std::filesystem::path& path);
    void followDisk(OpenCart* justSaved);
    /// A reload is an undo step, so it waits while the file has edits, or is not included and could not show the step.
    bool canReload(const Buffer& buffer);
    void catchUpWithDisk();
    void moveCart(OpenCart& cart, const QString& path);
    void replaceCode(Buffer& buffer, std::string code, const QString& stepName);
    /// For each cart that `isChanged`: drops its analysis, lets `tell` send the signal that says why, and sends
    /// sourceChanged().
    void announce(const std::function<bool(const OpenCart&)>& isChanged, const std::function<void(OpenCart&)>& tell);
    void updateModified();

    /// Undo steps point into both.
    std::list<Buffer> m_buffers;
    std::list<OpenCart> m_carts;
    std::map<std::filesystem::path, Buffer*> m_byRealPath;
    std::unordered_map<std::string, Buffer*> m_byName;
    /// Those whose reload waits.
    std::vector<Buffer*> m_behindDisk;
    QUndoStack m_history;
    int m_lastGesture = 0;
    /// A cart takes longer to write than an include, and half of one is no use.
    FileWatcher m_cartWatcher{150}, m_includeWatcher{60};
};

} // namespace document
