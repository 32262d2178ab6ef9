#pragma once

#include "player/player.h"
#include "project/output_guard.h"

#include <QDialog>
#include <QThreadPool>
#include <QTimer>

#include <stop_token>

class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace shipping {

/// Saves the paused game's picture as a PNG, or a stretch of its timeline as a GIF.
class CaptureDialog : public QDialog {
    Q_OBJECT

public:
    enum What { Picture, LastSeconds, Marked };

    static constexpr int mostSeconds = 120;

    struct Setup {
        What what = Picture;
        int seconds = 8;
        int scale = 3;
        std::optional<replay::TickSpan> marks;
        /// A path without an extension, after which the files are numbered.
        QString stem;
        project::OutputGuard guard{{}, {}};
    };

    CaptureDialog(player::Player& player, const Setup& setup, QWidget* parent);
    ~CaptureDialog() override;

    int seconds() const;
    int scale() const;
    /// Once accepted.
    const QString& savedPath() const { return m_saved; }
    void reject() override;

private:
    using Frames = std::shared_ptr<const std::vector<cart::Picture>>;

    What what() const;
    replay::TickSpan span() const;
    void gather();
    void showFrames(Frames frames);
    void showNextFrame();
    void save();
    void write(const QString& path);
    void setWorking(bool isWorking);

    player::Player& m_player;
    Setup m_setup;
    QFormLayout* m_form;
    QComboBox* m_what;
    QSpinBox* m_seconds;
    QComboBox* m_scale;
    QLabel* m_preview;
    QLabel* m_note;
    QProgressBar* m_progress;
    QPushButton* m_save = nullptr;
    Frames m_frames;
    size_t m_shown = 0;
    QTimer m_animation;
    QString m_saved;
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace shipping
