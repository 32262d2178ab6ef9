#pragma once

#include "sound/context.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QStackedWidget;

namespace common {
class ActionRegistry;
}
namespace sound {
class NumberBox;
class Tracker;
} // namespace sound

namespace music {

class ChannelHeader;
class SongStrip;

/// Edits the song and its open pattern.
class MusicPage : public QWidget {
    Q_OBJECT

public:
    MusicPage(sound::SoundContext& context, common::ActionRegistry& actions);

    SongStrip* songStrip() const { return m_song; }
    sound::Tracker* tracker() const { return m_tracker; }
    sound::NumberBox* speedBox() const { return m_speed; }
    QList<QWidget*> noteViews() const;
    /// Between the tracker and the piano roll.
    void switchView();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addActions(common::ActionRegistry& actions);
    void addHeader(QBoxLayout* column);
    void setView(int view);
    QString timingText() const;
    void refresh();

    sound::SoundContext& m_context;
    QStackedWidget* m_views;
    QLabel *m_title, *m_timing;
    sound::NumberBox* m_speed;
    SongStrip* m_song;
    sound::Tracker* m_tracker;
    QList<ChannelHeader*> m_channels;
    /// In the order of audio::PatternMark, and of the views.
    QList<QAction*> m_marks, m_viewActions;
    QList<QAction*> m_zoomActions;
};

} // namespace music
