#pragma once

#include "compare/cart_content.h"
#include "document/cart_assets.h"
#include "document/cart_signals.h"
#include "document/included_files.h"
#include "document/latest_job.h"
#include "project/output_guard.h"

#include <QTimer>
#include <QVariantMap>

namespace document {

/// A cart's file and its includes at some moment.
struct DiskState {
    /// Of the cart's file.
    std::string bytes;
    compare::CartContent content;
};

/// One cart of a project: its buffer, those that it includes, and what their code means. Whatever throws cart::Error
/// leaves it as it was.
class OpenCart : public CartSignals {
    Q_OBJECT

public:
    OpenCart(Project& project, Buffer& buffer);

    Project& project() const { return m_project; }
    Buffer& buffer() const { return m_buffer; }
    IncludedFiles& includes() const { return *m_includes; }
    const cart::Cart& cart() const { return *m_buffer.cart(); }
    CartAssets& assets() const { return *m_assets; }
    /// Absolute; empty until the cart is first saved.
    QString path() const;
    /// For the user.
    QString name() const;
    /// Whether it, or a file that it includes, differs from the disk.
    bool isModified() const { return m_isGone || m_buffer.isModified() || m_includes->isAnyModified(); }
    bool uses(const Buffer& buffer) const { return &buffer == &m_buffer || m_includes->holds(buffer); }
    /// By its name in the project, or as an #include line of this cart would spell it. Null if it cannot be read.
    Buffer* file(const std::string& name) const;

    /// What its #include lines lead to now, in their order and each once. Some may not be readable.
    const std::vector<Buffer*>& includedFiles();
    bool hasIncludeLineFor(const Buffer& file) { return std::ranges::count(includedFiles(), &file) > 0; }
    /// Where the editors were in it, for them to come back to.
    QVariantMap& places() { return m_places; }

    CodeSnapshot snapshot();
    /// These two are of the code as it is now, saved or not, and are made on the spot if need be.
    const std::shared_ptr<const lang::Source>& source();
    const SharedAnalysis& analysis();
    bool isAnalysed() const { return m_analysis != nullptr; }
    /// Makes the analysis on another thread. analysed() follows, unless the code changes first.
    void analyseSoon() { m_soon.start(); }
    /// Takes one that was made from snapshot(), unless the code has changed since.
    void adopt(SharedAnalysis analysis);
    /// Rises with each change to its code or that of an include.
    int codeVersion() const { return m_version; }
    /// For what is made from the cart, such as an export.
    project::OutputGuard outputGuard();

    // In open_cart_merge.cpp.
    /// The cart with those of its includes that can be read.
    compare::CartContent content() const;
    /// Makes content() equal to that, as one undo step.
    void take(const compare::CartContent& content, const QString& stepName);
    /// The same for the data and the notes of that cart alone.
    void takeArt(const cart::Cart& wanted, const Step& step);
    /// Takes what the file and its includes hold now, as one undo step.
    void reload();
    /// As they were last read or written.
    DiskState knownDisk() const;
    DiskState readDisk() const;
    /// Takes `merged`, which has all of `disk` that is wanted, so that saving need not mind that state of the files.
    void takeMerge(DiskState disk, const compare::CartContent& merged, const QString& stepName);
    /// For a cart that has just been started from `disk`: edits it into `content`, which is then unsaved.
    void resume(const DiskState& disk, const compare::CartContent& content, const QString& stepName);
    /// The included files that were changed both here and by another program. Saving would overwrite them.
    QStringList includesInConflict() const;

private:
    friend class CartAssets;
    friend class Document;
    friend class MoveFile;
    friend class Project;

    void forgetCode();
    /// Looks for the files of any new #include lines.
    void findIncludes();
    void analyse();
    void lookAtFile();
    void lookForConflicts();
    /// Says whether it is different.
    bool updateModified();

    Project& m_project;
    Buffer& m_buffer;
    std::unique_ptr<IncludedFiles> m_includes;
    QStringList m_conflicts;
    /// The code that m_spellings were read from.
    std::shared_ptr<const std::string> m_searchedCode;
    std::vector<std::string> m_spellings;
    std::optional<std::vector<Buffer*>> m_includedFiles;
    QVariantMap m_places;
    /// It is one of Project::carts().
    bool m_isListed = false;
    bool m_isGone = false;
    /// The last that was announced.
    std::optional<size_t> m_change;
    bool m_wasInFront = false;
    /// It has left the project with its file, and comes back with it.
    bool m_isAway = false;
    bool m_wasModified = false;

    int m_version = 0;
    std::shared_ptr<const lang::Source> m_source;
    SharedAnalysis m_analysis;
    /// Lets the edits of one step all be made first.
    QTimer m_soon;
    LatestJob m_analysing;
    std::unique_ptr<CartAssets> m_assets;
};

} // namespace document
