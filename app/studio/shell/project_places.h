#pragma once

#include "document/project.h"

#include <QJsonObject>

namespace studio {

/// Opens a project as it was left. Each feature says what it wants kept; docs/studio.md names the file.
class ProjectPlaces : public QObject {
    Q_OBJECT

public:
    using Writer = std::function<QJsonValue()>;
    /// The value may be anything, since the file may be damaged. `keepsCart` says that the user has asked for another
    /// cart than last time, which stays in front.
    using Reader = std::function<void(const QJsonValue& value, bool keepsCart)>;

    explicit ProjectPlaces(document::Project& project);

    /// They are called in the order in which they were given, until forget().
    void keep(const QString& key, Writer write, Reader read);
    void forget() { m_parts.clear(); }
    /// Call once every feature has dealt with the new project.
    void restore();
    /// This also happens every few seconds, and before another project is opened.
    void store();

    /// Where it is kept for a project that was opened by that cart.
    static QString folderFor(const QString& cart);

private:
    struct Part {
        QString key;
        Writer write;
        Reader read;
    };

    document::Project& m_project;
    std::vector<Part> m_parts;
    /// As it was last read or written, and for which cart.
    std::pair<QString, QJsonObject> m_stored;
    QTimer m_clock;
};

} // namespace studio
