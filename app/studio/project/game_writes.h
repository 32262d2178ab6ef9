#pragma once

#include "player/report.h"
#include "studio/shell/parts.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace studio {

class VersionKeeper;

/// Takes what running carts write with printh() and cstore() into the project's own files, if the user trusts its
/// folder, and otherwise says where it went.
class GameWrites : public QObject {
    Q_OBJECT

public:
    GameWrites(const Parts& parts, VersionKeeper& versions);
    ~GameWrites() override;

    /// Does those that are waiting, as far as that takes no question.
    void flush();
    /// Also for the running game.
    void setTrusted(bool isTrusted);
    /// Asks whether to put into the carts what cstore() wrote for them while it could not change them.
    void offerStoredData();

signals:
    /// The folder may have new files.
    void written();

private:
    void process();
    /// Whether it went to the data folder only because the folder was not trusted.
    bool wouldBeAllowed(const player::FileWrite& write) const;
    /// While the user edits, a game that writes the same file over and over must not bury their undo steps.
    bool hasToWait(const player::FileWrite& write) const;
    void askForTrust(const player::FileWrite& write);
    void offerKeptAside();
    void apply(const std::vector<player::FileWrite>& writes);
    void keepVersionBefore(const std::filesystem::path& path);
    void sayWhere(const player::FileWrite& write);
    static QString shownPath(const std::filesystem::path& path);
    static QString namesOf(const std::vector<player::FileWrite>& writes);

    // In stored_data_offer.cpp, with offerStoredData().
    /// As writes that are yet to be made.
    std::vector<player::FileWrite> storedData() const;
    void mentionStoredData();
    void discardStoredData();

    Parts m_parts;
    VersionKeeper& m_versions;
    player::Report m_waiting;
    /// What was meant for the project's open files, and went to the data folder for want of trust.
    player::Report m_keptAside;
    /// A cart that writes in every frame gets a few writes a second, in one undo step.
    QTimer m_rest;
    QElapsedTimer m_sinceWrite;
    int m_gesture = 0;
    /// The files that this step and this run have written, and those of this run whose fate the console has told.
    std::set<std::filesystem::path> m_inStep, m_inRun, m_told;
    /// Whether the user has edited since they last played.
    bool m_isEditing = false;
    bool m_isAsking = false;
    /// The user has closed the question, and is not asked again in this project.
    bool m_isPutOff = false;
};

} // namespace studio
