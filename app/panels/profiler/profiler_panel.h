#pragma once

#include "debug/history.h"
#include "player/report.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QTabWidget;

namespace player {
class Player;
}

namespace profiler {

class CostTable;
class FlameGraph;
class FrameGraph;
class OverdrawView;

/// While the game runs it shows the last half second. While it is paused it shows the frame on display, or the range
/// that was dragged, by playing that again.
class ProfilerPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProfilerPanel(player::Player& player);

    /// Goes beside the summary.
    void addButton(QAction* action);
    /// Nothing is measured while the panel is out of sight.
    void setActive(bool isActive);
    bool isActive() const { return m_isActive; }
    /// Null if there is none.
    const std::shared_ptr<const debug::Profile>& profile() const { return m_profile; }

    void showWorstFrame();
    /// Pins the range, or else the last few seconds, and measures it with those edits.
    void pin(std::vector<player::CartEdit> edits);
    void unpin();
    bool isPinned() const { return m_pin.has_value(); }
    /// Measures the pinned stretch again with those edits.
    void compareWith(std::vector<player::CartEdit> edits);
    /// Finds the lines that drew a pixel of the paused game.
    void showPixel(QPoint pixel);

signals:
    void profileChanged();
    void pinChanged(bool isPinned);
    void placeChosen(const debug::Place& place, const debug::Sources& sources);
    /// The answer to showPixel(), in words.
    void pixelExplained(const QString& text);

private:
    struct Pin {
        replay::TickSpan span;
        std::shared_ptr<const debug::Profile> before, after;
        /// As debug::Trial has them.
        std::vector<uint32_t> pictures;
    };

    QWidget* makeTabs();
    void followGame();
    void reset();
    void fetchFrames();
    void select(replay::TickSpan span);
    /// Asks for the profile of the selection, and for the overdraw if that is wanted.
    void measure();
    void setProfile(std::shared_ptr<const debug::Profile> profile);
    void showCurrentTab();
    void showSummary();
    void comparePictures(const std::vector<uint32_t>& after);
    void showStrokes();

    player::Player& m_player;
    QLabel* m_summary;
    QBoxLayout* m_buttons;
    FrameGraph* m_graph;
    QTabWidget* m_tabs;
    QWidget* m_changePage;
    QLabel* m_pictureNote;
    CostTable *m_functions, *m_lines, *m_changes, *m_strokes;
    FlameGraph* m_flame;
    QWidget* m_pixelPage;
    OverdrawView* m_overdrawView;

    bool m_isActive = false;
    replay::Tick m_now = -1, m_end = -1;
    QTimer m_fetch, m_measure;
    /// What the user last picked in the graph, which stays while the worst frame in it is shown.
    std::optional<replay::TickSpan> m_picked;
    /// What the user has picked, and what the views are about. Both are empty while the game runs.
    std::optional<replay::TickSpan> m_range, m_measured;
    std::shared_ptr<const debug::Profile> m_profile;
    std::shared_ptr<const debug::Overdraw> m_overdraw;
    std::optional<QPoint> m_pixel;
    bool m_owesExplanation = false;
    std::optional<Pin> m_pin;
};

} // namespace profiler
