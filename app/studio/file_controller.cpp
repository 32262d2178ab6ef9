#include "studio/file_controller.h"

#include "cart/cart_file.h"
#include "cart/error.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "document/document.h"

#include <QFileDialog>
#include <QPushButton>
#include <QResource>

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

QString nameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace

cart::Cart exampleCart() {
    return cart::decode(QResource(":/examples/moonhop.p8").uncompressedData().toStdString(), "moonhop.p8");
}

FileController::FileController(document::Document& document, common::ActionRegistry& actions, QWidget* window)
    : m_document(document), m_watcher(document), m_window(window) {
    using Keys = QKeySequence;
    actions.add({"file.new", tr("&New Cart"), {Keys::New}, "new"}, this, [this] {
        if (mayDiscard())
            m_document.reset();
    });
    actions.add({"file.open", tr("&Open…"), {Keys::Open}, "open"}, this, [this] { chooseAndOpen(); });
    actions.add({"file.example", tr("Open the &Example")}, this, [this] { openExample(); });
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
    connect(&m_watcher, &document::DiskWatcher::changed, this, &FileController::followDisk);
}

QMessageBox::ButtonRole FileController::ask(const QString& text, const QString& detail, const QList<Choice>& choices) {
    QMessageBox box(QMessageBox::Warning, {}, {}, choices.isEmpty() ? QMessageBox::Ok : QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(text + "\n\n" + detail);
    for (const auto& [label, role] : choices) {
        QPushButton* button = box.addButton(label, role);
        if (!box.defaultButton())
            box.setDefaultButton(button);
    }
    box.exec();
    return box.clickedButton() ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

bool FileController::mayDiscard() {
    if (!m_document.isModified())
        return true;
    const auto answer =
        ask(tr("Save the changes to %1?").arg(m_document.name()), tr("If you don't, they are lost."),
            {{tr("&Save"), QMessageBox::AcceptRole}, {tr("&Don't Save"), QMessageBox::DestructiveRole}});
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
        m_document.open(path);
    } catch (const cart::Error& error) {
        ask(tr("%1 could not be opened.").arg(nameOf(path)), common::translated(error.message()), {});
        return;
    }
    if (const int version = m_document.cart().version; version > cart::currentVersion) {
        emit warned(tr("This cart is from a PICO-8 newer than 0.2.7 (format %1, not %2), and may not run as it should.")
                        .arg(version)
                        .arg(cart::currentVersion));
    }
}

void FileController::openExample() {
    if (mayDiscard())
        m_document.reset(exampleCart());
}

bool FileController::save() {
    const QString path = m_document.path();
    if (path.isEmpty())
        return saveAs({});
    if (m_document.changedOnDisk()) {
        const auto answer =
            ask(tr("Another program has changed %1.").arg(m_document.name()), tr("Saving over it loses those changes."),
                {{tr("Save &As…"), QMessageBox::AcceptRole}, {tr("&Overwrite"), QMessageBox::DestructiveRole}});
        if (answer != QMessageBox::DestructiveRole)
            return answer == QMessageBox::AcceptRole && saveAs(path);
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
    if (QFileInfo::exists(path) && ask(tr("%1 exists already.").arg(nameOf(path)), tr("Replace it?"),
                                       {{tr("&Replace"), QMessageBox::AcceptRole}}) != QMessageBox::AcceptRole)
        return false;
    return saveTo(path);
}

bool FileController::saveTo(const QString& path) {
    const Choice asText{tr("Save as .&p8…"), QMessageBox::AcceptRole};
    const Loss loss = m_document.lossIn(path);
    if (loss != Loss::None) {
        const QString what =
            loss == Loss::Includes ? tr("%1 cannot keep #include lines: it gets the included code in their place.")
            : loss == Loss::Notes  ? tr("%1 cannot keep the names, animations and stamps that you made here.")
                                   : tr("%1 cannot keep the cart's label.");
        const auto answer =
            ask(what.arg(nameOf(path)), tr("It can be written as a copy, but only a .p8 keeps all your work."),
                {asText, {tr("&Write a Copy"), QMessageBox::ActionRole}});
        if (answer != QMessageBox::ActionRole)
            return answer == QMessageBox::AcceptRole && saveAs(path);
    }
    try {
        m_document.save(path);
    } catch (const cart::Error& error) {
        const bool tooLarge = error.kind() == cart::Error::Kind::TooLarge;
        return ask(tr("%1 was not saved.").arg(nameOf(path)), common::translated(error.message()),
                   {tooLarge ? asText : Choice(tr("Save &As…"), QMessageBox::AcceptRole)}) == QMessageBox::AcceptRole &&
               saveAs(path);
    }
    emit noticed((loss == Loss::None ? tr("Saved %1") : tr("Wrote a copy to %1")).arg(nameOf(path)));
    return loss == Loss::None;
}

void FileController::followDisk() {
    if (m_document.isModified()) {
        emit warned(tr("Another program has changed %1. Your unsaved edits are kept; File > Reload from Disk takes its "
                       "version instead.")
                        .arg(m_document.name()));
    } else {
        reload();
    }
}

void FileController::reload() {
    try {
        m_document.reload();
        emit noticed(tr("Reloaded %1. Undo goes back.").arg(m_document.name()));
    } catch (const cart::Error& error) {
        emit warned(tr("The cart was not reloaded. %1").arg(common::translated(error.message())));
    }
}

} // namespace studio
