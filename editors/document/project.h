#pragma once

#include "document/file_watcher.h"
#include "document/open_cart.h"
#include "document/save_plan.h"
#include "project/cart_write.h"
#include "project/project_file.h"
#include "project/related_carts.h"

#include <QUndoStack>

#include <list>

namespace document {

/// A cart as its file had it at some time.
struct StoredCart {
    QString path;
    cart::Cart cart;
    std::string bytes;
};

/// All that is open: a buffer for each file, the carts among them, and one undo history. A lone cart is a project of
/// one. Buffers change only through the commands of commands.h, or by following the disk. Whatever throws cart::Error
/// leaves the project as it was.
class Project : public QObject {
    Q_OBJECT

public:
    /// It has one blank cart.
    Project();
    ~Project() override;

    /// Forgets everything, and starts with this cart and those that belong with it. `bytes` are those of its file, if
    /// it has a path. `others` are taken in place of their files.
    OpenCart& restart(cart::Cart cart, const QString& path = {}, std::string bytes = {},
                      std::vector<StoredCart> others = {});
    /// Files are named from here. Empty for a cart that was never saved.
    const std::filesystem::path& folder() const { return m_folder; }

    // In project_carts.cpp.
    /// Adds a cart, unless it is open already.
    OpenCart& open(const QString& path);
    /// Makes one from openOutsiders() a cart of the project.
    void list(OpenCart& cart) { setListed(cart, true); }
    /// By name, and those that hold only data last. There is always one.
    std::vector<OpenCart*> carts();
    /// Their buffers and those that they use, each once: every cart, followed by its includes that are not there yet.
    std::vector<Buffer*> files();
    /// Null unless it is one of carts().
    OpenCart* cartAt(const std::filesystem::path& path);
    /// Those of carts() whose code has the file's in it, or that hold it for editing.
    std::vector<OpenCart*> cartsUsing(const Buffer& file);
    /// The cart in which to show a file: its own if it is one, else `preferred` or any other that uses it. May be null.
    OpenCart* userOf(const Buffer& file, OpenCart& preferred);
    /// The one that was opened, unless that is gone.
    OpenCart& firstCart();
    /// The one that the project file names, or else the one that was opened.
    OpenCart& startCart();
    bool isStartChosen() const { return m_isStartChosen; }
    /// With `isChosen`, it is written to the project file.
    void setStartCart(OpenCart& cart, bool isChosen);
    /// Reads the project file again.
    project::ProjectFile readSettings();
    /// Whether a limit has kept carts out of the project.
    bool isCut() const { return m_related.isCut; }
    bool isModified();
    /// As few as hold all that is unsaved, since they may share files.
    std::vector<OpenCart*> cartsWithEdits();
    /// Calls `visit` for each cart, now and whenever one is added, for as long as `receiver` lives.
    void forEachCart(const QObject* receiver, const std::function<void(OpenCart&)>& visit);
    /// Whether carts beside the game's include the file too.
    bool hasOutsiders(const Buffer& file) const { return m_related.outsiders.contains(file.realPath()); }
    /// Whether more than one cart has the file, of the game or beside it.
    bool isUsedByOthers(const Buffer& file) { return cartsUsing(file).size() > 1 || hasOutsiders(file); }
    /// Opens the outsiders. Each becomes one of carts() only once it is edited.
    std::vector<OpenCart*> openOutsiders(const Buffer& file);
    /// Any text file of the folder, to be edited and saved even if no cart includes it.
    Buffer& openText(const std::filesystem::path& path);

    QUndoStack& history() { return m_history; }
    int newGesture() { return ++m_lastGesture; }

    /// As in lang::Position, or as the file was called before. Null if there is none.
    Buffer* bufferNamed(const std::string& name) const;
    /// Replaces bytes of any files, as one step. The edits may come in any order: all their offsets are those of the
    /// code as it is now. False, with nothing done, if they overlap or do not fit, or a file is generated.
    bool editCode(const std::vector<lang::FileEdit>& edits, const Step& step);
    /// The edit that gives a file that text, and leaves out what is the same at both ends.
    static lang::FileEdit editInto(const Buffer& file, std::string_view text);
    /// The edit that puts those lines, which have no line end after them, below the title of a cart's code.
    static lang::FileEdit editBelowTitle(const Buffer& file, const std::string& lines);
    /// Looks at the included files now, rather than when the system says that they changed.
    void refreshIncludes();
    /// While a program is known to be writing, the disk is not followed, so that no half of a file is taken in.
    void setFollowsDisk(bool follows);
    /// Brings what is generated from assets up to date now, rather than shortly. For before a game is run or exported.
    void finishAssets();

    // In save_plan.cpp and project_save.cpp.
    /// A save writes the cart and the includes that were edited. In another folder it also writes whatever the cart
    /// needs in order to run there, and leaves the old folder alone. Where lossIn() finds a loss it writes only a
    /// copy, includes expanded: the cart keeps its path and stays unsaved.
    SavePlan planSave(OpenCart& cart, const QString& path);
    /// For carts that keep their paths, and lose nothing there: the first, and the others as far as they have anything
    /// unsaved. No file is in two plans.
    std::vector<SavePlan> planSave(const std::vector<OpenCart*>& carts);
    /// The plans are of the project as it is now. Nothing is written unless everything can be, and `keep` has returned;
    /// it may throw. Should the disk fail even so, the error names what was written.
    void save(std::span<const SavePlan> plans, const std::function<void()>& keep);

    // In project_files.cpp. These change the disk at once, and each is an undo step. Unsaved edits stay unsaved.
    /// Also changes the #include lines and the strings that name it, and moves a cart's checks.
    void renameFile(const std::filesystem::path& from, const std::filesystem::path& to);
    /// It is moved to `keptAs`.
    void deleteFile(const std::filesystem::path& path, const std::filesystem::path& keptAs);
    /// What a running cart has written, by path. Adding to a file that is not open is no step. Gives the reasons why
    /// any could not be made; the rest are.
    std::vector<cart::Message> takeWrites(std::span<const std::pair<std::filesystem::path, project::CartWrite>> writes,
                                          const Step& step);
    /// Whether a new file may have that path from `folder`: no other has it, on disk or here.
    bool isFreeName(const std::filesystem::path& folder, const std::string& name) const;
    /// Null unless it has been read.
    Buffer* bufferAt(const std::filesystem::path& path) const;

signals:
    /// All is still as it was.
    void aboutToRestart();
    /// The project is another, and that cart was opened. Those before it live until this returns.
    void restarted(document::OpenCart& cart);
    void cartAdded(document::OpenCart& cart);
    /// carts(), their names or the start cart are different.
    void cartsChanged();
    /// Of any cart.
    void modifiedChanged();
    void saved();
    /// A step in that cart's art, sound or all of it is about to be undone or redone.
    void aboutToReplay(document::OpenCart& cart);

    /// As a cart's own signals, but once for all of them. Each comes first.
    void codeEdited(const std::vector<lang::FileEdit>& edits, bool isReplayed);
    void codeReplaced();
    /// In place of codeEdited(), for a buffer that is art.
    void assetFileEdited(const document::Buffer& file);
    /// Of any cart.
    void dataEdited(const document::Buffer& cart);
    void filesRenamed(const document::Renames& renames);
    /// An edit of code that another editor made, from that offset of a file on, was undone or redone.
    void codeReplayed(const QString& editor, const std::string& file, size_t offset);
    /// After codeEdited(), codeReplaced() or filesRenamed().
    void sourceChanged();

    /// On disk. `to` is empty if it was deleted, and `from` if it came back.
    void fileMoved(const std::filesystem::path& from, const std::filesystem::path& to);
    /// An undo or a redo could not change the disk, or a file that belongs to the project could not be read.
    void failed(const cart::Message& message);
    /// Something has been done or refused that is worth a line in the status bar.
    void noticed(const QString& text);

private:
    friend class DeleteFile;
    friend class CartAssets;
    friend class EditCode;
    friend class IncludedFiles;
    friend class MoveFile;
    friend class OpenCart;
    friend class ReplaceCart;
    friend class SetPresence;

    /// Where the #include lines of all carts lead, for as long as the disk is taken to stay the same.
    using Locations = std::map<std::filesystem::path, IncludedFiles::Location>;

    OpenCart& add(Buffer& buffer);
    OpenCart& openUnlisted(const std::filesystem::path& path);
    void setListed(OpenCart& cart, bool isListed);
    void takeRelated(project::RelatedCarts related);
    /// A cart that the user has never seen or edited just leaves when its file does, as on `git switch`.
    void lookAtCarts();
    /// On another thread.
    void findRelatedSoon();
    SavePlan plan(OpenCart& cart, const QString& path);
    void removeLeftFiles(const OpenCart& cart);
    void moveOthers(OpenCart& cart, const std::filesystem::path& oldFolder);
    void moveOnDisk(const std::filesystem::path& from, const std::filesystem::path& to);
    /// Writes it to the disk, and gives the step that makes the buffer follow, if it has to.
    std::unique_ptr<QUndoCommand> takeWrite(const std::filesystem::path& path, const project::CartWrite& write,
                                            const Step& step);
    void watchAfresh();
    /// Reads it if need be.
    Buffer& bufferFor(const std::filesystem::path& path);
    Buffer& newBuffer(const std::filesystem::path& path);
    /// Whether any cart but that one uses it.
    bool isShared(const Buffer& buffer, const Buffer& cart) const;
    void move(Buffer& buffer, const std::filesystem::path& path);
    std::string nameFor(const Buffer& buffer) const;
    Renames renameBuffers();
    void watchInclude(const std::filesystem::path& path);
    /// Without `mayReload` it makes no undo step, as within one.
    void followDisk(OpenCart* justSaved, bool mayReload = true);
    void reload(Buffer& buffer, std::string code);
    /// A reload is an undo step, so it waits while the file has edits, or is not included and could not show the step.
    bool canReload(const Buffer& buffer);
    void catchUpWithDisk();
    void moveCart(OpenCart& cart, const QString& path);
    void replaceCode(Buffer& buffer, std::string code, const QString& stepName);
    /// For each cart that `isChanged`: drops its analysis, lets `tell` send the signal that says why, and sends
    /// sourceChanged(). `tellAll` does so for the project.
    void announce(const std::function<bool(const OpenCart&)>& isChanged, const std::function<void()>& tellAll,
                  const std::function<void(OpenCart&)>& tell);
    void announceReplacement(const Buffer& file);
    void updateModified();

    std::filesystem::path m_folder;
    project::RelatedCarts m_related;
    OpenCart* m_start = nullptr;
    bool m_isStartChosen = false;
    std::optional<Locations> m_locations;
    /// Undo steps point into both.
    std::list<Buffer> m_buffers;
    std::list<OpenCart> m_carts;
    std::map<std::filesystem::path, Buffer*> m_byRealPath;
    std::unordered_map<std::string, Buffer*> m_byName;
    /// Those whose reload waits.
    std::vector<Buffer*> m_behindDisk;
    QUndoStack m_history;
    int m_lastGesture = 0;
    int m_reloadGesture = 0;
    /// A cart takes longer to write than an include, and half of one is no use.
    FileWatcher m_cartWatcher{150}, m_includeWatcher{60};
    LatestJob m_searching;
};

} // namespace document
