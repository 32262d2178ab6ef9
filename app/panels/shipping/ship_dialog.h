#pragma once

#include "panels/shipping/choices.h"
#include "ship/ship.h"

#include <QDialog>
#include <QThreadPool>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;
class QStackedLayout;

namespace shipping {

class ExportForm;
class FittingView;

/// Exports the game, away from the window's thread, and says how that went.
class ShipDialog : public QDialog {
    Q_OBJECT

public:
    ShipDialog(ship::StartCart startCart, const Choices& choices, std::filesystem::path players, QWidget* parent);
    ~ShipDialog() override;

    /// What to check the export with, in place of made-up play.
    void setPlay(replay::Recording play) { m_play = std::move(play); }
    Choices choices() const;
    /// While it works, this only cancels.
    void reject() override;

private:
    void start();
    bool mayReplace(const QString& path);
    void forgetOutcome();
    void followPlayers();
    void setWorking(bool isWorking);
    void showReport(const ship::ExportReport& report, bool isOwnPlay);
    void showFitting(bool isShown);
    void showPlayCheck(const fit::PlayCheck& playCheck, bool isOwnPlay);
    static void say(QLabel* label, const QString& text, const char* tone);

    const ship::StartCart m_startCart;
    const std::filesystem::path m_players;
    std::optional<replay::Recording> m_play;
    ExportForm* m_form;
    FittingView* m_fitting;
    QStackedLayout* m_pages;
    QLabel* m_outcome;
    QLabel* m_details;
    QLabel* m_check;
    QProgressBar* m_progress;
    QPushButton* m_export = nullptr;
    QPushButton* m_close = nullptr;
    QPushButton* m_reveal = nullptr;
    QPushButton* m_browse = nullptr;
    /// Turns between the form and how the game was made to fit.
    QPushButton* m_turn = nullptr;
    QString m_written;
    bool m_isWorking = false;
    /// Runs while the chosen kind of export has no player yet.
    QTimer m_waiting;
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace shipping
