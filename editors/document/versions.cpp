#include "document/versions.h"

#include "cart/files/files.h"
#include "cart/model/error.h"
#include "compare/text.h"
#include "document/backup_file.h"
#include "document/paths.h"

#include <QDir>

#include <set>

namespace document {
namespace {

using namespace std::chrono_literals;

/// In the order of Occasion; part of the files' names.
constexpr std::array occasionNames{"opened", "saved", "run", "merged", "discarded", "overwritten", "written"};

/// Of the versions in a stretch of this length, the last is kept.
std::chrono::milliseconds spacingAt(std::chrono::milliseconds age) {
    return age < 1h ? 1ms : age < 24h ? 10min : age < 30 * 24h ? std::chrono::milliseconds(6h) : 7 * 24h;
}

std::optional<BackupFile> readable(const Version& version) try {
    return BackupFile::read(version.file);
} catch (const cart::Error&) {
    return std::nullopt;
}

QList<Version> versionsIn(const QString& folder) {
    QList<Version> versions;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*-*.work"}, QDir::Files)) {
        const QStringList words = file.completeBaseName().split('-');
        const auto* const name = std::ranges::find(occasionNames, words[1].toStdString());
        versions << Version{file.filePath(), QDateTime::fromMSecsSinceEpoch(words[0].toLongLong()),
                            name == occasionNames.end() ? Occasion::Saved
                                                        : static_cast<Occasion>(name - occasionNames.begin())};
    }
    std::ranges::sort(versions, std::greater(), &Version::time);
    return versions;
}

/// Each version has it too, but takes much longer to read.
QString pathFileIn(const QString& folder) {
    return folder + "/path.txt";
}

void notePath(const QString& folder, const QString& cart) {
    if (QFile file(pathFileIn(folder)); !file.open(QFile::ReadOnly) || file.readAll() != cart.toUtf8())
        cart::writeAtomically(nativePath(pathFileIn(folder)), cart.toStdString());
}

/// Whether the cart whose history this is may be gone.
bool mayBeOrphaned(const QString& folder) {
    QFile file(pathFileIn(folder));
    return !file.open(QFile::ReadOnly) || !QFileInfo::exists(QString::fromUtf8(file.readAll()));
}

/// Under another name it must be the same. Under the same name, most of its lines will do.
bool isLaterVersion(const cart::Cart& now, const cart::Cart& then, bool hasSameName) {
    if (!hasSameName)
        return compare::isSame(now, then) && !compare::isSame(now, {});
    const compare::Lines before = compare::splitLines(then.code);
    const std::set<std::string_view> known(before.begin(), before.end());
    const compare::Lines after = compare::splitLines(now.code);
    const std::set<std::string_view> lines(after.begin(), after.end());
    const size_t shared = std::ranges::count_if(lines, [&](std::string_view line) { return known.contains(line); });
    return 3 * shared >= 2 * std::max(lines.size(), known.size()) && (!now.code.empty() || now.data == then.data);
}

} // namespace

QString Versions::folderOf(const QString& cart) const {
    return m_folder + '/' + folderNameFor(cart);
}

QList<Version> Versions::of(const QString& cart) const {
    return versionsIn(folderOf(cart));
}

QString Versions::formerPathOf(const QString& cart, const compare::CartContent& content) const {
    constexpr int versionsCompared = 3;
    const QList<Version> own = of(cart);
    QDateTime newest = own.isEmpty() ? QDateTime::fromMSecsSinceEpoch(0) : own.front().time;
    QString former;
    for (const QFileInfo& folder : QDir(m_folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (folder.lastModified() < newest || !mayBeOrphaned(folder.filePath()))
            continue;
        const QList<Version> versions = versionsIn(folder.filePath());
        for (const Version& version : versions.mid(0, versionsCompared)) {
            const std::optional<BackupFile> file = versions.front().time > newest ? readable(version) : std::nullopt;
            if (!file || file->path.isEmpty() || QFileInfo::exists(file->path) ||
                folderOf(file->path) != folder.filePath())
                break;
            if (isLaterVersion(content.cart, file->content.cart,
                               QFileInfo(file->path).fileName() == QFileInfo(cart).fileName())) {
                former = file->path;
                newest = versions.front().time;
            }
        }
    }
    return former;
}

void Versions::inherit(const QString& cart, const QString& former) const {
    linkFiles(nativePath(folderOf(former)), nativePath(folderOf(cart)));
}

void Versions::keep(const QString& cart, const compare::CartContent& content, Occasion occasion, QDateTime now) const {
    const QList<Version> versions = of(cart);
    const std::optional<BackupFile> last = versions.isEmpty() ? std::nullopt : readable(versions.front());
    const bool isRepeat = last && last->content == content && last->path == cart;
    if (isRepeat && occasion == Occasion::Opened)
        return notePath(folderOf(cart), cart);
    if (!versions.isEmpty())
        now = std::max(now, versions.front().time.addMSecs(1));
    const QString name =
        QStringLiteral("/%1-%2.work").arg(now.toMSecsSinceEpoch()).arg(occasionNames.at(static_cast<size_t>(occasion)));
    if (!isRepeat || !QFile::rename(versions.front().file, folderOf(cart) + name))
        BackupFile{cart, content}.write(folderOf(cart) + name);
    notePath(folderOf(cart), cart);
    thin(cart, now);
}

void Versions::thin(const QString& cart, const QDateTime& now) const {
    qint64 used = 0;
    std::optional<std::chrono::milliseconds> newer;
    for (const Version& version : of(cart)) {
        const std::chrono::milliseconds time(version.time.toMSecsSinceEpoch());
        const auto spacing = spacingAt(now - version.time);
        // What was overwritten or discarded is in no file, and in no later version.
        const bool isOnlyCopy = version.occasion >= Occasion::Discarded;
        const bool isCrowded = !isOnlyCopy && newer && *newer / spacing == time / spacing;
        used += isCrowded ? 0 : QFileInfo(version.file).size();
        if (isCrowded || (newer && used > m_room))
            QFile::remove(version.file);
        else
            newer = time;
    }
}

} // namespace document
