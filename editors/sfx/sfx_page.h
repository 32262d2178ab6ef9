#pragma once

#include "sound/context.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QStackedWidget;
class QToolButton;

namespace audio {
enum class Starter;
}
namespace common {
class ActionRegistry;
}
namespace document {
class Links;
}
namespace sound {
class NumberBox;
class Tracker;
} // namespace sound

namespace sfx {

class FilterBox;
class PitchGraph;
class WaveView;

/// Edits the open sfx.
class SfxPage : public QWidget {
    Q_OBJECT

public:
    SfxPage(sound::SoundContext& context, common::ActionRegistry& actions, document::Links& links);

    QMenu* starters() const { return m_starters; }
    sound::Tracker* tracker() const { return m_tracker; }
    sound::NumberBox* speedBox() const { return m_speed; }
    QList<QWidget*> noteViews() const;
    /// Moves the keyboard between the graph and the tracker.
    void switchView();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addActions(common::ActionRegistry& actions);
    void addHeader(QBoxLayout* column, const common::ActionRegistry& actions);
    QWidget* newTimingControls();
    QWidget* newWaveControls();
    void roll(audio::Starter kind);
    void vary();
    void toggleWave();
    void loopSelection();
    void followLink(const QString& link);
    QString usesText() const;
    void refresh();

    /// What was last rolled, so that Vary can roll another for as long as it is not edited.
    struct Rolled {
        audio::Starter kind;
        audio::Record record;
    };

    sound::SoundContext& m_context;
    document::Links& m_links;
    PitchGraph* m_graph;
    WaveView* m_wave;
    sound::Tracker* m_tracker;
    FilterBox* m_filters;
    QStackedWidget* m_views;
    QLabel *m_title, *m_timing, *m_loopCaption, *m_uses, *m_waveHint;
    sound::NumberBox *m_speed, *m_loopStart, *m_loopEnd;
    QWidget *m_timingControls = nullptr, *m_waveControls = nullptr;
    QToolButton* m_bass = nullptr;
    QMenu* m_starters;
    QAction *m_waveAction = nullptr, *m_varyAction = nullptr;
    std::optional<Rolled> m_rolled;
};

} // namespace sfx
