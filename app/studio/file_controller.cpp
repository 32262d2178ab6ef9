#include "studio/file_controller.h"

#include "cart/cart_file.h"
#include "cart/error.h"
#include "cart/files.h"
#include "cart/p8_text.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "document/document.h"
#include "document/paths.h"
#include "studio/question.h"

#include <QFileDialog>

namespace studio {
namespace {

using Loss = document::Document::Loss;

QString withoutCartSuffix(QString path) {
    for (const char* suffix : {".png", ".rom", ".p8"}) {
        if (path.endsWith(suffix, Qt::CaseInsensitive))
            path.chop(static_cast<qsizetype>(qstrlen(suffix)));
    }
    return path;
}

bool hasConflictMarkers(const QString& path) {
    return cart::formatOf(document::nativePath(path)) == cart::Format::P8 &&
           cart::p8::conflictLine(cart::readFile(document::nativePath(path))) > 0;
}

QString nameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace

FileController::FileController(document::Document& document, common::ActionRegistry& actions, QWidget* window)
    : m_document(document), m_window(window), m_safetyNet(document, window) {
    using Keys = QKeySequence;
    actions.add({"file.new", tr("&New Cart"), {Keys::New}, "new"}, this, [this] {
        if (mayDiscard())
            m_document.reset();
    });
    actions.add({"file.open", tr("&Open…"), {Keys::Open}, "open"}, this, [this] { chooseAndOpen(); });
    for (const Example& example : Example::all())
        actions.add({"example." + example.id, example.title}, this, [this, example] { openExample(example); });
    actions.add({"file.save", tr("&Save"), {Keys::Save}, "save"}, this, [this] { save(); });
    actions.add({"file.saveAs", tr("Save &As…"), {Keys("Ctrl+Shift+S")}}, this, [this] { saveAs(m_document.path()); });
    actions.add({"file.reload", tr("Re&load from Disk")}, this, [this] { reload(); });
    actions.add({"file.close", tr("&Close Cart")}, this, [this] {
        if (!mayDiscard())
            return;
        m_document.reset();
        emit closed();
    });
    actions.add({"file.quit", tr("&Quit"), {Keys("Ctrl+Q")}}, this, [this] { m_window->close(); });
    actions.add({"file.history", tr("&History…"), {Keys("Ctrl+Shift+H")}}, this, [this] { m_safetyNet.showHistory(); });
    actions.add({"file.recover", tr("Recover &Unsaved Edits…")}, this, [this] {
        if (m_safetyNet.hasEditsToRecover())
            offerRecovery();
        else
            ask(m_window, tr("There is nothing to recover."),
                tr("Edits that were discarded on purpose are in their cart's history."), {});
    });
    connect(&m_safetyNet, &SafetyNet::noticed, this, &FileController::noticed);
    connect(&m_safetyNet, &SafetyNet::warned, this, &FileController::warned);
}

void FileController::offerRecovery() {
    m_safetyNet.offerRecovery([this] { return mayDiscard(); });
}

bool FileController::mayDiscard() {
    if (!m_document.isModified())
        return true;
    const auto answer =
        ask(m_window, tr("Save the changes to %1?").arg(m_document.name()),
            tr("If you don't, they are left only in the cart's history."),
            {{tr("&Save"), QMessageBox::AcceptRole}, {tr("&Don't Save"), QMessageBox::DestructiveRole}});
    if (answer == QMessageBox::DestructiveRole)
        m_safetyNet.keep(document::Occasion::Discarded);
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && save());
}

void FileController::open(const QString& path) {
    if (mayDiscard())
        load(path);
}

void FileController::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open Cart"), m_document.folder(),
                                                      tr("PICO-8 carts (*.p8 *.png *.rom);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void FileController::load(const QString& path) {
    try {
        if (!hasConflictMarkers(path)) {
            m_document.open(path);
        } else if (ask(m_window, tr("%1 has git's conflict markers in it.").arg(nameOf(path)),
                       tr("It can be opened once the conflicts are settled."),
                       {{tr("&Settle Conflicts…"), QMessageBox::AcceptRole}}) == QMessageBox::AcceptRole) {
            m_safetyNet.openConflicted(path);
        }
    } catch (const cart::Error& error) {
        ask(m_window, tr("%1 could not be opened.").arg(nameOf(path)), common::translated(error.message()), {});
        return;
    }
    if (const int version = m_document.cart().version; version > cart::currentVersion) {
        emit warned(tr("This cart is from a PICO-8 newer than 0.2.7 (format %1, not %2), and may not run as it should.")
                        .arg(version)
                        .arg(cart::currentVersion));
    }
}

bool FileController::openExample(const Example& example) {
    if (!mayDiscard())
        return false;
    if (example.files.size() == 1) {
        m_document.reset(example.cart());
        return true;
    }
    // Carts find each other by their files.
    const QString parent = QFileDialog::getExistingDirectory(m_window, tr("Where Should the Game's Folder Go?"));
    if (parent.isEmpty())
        return false;
    try {
        m_document.open(example.copyInto(parent));
        return true;
    } catch (const cart::Error& error) {
        ask(m_window, tr("%1 could not be opened.").arg(example.title), common::translated(error.message()), {});
        return false;
    }
}

bool FileController::save() {
    const QString path = m_document.path();
    if (path.isEmpty())
        return saveAs({});
    if (!m_safetyNet.mergeDisk()) {
        const auto answer =
            ask(m_window, tr("Another program has changed %1.").arg(m_document.name()),
                tr("Saving over it leaves those changes only in the cart's history."),
                {{tr("Save &As…"), QMessageBox::AcceptRole}, {tr("&Overwrite"), QMessageBox::DestructiveRole}});
        if (answer != QMessageBox::DestructiveRole)
            return answer == QMessageBox::AcceptRole && saveAs(path);
        m_safetyNet.keepFile(path);
    }
    return saveTo(path);
}

bool FileController::saveAs(const QString& suggestion) {
    const QStringList suffixes{".p8", ".p8.png", ".p8.rom"};
    const QStringList filters{tr("Text cart (*.p8)"), tr("Picture cart (*.p8.png)"), tr("Binary cart (*.p8.rom)")};
    QFileDialog dialog(m_window, tr("Save Cart As"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    // The dialog would ask about the name as typed, before it has its suffix.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectFile(suggestion.isEmpty() ? tr("untitled") : withoutCartSuffix(suggestion));
    if (dialog.exec() != QDialog::Accepted)
        return false;

    QString path = dialog.selectedFiles().value(0);
    if (!cart::formatOf(path.toStdString()))
        path += suffixes.value(filters.indexOf(dialog.selectedNameFilter()), suffixes.front());
    if (QFileInfo::exists(path) && ask(m_window, tr("%1 exists already.").arg(nameOf(path)), tr("Replace it?"),
                                       {{tr("&Replace"), QMessageBox::AcceptRole}}) != QMessageBox::AcceptRole)
        return false;
    if (QFileInfo::exists(path))
        m_safetyNet.keepFile(path);
    return saveTo(path);
}

bool FileController::saveTo(const QString& path) {
    const Answer asText{tr("Save as .&p8…"), QMessageBox::AcceptRole};
    const Loss loss = m_document.lossIn(path);
    if (loss != Loss::None) {
        const QString what =
            loss == Loss::Includes ? tr("%1 cannot keep #include lines: it gets the included code in their place.")
            : loss == Loss::Notes  ? tr("%1 cannot keep the names, animations and brushes that you made here.")
                                   : tr("%1 cannot keep the cart's label.");
        const auto answer = ask(m_window, what.arg(nameOf(path)),
                                tr("It can be written as a copy, but only a .p8 keeps all your work."),
                                {asText, {tr("&Write a Copy"), QMessageBox::ActionRole}});
        if (answer != QMessageBox::ActionRole)
            return answer == QMessageBox::AcceptRole && saveAs(path);
    }
    try {
        m_document.save(path);
    } catch (const cart::Error& error) {
        const bool tooLarge = error.kind() == cart::Error::Kind::TooLarge;
        return ask(m_window, tr("%1 was not saved.").arg(nameOf(path)), common::translated(error.message()),
                   {tooLarge ? asText : Answer(tr("Save &As…"), QMessageBox::AcceptRole)}) == QMessageBox::AcceptRole &&
               saveAs(path);
    }
    emit noticed((loss == Loss::None ? tr("Saved %1") : tr("Wrote a copy to %1")).arg(nameOf(path)));
    return loss == Loss::None;
}

void FileController::reload() {
    m_safetyNet.keep(m_document.isModified() ? document::Occasion::Discarded : document::Occasion::Merged);
    try {
        m_document.reload();
        emit noticed(tr("Reloaded %1. Undo goes back.").arg(m_document.name()));
    } catch (const cart::Error& error) {
        emit warned(tr("The cart was not reloaded. %1").arg(common::translated(error.message())));
    }
}

} // namespace studio
