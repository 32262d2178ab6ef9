#pragma once

#include "replay/recording.h"
#include "studio/shell/parts.h"

#include <QDir>

class QMenu;

namespace studio {

/// Recordings of play as files, and named save states. A state is instant within the run that made it; after that
/// its recording is replayed.
class RecordingController : public QObject {
    Q_OBJECT

public:
    explicit RecordingController(const Parts& parts);

    QMenu* statesMenu() const { return m_menu; }

signals:
    /// The cart should be run from the start with this.
    void replayRequested(const replay::Recording& recording);

private:
    QDir statesFolder() const;
    QString stateFile(const QString& name) const;
    void fillMenu();
    void saveState();
    void loadState(const QString& name);
    void saveRecording();
    void write(const QString& path, const QString& stateName);
    void play(const QString& path);

    Parts m_parts;
    QMenu* m_menu;
    QMenu* m_deleting;
};

} // namespace studio
