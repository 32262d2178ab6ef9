#include "document/versions.h"

#include "cart/model/error.h"
#include "document/backup_file.h"
#include "document/paths.h"

#include <QDir>

namespace document {
namespace {

using namespace std::chrono_literals;

/// In the order of Occasion; part of the files' names.
constexpr std::array occasionNames{"opened", "saved", "run", "merged", "discarded", "overwritten"};

/// Of the versions in a stretch of this length, the last is kept.
std::chrono::milliseconds spacingAt(std::chrono::milliseconds age) {
    return age < 1h ? 1ms : age < 24h ? 10min : age < 30 * 24h ? std::chrono::milliseconds(6h) : 7 * 24h;
}

bool holds(const Version& version, const compare::CartContent& content) try {
    return BackupFile::read(version.file).content == content;
} catch (const cart::Error&) {
    return false;
}

} // namespace

QString Versions::folderOf(const QString& cart) const {
    return m_folder + '/' + folderNameFor(cart);
}

QList<Version> Versions::of(const QString& cart) const {
    QList<Version> versions;
    for (const QFileInfo& file : QDir(folderOf(cart)).entryInfoList({"*-*.work"}, QDir::Files)) {
        const QStringList words = file.completeBaseName().split('-');
        const auto* const name = std::ranges::find(occasionNames, words[1].toStdString());
        versions << Version{file.filePath(), QDateTime::fromMSecsSinceEpoch(words[0].toLongLong()),
                            name == occasionNames.end() ? Occasion::Saved
                                                        : static_cast<Occasion>(name - occasionNames.begin())};
    }
    std::ranges::sort(versions, std::greater(), &Version::time);
    return versions;
}

void Versions::keep(const QString& cart, const compare::CartContent& content, Occasion occasion, QDateTime now) const {
    const QList<Version> versions = of(cart);
    const bool isRepeat = !versions.isEmpty() && holds(versions.front(), content);
    if (isRepeat && occasion == Occasion::Opened)
        return;
    if (!versions.isEmpty())
        now = std::max(now, versions.front().time.addMSecs(1));
    const QString name =
        QStringLiteral("/%1-%2.work").arg(now.toMSecsSinceEpoch()).arg(occasionNames.at(static_cast<size_t>(occasion)));
    if (!isRepeat || !QFile::rename(versions.front().file, folderOf(cart) + name))
        BackupFile{cart, content}.write(folderOf(cart) + name);
    thin(cart, now);
}

void Versions::thin(const QString& cart, const QDateTime& now) const {
    qint64 used = 0;
    std::optional<std::chrono::milliseconds> newer;
    for (const Version& version : of(cart)) {
        const std::chrono::milliseconds time(version.time.toMSecsSinceEpoch());
        const auto spacing = spacingAt(now - version.time);
        // What was overwritten or discarded is in no file, and in no later version.
        const bool isOnlyCopy = version.occasion == Occasion::Overwritten || version.occasion == Occasion::Discarded;
        const bool isCrowded = !isOnlyCopy && newer && *newer / spacing == time / spacing;
        used += isCrowded ? 0 : QFileInfo(version.file).size();
        if (isCrowded || (newer && used > m_room))
            QFile::remove(version.file);
        else
            newer = time;
    }
}

} // namespace document
