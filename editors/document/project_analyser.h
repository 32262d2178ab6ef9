#pragma once

#include "document/latest_job.h"

#include <QTimer>

namespace document {

class Project;

/// Keeps the analyses of all of a project's carts up to date, on one other thread, once typing has paused.
class ProjectAnalyser : public QObject {
    Q_OBJECT

public:
    ProjectAnalyser(Project& project, QObject* parent);

signals:
    /// Every cart has that of its code as it is now.
    void analysed();

private:
    void start();

    Project& m_project;
    QTimer m_pause;
    LatestJob m_job;
};

} // namespace document
