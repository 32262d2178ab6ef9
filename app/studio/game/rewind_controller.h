#pragma once

#include "replay/transport.h"
#include "studio/shell/parts.h"

class QLabel;
class QMenu;

namespace panels {
class TimelineSlider;
class WideTimeline;
} // namespace panels

namespace studio {

/// The timeline under the game, its wide form, and the actions whose ids start with "time.".
class RewindController : public QObject {
    Q_OBJECT

public:
    /// `states` is the menu of save states, which gets a button.
    RewindController(const Parts& parts, QMenu* states);

    /// The stretch that the user has marked on the timeline.
    std::optional<replay::TickSpan> marks() const;

private:
    void addActions();
    QWidget* makeBar(QMenu* states);
    void step(bool forward);
    void loop(bool isOn);
    void mark(bool isStart);
    void setMarks(std::optional<replay::TickSpan> marks);
    void showWide();
    void sendOptions();
    void offerOldFuture();
    void showProgress();

    Parts m_parts;
    panels::TimelineSlider* m_slider;
    panels::WideTimeline* m_wide;
    QLabel* m_clock;
    QMenu* m_speeds;
    int m_slowness = 1;
    std::vector<replay::Timeline::Fork> m_oldFutures;
};

} // namespace studio
