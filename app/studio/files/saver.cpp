#include "studio/files/saver.h"

#include "cart/model/error.h"
#include "cart/model/format.h"
#include "cart/model/lines.h"
#include "common/glyph_text.h"
#include "common/question.h"
#include "document/document.h"
#include "document/paths.h"
#include "project/asset_list.h"
#include "studio/files/disk_merger.h"
#include "studio/shell/listed.h"

#include <QDir>
#include <QFileDialog>

#include <ranges>

namespace studio {
namespace {

using document::Loss;
using document::OpenCart;
using document::SavePlan;

/// From the comment on the code's first line.
QString nameFromTitle(std::string_view code) {
    const std::string_view line = cart::takeLine(code);
    const std::string name = line.starts_with("--") ? project::luaNameFor(line) : "";
    return name.empty() ? Saver::tr("untitled") : QString::fromStdString(name);
}

QString withoutCartSuffix(QString path) {
    for (const char* suffix : {".png", ".rom", ".p8"}) {
        if (path.endsWith(suffix, Qt::CaseInsensitive))
            path.chop(static_cast<qsizetype>(qstrlen(suffix)));
    }
    return path;
}

/// From the folder that the cart is saved in.
QString nameOf(const SavePlan::File& file, const SavePlan& plan) {
    return QFileInfo(plan.path).dir().relativeFilePath(QFileInfo(file.path).filePath());
}

std::vector<SavePlan::File> filesOf(const std::vector<SavePlan>& plans) {
    std::vector<SavePlan::File> files;
    for (const SavePlan& plan : plans)
        files.insert(files.end(), plan.files.begin(), plan.files.end());
    return files;
}

bool isSameWrite(const SavePlan::File& one, const SavePlan::File& other) {
    return one.path == other.path && one.before == other.before;
}

} // namespace

Saver::Saver(document::Document& document, VersionKeeper& versions, DiskMerger& merger, QWidget* window)
    : m_document(document), m_versions(versions), m_merger(merger), m_window(window) {}

bool Saver::save() {
    OpenCart& front = m_document.openCart();
    std::vector<OpenCart*> carts{&front};
    m_document.project().finishAssets();
    for (OpenCart* other : m_document.project().carts()) {
        const auto sources = other->assets().buffers();
        const auto isShared = [&](const document::Buffer* file) { return file->isModified() && front.uses(*file); };
        if (other != &front && other->isModified() &&
            (std::ranges::any_of(other->includedFiles(), isShared) ||
             std::ranges::any_of(sources | std::views::values, isShared)))
            carts.push_back(other);
    }
    return carts.size() == 1 ? saveFront() : saveTogether(carts);
}

bool Saver::saveAll() {
    m_document.project().finishAssets(); // which may give more carts something to save
    std::vector<OpenCart*> carts = m_document.project().cartsWithEdits();
    // Generated code is no edit, but it must be written too.
    for (OpenCart* cart : m_document.project().carts()) {
        const document::Buffer* const generated = cart->assets().generatedFile();
        if (generated && generated->isModified() && std::ranges::count(carts, cart) == 0)
            carts.push_back(cart);
    }
    if (carts.empty())
        emit noticed(tr("Everything is saved"));
    return saveTogether(carts);
}

bool Saver::saveTogether(std::vector<OpenCart*> carts) {
    const auto needsQuestions = [](const OpenCart* cart) {
        return !document::isThere(cart->buffer().path().parent_path()) ||
               document::lossIn(cart->cart(), cart->path()) != Loss::None;
    };
    for (OpenCart* cart : std::exchange(carts, {})) {
        if (!needsQuestions(cart)) {
            carts.push_back(cart);
            continue;
        }
        m_document.show(*cart);
        if (!saveFront())
            return false;
    }
    if (carts.empty())
        return true;
    m_merger.mergeDisk();
    try {
        const Reply reply = write([&] { return m_document.project().planSave(carts); });
        if (reply != Reply::ChooseAgain)
            return reply == Reply::GoOn;
        m_document.show(*m_disputed);
        return saveAs(m_document.path()) && !m_document.project().isModified();
    } catch (const cart::Error& error) {
        common::ask(m_window, tr("The carts were not saved."), common::translated(error.message()), {});
        return false;
    }
}

bool Saver::saveFront() {
    const QString path = m_document.path();
    if (path.isEmpty())
        return saveAs({});
    if (!QFileInfo::exists(m_document.folder())) {
        const auto answer = common::ask(
            m_window, tr("The folder %1 is no longer there.").arg(QDir::toNativeSeparators(m_document.folder())),
            tr("If it was renamed or moved, save the cart in its new place."),
            {{tr("Save &As…"), QMessageBox::AcceptRole}, {tr("&Make It Again"), QMessageBox::ActionRole}});
        if (answer != QMessageBox::ActionRole)
            return answer == QMessageBox::AcceptRole && saveAs(path);
        QDir().mkpath(m_document.folder());
    }
    m_merger.mergeDisk();
    return saveTo(path);
}

bool Saver::saveAs(const QString& suggestion) {
    const QString path = choosePath(suggestion);
    return !path.isEmpty() && saveTo(path);
}

QString Saver::choosePath(const QString& suggestion, bool isPicture) {
    const QStringList suffixes{".p8", ".p8.png", ".p8.rom"};
    const QStringList filters{tr("Text cart (*.p8)"), tr("Picture cart (*.p8.png)"), tr("Binary cart (*.p8.rom)")};
    QFileDialog dialog(m_window, tr("Save Cart As"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters[isPicture ? 1 : 0]);
    // The dialog would ask about the name as typed, before it has its suffix.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectFile(suggestion.isEmpty() ? nameFromTitle(m_document.cart().code) : withoutCartSuffix(suggestion));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().value(0);
    return cart::formatOf(path.toStdString())
               ? path
               : path + suffixes.value(filters.indexOf(dialog.selectedNameFilter()), suffixes.front());
}

bool Saver::saveTo(const QString& path) {
    const common::QuestionButton asText{tr("Save as .&p8…"), QMessageBox::AcceptRole};
    QString target = path;
    if (const Loss loss = document::lossIn(m_document.cart(), path); loss != Loss::None) {
        const bool isOpen = QFileInfo(path) == QFileInfo(m_document.path());
        const QString what =
            loss == Loss::Includes ? tr("%1 cannot keep #include lines: it gets the included code in their place.")
            : loss == Loss::Notes  ? tr("%1 cannot keep the names, animations, brushes and links that you made here.")
                                   : tr("%1 cannot keep the cart's label.");
        const auto answer =
            common::ask(m_window, what.arg(QFileInfo(path).fileName()),
                        tr("It can be written as a copy, but only a .p8 keeps all your work."),
                        {asText, {isOpen ? tr("&Write a Copy…") : tr("&Write a Copy"), QMessageBox::ActionRole}});
        if (answer != QMessageBox::ActionRole)
            return answer == QMessageBox::AcceptRole && saveAs(path);
        if (isOpen)
            target = choosePath(tr("%1-copy").arg(withoutCartSuffix(path)), true);
    }
    try {
        const Reply reply = target.isEmpty() ? Reply::Cancel : writeFrontTo(target);
        return reply == Reply::ChooseAgain
                   ? saveAs(target)
                   : reply == Reply::GoOn && document::lossIn(m_document.cart(), target) == Loss::None;
    } catch (const cart::Error& error) {
        const bool tooLarge = error.kind() == cart::Error::Kind::TooLarge;
        return common::ask(m_window, tr("%1 was not saved.").arg(QFileInfo(target).fileName()),
                           common::translated(error.message()),
                           {tooLarge ? asText : common::QuestionButton(tr("Save &As…"), QMessageBox::AcceptRole)}) ==
                   QMessageBox::AcceptRole &&
               saveAs(target);
    }
}

Saver::Reply Saver::writeFrontTo(const QString& path) {
    OpenCart& front = m_document.openCart();
    const auto plan = [&] { return std::vector{m_document.project().planSave(front, path)}; };
    if (front.assets().list().assets.empty() || QFileInfo(path) == QFileInfo(front.path()) ||
        cart::formatOf(document::nativePath(path)) != cart::Format::P8)
        return write(plan);
    // As one gesture, the edit and its reversal leave no undo step.
    const int gesture = m_document.newGesture();
    const QString step = tr("Rename the Generated Include");
    const std::string oldName = project::assetIncludeOf(front.cart().code);
    front.assets().includeOwnFile(document::nativePath(QFileInfo(path).absoluteFilePath()), step, gesture);
    const auto takeBack = [&] {
        front.assets().includeFile(oldName, step, gesture);
        front.assets().finish();
    };
    try {
        const Reply reply = write(plan);
        if (reply != Reply::GoOn)
            takeBack();
        return reply;
    } catch (const cart::Error&) {
        takeBack();
        throw;
    }
}

Saver::Reply Saver::write(const std::function<std::vector<SavePlan>()>& plan) {
    // The disk and the project may change while a question waits, so the plans are made again after each.
    std::vector<SavePlan> plans = plan();
    for (std::vector<SavePlan::File> agreed; !std::ranges::equal(filesOf(plans), agreed, isSameWrite);) {
        for (const SavePlan& each : plans) {
            m_disputed = each.cart;
            if (const Reply reply = askAbout(each, agreed); reply != Reply::GoOn)
                return reply;
        }
        agreed = filesOf(std::exchange(plans, plan()));
    }
    m_document.project().save(plans, [&] {
        for (const SavePlan& each : plans)
            m_versions.keepReplaced(each);
        emit aboutToWrite();
    });
    QStringList saved;
    QStringList copied;
    for (const SavePlan& each : plans) {
        for (const SavePlan::File& file : each.files)
            (file.buffer || &file == &each.files.front() ? saved : copied) << nameOf(file, plans.front());
    }
    if (plans.front().isCopy)
        emit noticed(tr("Wrote a copy to %1").arg(listed(saved + copied)));
    else if (copied.isEmpty())
        emit noticed(tr("Saved %1").arg(listed(saved)));
    else
        emit noticed(tr("Saved %1, and copied %2 as last saved").arg(listed(saved), listed(copied)));
    return Reply::GoOn;
}

Saver::Reply Saver::askAbout(const SavePlan& plan, const std::vector<SavePlan::File>& agreed) {
    const bool isSavedAs = QFileInfo(plan.path) != QFileInfo(plan.cart->path());
    QStringList taken;
    QStringList changed;
    QStringList outside;
    for (const SavePlan::File& file : plan.files) {
        if (std::ranges::any_of(agreed, [&](const SavePlan::File& known) { return isSameWrite(file, known); }))
            continue;
        const QString name = nameOf(file, plan);
        if (file.isForeign)
            (isSavedAs && &file == &plan.files.front() ? taken : changed) << name;
        else if (isSavedAs && !file.before && name.startsWith("../"))
            outside << QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(file.path).filePath()));
    }
    if (!taken.isEmpty() && common::ask(m_window, tr("%1 exists already.").arg(taken.front()), tr("Replace it?"),
                                        {{tr("&Replace"), QMessageBox::AcceptRole}}) != QMessageBox::AcceptRole)
        return Reply::Cancel;
    if (!outside.isEmpty() &&
        common::ask(m_window, tr("The cart includes files from outside its folder."),
                    tr("To run in the new place, it needs copies of them there too: %1").arg(listed(outside)),
                    {{tr("&Copy Them"), QMessageBox::AcceptRole}}) != QMessageBox::AcceptRole)
        return Reply::Cancel;
    return changed.isEmpty() ? Reply::GoOn : askToOverwrite(changed, isSavedAs);
}

Saver::Reply Saver::askToOverwrite(const QStringList& names, bool isSavedAs) {
    const auto answer =
        isSavedAs
            ? common::ask(
                  m_window, tr("The cart includes %1, which has other text in that folder.").arg(listed(names)),
                  tr("Saving there leaves that text only in the cart's history. In another folder, both are kept."),
                  {{tr("Choose &Another Folder…"), QMessageBox::AcceptRole},
                   {tr("&Overwrite"), QMessageBox::DestructiveRole}})
            : common::ask(
                  m_window, tr("Another program has changed %1.").arg(listed(names)),
                  tr("Saving over it leaves those changes only in the cart's history."),
                  {{tr("Save &As…"), QMessageBox::AcceptRole}, {tr("&Overwrite"), QMessageBox::DestructiveRole}});
    return answer == QMessageBox::DestructiveRole ? Reply::GoOn
           : answer == QMessageBox::AcceptRole    ? Reply::ChooseAgain
                                                  : Reply::Cancel;
}

} // namespace studio
