#include "studio/shell/project_places.h"

#include "document/paths.h"
#include "studio/shell/studio_folders.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>

namespace studio {
namespace {

constexpr int placesVersion = 1;

QString placesFileFor(const QString& cart) {
    return ProjectPlaces::folderFor(cart) + "/places.json";
}

} // namespace

ProjectPlaces::ProjectPlaces(document::Project& project) : m_project(project) {
    connect(&project, &document::Project::aboutToRestart, this, &ProjectPlaces::store);
    connect(&m_clock, &QTimer::timeout, this, &ProjectPlaces::store);
    m_clock.start(10'000);
}

QString ProjectPlaces::folderFor(const QString& cart) {
    return studioFolder() + "/places/" + document::folderNameFor(cart);
}

void ProjectPlaces::keep(const QString& key, Writer write, Reader read) {
    m_parts.push_back({key, std::move(write), std::move(read)});
}

void ProjectPlaces::restore() {
    const QString first = m_project.firstCart().path();
    QFileInfo newest;
    for (const document::OpenCart* cart : m_project.carts()) {
        const QFileInfo file(placesFileFor(cart->path()));
        if (!first.isEmpty() && file.exists() && (!newest.exists() || file.lastModified() > newest.lastModified()))
            newest = file;
    }
    QFile file(newest.filePath());
    const QJsonObject places = newest.exists() && file.open(QFile::ReadOnly)
                                   ? QJsonDocument::fromJson(file.readAll()).object()
                                   : QJsonObject();
    m_stored = {first, places};
    for (const Part& part : places["version"] == placesVersion ? std::span(m_parts) : std::span<Part>())
        part.read(places[part.key], newest.filePath() != placesFileFor(first));
}

void ProjectPlaces::store() {
    const QString first = m_project.firstCart().path();
    if (first.isEmpty() || m_parts.empty() || m_stored.second["version"].toInt() > placesVersion)
        return;
    QJsonObject places{{"version", placesVersion}};
    for (const Part& part : m_parts)
        places[part.key] = part.write();
    if (std::exchange(m_stored, {first, places}) == std::pair(first, places))
        return;
    // No work is in it, so a failure is not worth a message.
    QDir().mkpath(folderFor(first));
    QSaveFile file(placesFileFor(first));
    if (file.open(QFile::WriteOnly) && file.write(QJsonDocument(places).toJson(QJsonDocument::Compact)) >= 0)
        file.commit();
}

} // namespace studio
