#pragma once

#include "document/save_plan.h"
#include "lang/syntax/edits.h"
#include "project/output_guard.h"

#include <QObject>
#include <QRect>
#include <QUndoStack>

namespace document {

class IncludedFiles;

/// A replacement of some bytes of Cart::code.
struct CodeEdit {
    size_t offset = 0;
    size_t removed = 0;
    std::string inserted;
};

/// A change to Cart::data.
struct DataEdit {
    /// Those whose bytes changed, in rising order.
    std::vector<uint16_t> addresses;
    /// The editor that first made the edit, by the name that it gave.
    QString editor;
    /// True for an undo or a redo, which that editor should bring into view.
    bool isReplayed = false;
    /// Where to look then, if the Step said.
    QRect place{};

    bool touches(int first, int size) const;
};

/// How an edit stands in the undo history.
struct Step {
    QString name;
    QString editor{};
    /// Edits in a row with the same number from Document::newGesture() are one step, which is dropped if it ends where
    /// it began. 0 is a step of its own.
    int gesture = 0;
    /// For a move, in the editor's own terms: the place to show after an undo, and after a redo.
    QRect from{}, to{};
};

/// The cart's file and its includes at some moment.
struct DiskState {
    /// Of the cart's file.
    std::string bytes;
    compare::CartContent content;
};

/// The open cart: the only copy of its bytes, and its one undo history. It changes only through the commands of
/// commands.h, and views follow its signals. Whatever throws cart::Error leaves it as it was.
class Document : public QObject {
    Q_OBJECT

public:
    /// What a file format has no room for.
    enum class Loss { None, Includes, Label, Notes };

    Document();
    ~Document() override;

    const cart::Cart& cart() const { return m_cart; }
    /// Absolute; empty until the cart is first saved.
    const QString& path() const { return m_path; }
    QString folder() const;
    QString name() const;
    bool isModified() const { return !m_history.isClean(); }
    QUndoStack& history() { return m_history; }

    /// The code with its includes: as they are edited here, or else as they are on disk.
    lang::Source source() const;
    /// The same includes, as they are now, for use on any thread.
    lang::IncludeReader includeReader() const;
    /// Cart::code, or the code of an included file. Null if that cannot be read.
    const std::string* code(const std::string& file) const;
    /// Replaces bytes of the cart's code and of included files, as one step. The edits may come in any order: all
    /// their offsets are those of the code as it is now. False, with nothing done, if they overlap or do not fit.
    bool editCode(std::vector<lang::FileEdit> edits, const Step& step);
    /// Looks at the included files now, rather than when the system says that they changed.
    void refreshIncludes();

    /// Makes the cart's data equal to `data`. If it already is, there is no step.
    void editData(const cart::Data& data, const Step& step);
    int newGesture() { return ++m_lastGesture; }
    /// Empty if there is none. A key is a word in lower case, such as "flag.3"; the value is any text.
    QString note(const QString& key) const;
    /// An empty value removes the note.
    void setNote(const QString& key, const QString& value, const QString& stepName);

    /// Starts afresh with a cart that has no file.
    void reset(cart::Cart cart = {});
    void open(const QString& path);
    /// Takes what the file and its includes hold now, as one undo step.
    void reload();

    /// The cart with those of its includes that can be read.
    compare::CartContent content() const;
    /// Makes content() equal to that, as one undo step.
    void take(const compare::CartContent& content, const QString& stepName);
    /// As they were last read or written.
    DiskState knownDisk() const;
    DiskState readDisk() const;
    /// Takes `merged`, which has all of `disk` that is wanted, so that saving need not mind that state of the files.
    void takeMerge(DiskState disk, const compare::CartContent& merged, const QString& stepName);
    /// Starts afresh as if the files had been read in that state, and then edited into `work`. `path` may be empty.
    void resume(const QString& path, DiskState disk, const compare::CartContent& content, const QString& stepName);

    Loss lossIn(const QString& path) const;
    /// A save writes the cart and the includes that were edited. In another folder it also writes whatever the cart
    /// needs in order to run there, and leaves the old folder alone. Where there is a loss it writes only a copy,
    /// includes expanded: the document keeps its path and stays unsaved.
    SavePlan planSave(const QString& path);
    /// `plan` is of the document as it is now. Nothing is written unless everything can be, and `keep` has returned;
    /// it may throw. Should the disk fail even so, the error names what was written.
    void save(const SavePlan& plan, const std::function<void()>& keep);
    /// For what is made from the cart, such as an export.
    project::OutputGuard outputGuard() const;
    /// Whether the file holds something other than what was last read or written. A file that is gone does not.
    bool changedOnDisk() const;
    /// The included files that were changed both here and by another program. Saving would overwrite them.
    QStringList includesInConflict() const;

signals:
    /// Another cart took this one's place, with no history.
    void opened();
    void pathChanged();
    void saved();
    /// The edits come by file, and from last to first. `isReplayed` is true for an undo or a redo.
    void codeEdited(const std::vector<lang::FileEdit>& edits, bool isReplayed);
    /// Another program changed an included file, or the cart has moved to another folder.
    void includesReplaced();
    void conflictFound(const QString& includedFile);
    /// source() may be different, for whatever reason. Comes after the signal that says why.
    void sourceChanged();
    void dataEdited(const document::DataEdit& edit);
    void noteChanged(const QString& key);
    /// Any part of the cart may be different.
    void cartReplaced();
    void labelChanged();

private:
    friend class EditCode;
    friend class EditData;
    friend class ReplaceCart;
    friend class SetNote;
    friend class SetLabel;

    void start(cart::Cart cart, const QString& path, std::string bytes);
    void recordWritten(const SavePlan::File& file);
    void watchIncludes() const;
    void takeIncludesFromDisk(bool evenIfUnsaved);

    cart::Cart m_cart;
    QString m_path;
    std::string m_diskBytes;
    cart::Cart m_diskCart;
    std::unique_ptr<IncludedFiles> m_includes;
    QStringList m_conflicts;
    QUndoStack m_history;
    int m_lastGesture = 0;
};

} // namespace document
