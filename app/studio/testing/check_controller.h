#pragma once

#include "document/latest_job.h"
#include "playtest/checks.h"
#include "studio/shell/parts.h"

#include <QTimer>

class QToolButton;

namespace debugger {
class ItemView;
}
namespace document {
class OpenCart;
}
namespace panels {
class PlaytestPanel;
}

namespace studio {

class RunController;

/// The recordings that are kept as checks. It plays them in the background after every edit.
class CheckController : public QObject {
    Q_OBJECT

public:
    CheckController(const Parts& parts, RunController& runController, panels::PlaytestPanel& panel);

    /// Asks the user for its name. `note` is for CheckDialog.
    void keep(document::OpenCart& cart, const replay::Recording& recording, const QString& name, const QString& note);

private:
    struct Check {
        document::OpenCart* cart;
        std::filesystem::path file;
        /// Empty until it has been played.
        std::optional<playtest::CheckResult> result{};
        /// Why it cannot be read.
        std::optional<cart::Message> trouble{};
    };

    QWidget* makePage();
    void keepPlay();
    /// With the pictures of the game as it is now, if wanted.
    void write(document::OpenCart& cart, const std::filesystem::path& file, replay::Recording recording,
               bool expectsPictures);
    void runAll();
    void showChecks();
    void showSummary();
    void open(const Check& check);
    void showMenu(QPoint at);
    void accept(const Check& check);
    void remove(const Check& check);
    /// Says what is wrong with the file, if anything is.
    std::optional<replay::Recording> read(const Check& check);

    Parts m_parts;
    RunController& m_runController;
    panels::PlaytestPanel& m_panel;
    debugger::ItemView* m_list;
    QToolButton* m_summary;
    std::vector<Check> m_checks;
    /// The results are from before the last edit.
    bool m_isStale = false;
    QTimer m_delay;
    document::LatestJob m_job;
    /// What writes a file must finish.
    QThreadPool m_writing;
};

} // namespace studio
