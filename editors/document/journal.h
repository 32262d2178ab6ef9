#pragma once

#include "cart/model/message.h"

#include <QFileInfo>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace document {

class Project;

/// Keeps a project's unsaved edits in a BackupFile, for the next start to find if this one ends badly.
class Journal : public QObject {
    Q_OBJECT

public:
    /// Any number of studios may share `folder`.
    Journal(Project& project, QString folder);
    /// Leaves the file if there are unsaved edits, unless discard() was called since.
    ~Journal() override;

    /// The files of studios that no longer run, newest first.
    QFileInfoList leftBehind() const;
    /// Makes such a file this journal's, once the project has its edits.
    void takeOver(const QString& file);
    /// Returns once the file has all edits. If it were behind a save that a crash cuts short, the two would conflict.
    void catchUp();
    /// For when the user has agreed to lose the edits.
    void discard();

signals:
    /// Sent once, until a write has worked again.
    void failed(const cart::Message& message);

private:
    void write();

    Project& m_project;
    QString m_folder;
    QString m_file;
    QLockFile m_lock;
    QTimer m_delay;
    /// Used by the writing thread alone.
    bool m_isFailing = false;
    /// One thread, so that writes and removals happen in order. It comes last, since its end waits for them.
    QThreadPool m_writer;
};

} // namespace document
