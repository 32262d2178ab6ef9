#pragma once

#include "cart/model/cart.h"
#include "past/scene.h"
#include "player/game_input.h"

#include <QWidget>

class QLabel;

namespace player {

/// The game, over a line that says what state it is in and where the keyboard is.
class GamePanel : public QWidget {
    Q_OBJECT

public:
    explicit GamePanel(Player& player);

    GameView& view() { return *m_view; }
    GameInput& input() { return m_input; }

    /// What to show while no game runs.
    void setLabel(const std::optional<cart::Picture>& label);
    /// Dims all but those pixels, or none.
    void setHighlight(const std::optional<past::PixelSet>& pixels);
    /// Goes right under the game.
    void addBar(QWidget* bar);
    void setBarsShown(bool areShown);
    /// Whether a fix reaches the game without a restart, for the hint after an error.
    void setLive(bool isLive);
    /// The shortcuts that the hints name.
    void setKeyNames(const QString& run, const QString& restart, const QString& pause);
    /// Whether the next game starts with another cart than Run does.
    void setRunAlone(bool isAlone) { m_isRunAlone = isAlone; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void updateImage();
    void updateCaption();

    Player& m_player;
    GameView* m_view;
    QLabel* m_state;
    QLabel* m_hint;
    GameInput m_input;
    QList<QWidget*> m_bars;
    std::optional<cart::Picture> m_label;
    std::optional<past::PixelSet> m_highlight;
    bool m_isRunAlone = false;
    bool m_isLive = false;
    QString m_runKey, m_restartKey;
    QString m_pauseKey;
};

} // namespace player
