#include "studio/files/file_controller.h"

#include "cart/files/cart_file.h"
#include "cart/files/cart_image.h"
#include "cart/files/files.h"
#include "cart/files/p8_text.h"
#include "cart/model/error.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "common/question.h"
#include "document/document.h"
#include "document/paths.h"
#include "studio/shell/listed.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QFileOpenEvent>

namespace studio {
namespace {

bool hasConflictMarkers(const QString& path) {
    return cart::formatOf(document::nativePath(path)) == cart::Format::P8 &&
           cart::p8::conflictLine(cart::readFile(document::nativePath(path))) > 0;
}

} // namespace

FileController::FileController(document::Document& document, common::ActionRegistry& actions, QWidget* window)
    : m_document(document), m_window(window), m_versions(document, window), m_merger(document, m_versions, window),
      m_recovery(document, m_versions, m_merger, window), m_saver(document, m_versions, m_merger, window) {
    connect(&m_saver, &Saver::aboutToWrite, &m_recovery, &CrashRecovery::prepareForSave);
    using Keys = QKeySequence;
    const common::Condition hasFile(document, &document::Document::pathChanged,
                                    [&document] { return !document.path().isEmpty(); });
    actions.add({"file.new", tr("&New Cart"), {Keys::New}, "new"}, this, [this] {
        if (mayDiscard())
            m_document.reset();
    });
    actions.add({"file.open", tr("&Open…"), {Keys::Open}, "open"}, this, [this] { chooseAndOpen(); });
    actions.add({"file.openFolder", tr("Open a &Folder…")}, this, [this] {
        const QString path =
            QFileDialog::getExistingDirectory(m_window, tr("Open a Game's Folder"), m_document.folder());
        if (!path.isEmpty())
            open(path);
    });
    actions.add({"file.openClipboard", tr("Open from the Clip&board")}, this, [this] { openClipboard(); });
    for (const Example& example : Example::all())
        actions.add({"example." + example.id, example.title}, this, [this, example] { openExample(example); });
    actions.add({"file.save", tr("&Save"), {Keys::Save}, "save"}, this, [this] { m_saver.save(); });
    actions.add({"file.saveAll", tr("Sa&ve All"), {Keys("Ctrl+Alt+Shift+S")}}, this, [this] { m_saver.saveAll(); });
    actions.add({"file.saveAs", tr("Save &As…"), {Keys("Ctrl+Shift+S")}}, this,
                [this] { m_saver.saveAs(m_document.path()); });
    actions.add({"file.reload", tr("Re&load from Disk")}, hasFile, this, [this] { reload(); });
    actions.add({"file.close", tr("&Close Cart")}, this, [this] {
        if (!mayDiscard())
            return;
        m_document.reset();
        emit closed();
    });
    actions.add({"file.quit", tr("&Quit"), {Keys("Ctrl+Q")}}, this, [this] { m_window->close(); })
        ->setMenuRole(QAction::QuitRole);
    actions.add({"file.history", tr("&History…"), {Keys("Ctrl+Shift+H")}}, this, [this] { m_versions.showHistory(); });
    actions.add({"file.recover", tr("Recover &Unsaved Edits…")}, this, [this] {
        if (m_recovery.hasEditsToRecover())
            offerRecovery();
        else
            common::ask(m_window, tr("There is nothing to recover."),
                        tr("Edits that were discarded on purpose are in their cart's history."), {});
    });
    connect(&document.project(), &document::Project::failed, this,
            [this](const cart::Message& message) { emit warned(common::translated(message)); });
    for (const FileNotices* part : QList<FileNotices*>{&m_versions, &m_merger, &m_recovery, &m_saver}) {
        connect(part, &FileNotices::noticed, this, &FileNotices::noticed);
        connect(part, &FileNotices::warned, this, &FileNotices::warned);
    }
    qApp->installEventFilter(this);
}

bool FileController::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return false;
    // A dialog that is open holds on to the cart that would go.
    if (QApplication::activeModalWidget())
        QApplication::beep();
    else
        open(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void FileController::offerRecovery() {
    m_recovery.offerRecovery([this] { return mayDiscard(); });
}

bool FileController::mayDiscard() {
    QStringList names;
    for (const document::OpenCart* cart : m_document.project().cartsWithEdits())
        names << cart->name();
    if (names.isEmpty())
        return true;
    const auto answer =
        common::ask(m_window, tr("Save the changes to %1?").arg(listed(names)),
                    tr("If you don't, they are left only in the cart's history."),
                    {{tr("&Save"), QMessageBox::AcceptRole}, {tr("&Don't Save"), QMessageBox::DestructiveRole}});
    if (answer == QMessageBox::DestructiveRole)
        m_versions.keepEdits(document::Occasion::Discarded);
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && m_saver.saveAll());
}

void FileController::followDisk() {
    m_document.project().refreshIncludes();
    m_merger.mergeDisk();
}

void FileController::open(const QString& path) {
    document::Project& project = m_document.project();
    document::OpenCart* const open = project.cartAt(document::nativePath(QFileInfo(path).absoluteFilePath()));
    const document::Buffer* const included = project.bufferAt(document::nativePath(QFileInfo(path).absoluteFilePath()));
    if (open && project.carts().size() > 1) {
        m_document.show(*open);
        if (!project.isStartChosen())
            project.setStartCart(*open, false);
    } else if (included && !included->cart() && !project.cartsUsing(*included).empty()) {
        emit includeWanted(included->name());
    } else if (mayDiscard()) {
        load(path);
    }
}

void FileController::chooseAndOpen() {
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open Cart"), m_document.folder(),
                                     tr("PICO-8 carts and code (*.p8 *.png *.rom *.lua);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void FileController::openClipboard() {
    const QString failure = tr("The clipboard could not be opened.");
    common::attempt(m_window, failure, [&] {
        const std::optional<cart::Cart> cart =
            cart::fromCartText(QGuiApplication::clipboard()->text().toStdString(), "[cart]");
        if (!cart)
            common::ask(m_window, failure, tr("It holds no [cart] text. In PICO-8, save @clip puts a cart there."), {});
        else if (mayDiscard())
            m_document.reset(*cart);
    });
}

void FileController::load(const QString& path) {
    try {
        if (QFileInfo(path).isDir())
            return load(QFileInfo(project::mainCartOf(document::nativePath(QDir(path).absolutePath()))).filePath());
        if (path.endsWith(".lua", Qt::CaseInsensitive)) {
            const std::filesystem::path file = document::nativePath(QFileInfo(path).absoluteFilePath());
            if (const std::filesystem::path user = project::cartIncluding(file); !user.empty()) {
                load(QFileInfo(user).filePath());
                if (const document::Buffer* const included = m_document.project().bufferAt(file))
                    emit includeWanted(included->name());
                return;
            }
            m_document.reset(cart::cartOfCode(cart::readFile(file), file));
            return emit noticed(
                tr("This is a new cart with the code of %1, which stays as it is.").arg(QFileInfo(path).fileName()));
        }
        if (!hasConflictMarkers(path)) {
            m_document.open(path);
        } else if (common::ask(m_window, tr("%1 has git's conflict markers in it.").arg(QFileInfo(path).fileName()),
                               tr("It can be opened once the conflicts are settled."),
                               {{tr("&Settle Conflicts…"), QMessageBox::AcceptRole}}) == QMessageBox::AcceptRole) {
            m_merger.openConflicted(path);
        }
    } catch (const cart::Error& error) {
        common::ask(m_window, tr("%1 could not be opened.").arg(QFileInfo(path).fileName()),
                    common::translated(error.message()), {});
        return;
    }
    for (const cart::Message& warning : cart::warningsAbout(m_document.cart()))
        emit warned(tr("%1: %2.").arg(m_document.name(), common::translated(warning)));
}

bool FileController::openExample(const Example& example) {
    if (!mayDiscard())
        return false;
    if (!example.isFolder()) {
        m_document.reset(example.cart());
        return true;
    }
    // Carts find each other by their files.
    const QString parent = QFileDialog::getExistingDirectory(m_window, tr("Where Should the Game's Folder Go?"));
    if (parent.isEmpty())
        return false;
    return common::attempt(m_window, tr("%1 could not be opened.").arg(example.title),
                           [&] { m_document.open(example.copyInto(parent)); });
}

void FileController::reload() {
    m_versions.keep(m_document.openCart(),
                    m_document.isModified() ? document::Occasion::Discarded : document::Occasion::Merged);
    try {
        m_document.openCart().reload();
        emit noticed(tr("Reloaded %1. Undo goes back.").arg(m_document.name()));
    } catch (const cart::Error& error) {
        emit warned(tr("The cart was not reloaded. %1").arg(common::translated(error.message())));
    }
}

} // namespace studio
