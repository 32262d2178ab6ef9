#include "studio/project/file_tools.h"

#include "cart/files/cart_file.h"
#include "cart/model/error.h"
#include "code/model/tab_commands.h"
#include "code/pane/code_pane.h"
#include "code/popups/quick_pick.h"
#include "common/dropped_files.h"
#include "common/glyph_text.h"
#include "common/question.h"
#include "document/links.h"
#include "document/paths.h"
#include "platform/paths.h"
#include "project/file_references.h"
#include "studio/files/version_keeper.h"
#include "studio/shell/listed.h"
#include "studio/shell/studio_folders.h"
#include "tiled/references.h"

#include <QDesktopServices>
#include <QDir>
#include <QMimeDatabase>
#include <QStatusBar>
#include <QUrl>

namespace studio {
namespace {

using code::QuickPick;

constexpr qint64 largestText = 1 << 20;

std::string withExtension(const QString& name, const char* extension) {
    return (QFileInfo(name).suffix().isEmpty() ? name + extension : name).toStdString();
}

} // namespace

document::Project& FileTools::project() const {
    return m_parts.document.project();
}

void FileTools::open(const std::string& name, bool isMeant) const {
    const std::filesystem::path path = project().folder() / name;
    const QFileInfo file(path);
    const QMimeType type = QMimeDatabase().mimeTypeForFile(file, QMimeDatabase::MatchContent);
    const bool isText = file.size() == 0 || (type.inherits("text/plain") && file.size() <= largestText);
    const QString failure = tr("%1 could not be opened.").arg(file.fileName());
    const document::Buffer* const held = project().bufferAt(path);
    const bool isOfLevels =
        common::isLevelsName(file.fileName()) || (held && held->isArt() && tiled::isTiledName(path));
    if (cart::isCartName(path) && isMeant) {
        common::attempt(&m_parts.workspace, failure, [&] { m_parts.document.show(project().open(file.filePath())); });
    } else if (cart::isCartName(path)) {
        m_parts.statusBar.showMessage(tr("Double-click to open it beside the other carts"), noticeMilliseconds);
    } else if (isOfLevels && isMeant) {
        emit m_parts.links.importLevels({file.filePath()}, false);
    } else if (isOfLevels) {
        m_parts.statusBar.showMessage(tr("Double-click to open its levels"), noticeMilliseconds);
    } else if (isText) {
        common::attempt(&m_parts.workspace, failure, [&] {
            const document::Buffer& text = project().openText(path);
            if (text.failure())
                throw cart::Error(*text.failure());
            m_parts.code.openFile(text.name());
        });
    } else if (isMeant) {
        // Any other file might be run, and a project is not trusted that far.
        const bool isPicture = QStringList{"png", "gif", "jpg", "jpeg"}.contains(file.suffix().toLower()) &&
                               type.name().startsWith("image/") && !file.isExecutable();
        isPicture ? void(QDesktopServices::openUrl(QUrl::fromLocalFile(file.filePath()))) : showInFolder(name);
    }
}

void FileTools::showInFolder(const std::string& name) const {
    QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo((project().folder() / name).parent_path()).filePath()));
}

QString FileTools::refusalOf(const std::string& name) const {
    if (!project::isPlainFileName(name))
        return tr("Use a plain name within the project, such as cave.p8 or src/player.lua.");
    return project().isFreeName(project().folder(), name) ? QString() : tr("There is a file of that name already.");
}

void FileTools::addCart() const {
    const auto respond = [this](const QString& text) -> QuickPick::Answer {
        const std::string name = withExtension(text, ".p8");
        if (text.isEmpty())
            return {{}, tr("It is made in the project's folder, for the others to load().")};
        const QString refusal =
            cart::formatOf(name) == cart::Format::P8 ? refusalOf(name) : tr("A new cart's name ends in .p8.");
        if (!refusal.isEmpty())
            return {{}, refusal, true};
        return {{{tr("Make %1").arg(QString::fromStdString(name))}}};
    };
    QuickPick::ask(&m_parts.workspace, tr("Name of the cart"), {}, respond,
                   [this](const code::Item&, const QString& text) {
                       common::attempt(&m_parts.workspace, tr("The cart was not made."), [&] {
                           const QFileInfo file(project().folder() / withExtension(text, ".p8"));
                           file.dir().mkpath(".");
                           cart::save({}, file.filesystemFilePath());
                           project().refreshIncludes();
                           m_parts.document.show(project().open(file.filePath()));
                           m_parts.workspace.focusEditor();
                       });
                   });
}

void FileTools::addInclude() const {
    document::Document& document = m_parts.document;
    const auto respond = [&document](const QString& text) -> QuickPick::Answer {
        const std::string name = withExtension(text, ".lua");
        if (text.isEmpty())
            return {{}, tr("The cart gets an #include line. The file is written when you save.")};
        if (const QString refusal = code::refusalOfInclude(document, name); !refusal.isEmpty())
            return {{}, refusal, true};
        return {{{tr("Make %1, and include it in %2").arg(QString::fromStdString(name), document.name())}}};
    };
    QuickPick::ask(&m_parts.workspace, tr("Name of the file"), {}, respond,
                   [this](const code::Item&, const QString& text) {
                       m_parts.code.openFile(code::addInclude(m_parts.document, withExtension(text, ".lua")));
                       m_parts.code.setFocus();
                   });
}

QString FileTools::doubtAbout(const std::filesystem::path& cart) const {
    for (const document::Buffer* file : project().files()) {
        if (const std::string start = project::startOfOldName({project().folder(), cart, {}}, file->code());
            !start.empty())
            return tr("%1 may work out this cart's name from “%2”. You will have to change that yourself.")
                .arg(QString::fromStdString(file->name()), common::toShown(start));
    }
    return {};
}

void FileTools::rename(const std::string& name) const {
    const std::filesystem::path from = platform::normalPath(project().folder() / name);
    const QString old = QString::fromStdString(name);
    const QString doubt = doubtAbout(from);
    const auto inFull = [old](const QString& typed) {
        const QFileInfo file(old);
        const QString ending = old.contains(".p8.") ? "p8." + file.suffix() : file.suffix();
        return ending.isEmpty() || !QFileInfo(typed).suffix().isEmpty() ? typed : typed + '.' + ending;
    };
    const auto respond = [this, old, doubt, inFull](const QString& typed) -> QuickPick::Answer {
        const QString text = inFull(typed);
        if (typed.isEmpty() || text == old)
            return {{},
                    doubt.isEmpty()
                        ? tr("#include lines and load() follow it. With a folder in the name, it moves there.")
                        : doubt};
        const bool isOtherCase = text.compare(old, Qt::CaseInsensitive) == 0;
        if (const QString refusal = isOtherCase ? QString() : refusalOf(text.toStdString()); !refusal.isEmpty())
            return {{}, refusal, true};
        return {{{tr("Rename to %1").arg(text)}}, doubt};
    };
    QuickPick::ask(&m_parts.workspace, tr("New name"), old, respond,
                   [this, from, old, doubt, inFull](const code::Item&, const QString& typed) {
                       const QString text = inFull(typed);
                       common::attempt(&m_parts.workspace, tr("%1 was not renamed.").arg(old), [&] {
                           project().renameFile(from, platform::normalPath(project().folder() / text.toStdString()));
                           m_parts.statusBar.showMessage(tr("Renamed %1. Undo takes it back.").arg(old),
                                                         noticeMilliseconds);
                           if (!doubt.isEmpty())
                               emit project().failed(cart::Message::verbatim(doubt.toStdString()));
                       });
                   });
}

void FileTools::remove(const std::string& name) const {
    const std::filesystem::path path = platform::normalPath(project().folder() / name);
    const document::Buffer* const file = project().bufferAt(path);
    const std::vector<document::OpenCart*> users =
        file ? project().cartsUsing(*file) : std::vector<document::OpenCart*>();
    QStringList includers;
    for (document::OpenCart* cart : users) {
        if (cart->hasIncludeLineFor(*file))
            includers << cart->name();
    }
    QStringList loaders;
    for (const document::Buffer* other : project().files()) {
        const project::FileMove away{project().folder(), path, path.parent_path() / ("~" + path.filename().string())};
        if (other != file && includers.isEmpty() && !project::editsForMove(away, other->path(), other->code()).empty())
            loaders << QString::fromStdString(other->name());
    }
    QStringList makers;
    for (document::OpenCart* cart : project().carts()) {
        const auto isIt = [&](const std::string& source) {
            return platform::normalPath(cart->assets().pathOf(source)) == path;
        };
        if (std::ranges::any_of(cart->assets().list().paths(), isIt))
            makers << cart->name();
    }
    const QString keptIn = newDeletedFolder();
    QString detail =
        tr("Undo brings it back, and it is kept in %1.").arg(QDir::toNativeSeparators(QFileInfo(keptIn).path()));
    if (!makers.isEmpty())
        detail.prepend(tr("It is an asset of %1.").arg(listed(makers)) + ' ');
    else if (!includers.isEmpty())
        detail.prepend(tr("It is included by %1.").arg(listed(includers)) + ' ');
    else if (!loaders.isEmpty())
        detail.prepend(tr("It is named in %1.").arg(listed(loaders)) + ' ');
    const QString shown = QString::fromStdString(name);
    if (common::ask(&m_parts.workspace, tr("Delete %1?").arg(shown), detail,
                    {{tr("&Delete"), QMessageBox::DestructiveRole}}) != QMessageBox::DestructiveRole)
        return;
    common::attempt(&m_parts.workspace, tr("%1 was not deleted.").arg(shown), [&] {
        if (!users.empty())
            m_versions.keep(*project().userOf(*file, *users.front()), document::Occasion::Discarded);
        project().deleteFile(path, document::nativePath(keptIn) / path.filename());
    });
}

} // namespace studio
