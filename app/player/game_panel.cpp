#include "player/game_panel.h"

#include "cart/model/palette.h"
#include "common/picture.h"
#include "common/theme.h"
#include "player/game_view.h"
#include "player/player.h"
#include "replay/ghosts.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QOpenGLContext>
#include <QPainter>

namespace player {
namespace {

using cart::layout::side;
using common::grid;

/// For a cart with no label: a play sign on a field of dots.
cart::Picture standbyPicture() {
    constexpr uint8_t field = 17;
    constexpr uint8_t dot = 1;
    constexpr uint8_t sign = 13;
    cart::Picture picture{};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool inSign = x >= 56 && x - 56 < 20 - std::abs(2 * y - 127) * 5 / 6;
            picture[y * side + x] = inSign ? sign : x % 8 == 4 && y % 8 == 4 ? dot : field;
        }
    }
    return picture;
}

/// Ghosts are drawn faintly over the picture.
QImage withGhosts(const Frame& frame) {
    QImage image = common::toImage(frame.picture);
    if (!frame.ghosts)
        return image;
    cart::Picture haunted = frame.ghosts->seenFrom(frame.mapView.value_or(console::Point()));
    for (size_t at = 0; at < haunted.size(); ++at)
        haunted[at] = haunted[at] == replay::noGhost ? frame.picture[at] : haunted[at];
    QPainter painter(&image);
    painter.setOpacity(0.45);
    painter.drawImage(0, 0, common::toImage(haunted));
    return image;
}

/// The rest is dimmed, and a rim shows even what is black.
QImage highlighted(const QImage& picture, const past::PixelSet& pixels) {
    QImage image = picture.convertToFormat(QImage::Format_RGB32);
    const auto isLit = [&](int x, int y) { return console::isOnPage(x, y) && pixels[y * side + x]; };
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool isRim = isLit(x - 1, y) || isLit(x + 1, y) || isLit(x, y - 1) || isLit(x, y + 1);
            if (!isLit(x, y))
                image.setPixel(x, y, isRim ? 0xff000000 | cart::palette[10] : image.pixelColor(x, y).darker(280).rgb());
        }
    }
    return image;
}

QWidget* noOpenGlNotice() {
    auto* notice = new QLabel(
        GamePanel::tr("The game cannot be shown, because this computer gives Cartwright no OpenGL. "
                      "Install or update its graphics driver, and start Cartwright again. Editing, saving and "
                      "exporting work without it."));
    notice->setObjectName("noOpenGl");
    notice->setWordWrap(true);
    notice->setAlignment(Qt::AlignCenter);
    notice->setMargin(4 * grid);
    common::setLook(notice, "tone", "warning");
    return notice;
}

} // namespace

GamePanel::GamePanel(Player& player)
    : m_player(player), m_view(new GameView), m_state(new QLabel), m_hint(new QLabel), m_input(player, *m_view) {
    setFocusProxy(m_view);
    common::setLook(m_hint, "tone", "muted");
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_state->setTextFormat(Qt::RichText);

    auto* caption = new QHBoxLayout;
    caption->setContentsMargins(3 * grid, grid, 3 * grid, 2 * grid);
    caption->setSpacing(3 * grid);
    caption->addWidget(m_state);
    caption->addWidget(m_hint, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_view, 1);
    if (!QOpenGLContext().create()) {
        m_view->hide();
        layout->addWidget(noOpenGlNotice(), 1);
    }
    layout->addLayout(caption);

    connect(&player, &Player::frameChanged, this, &GamePanel::updateImage);
    connect(&player, &Player::stateChanged, this, &GamePanel::updateImage);
    connect(&player, &Player::stateChanged, this, &GamePanel::updateCaption);
    connect(&player, &Player::progressed, this, &GamePanel::updateCaption);
    connect(&m_input, &GameInput::focusChanged, this, &GamePanel::updateCaption);
    updateImage();
}

void GamePanel::setLabel(const std::optional<cart::Picture>& label) {
    m_label = label;
    updateImage();
}

void GamePanel::setHighlight(const std::optional<past::PixelSet>& pixels) {
    if (std::exchange(m_highlight, pixels) != pixels)
        updateImage();
}

void GamePanel::addBar(QWidget* bar) {
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - 1, bar);
    m_bars << bar;
}

void GamePanel::setBarsShown(bool areShown) {
    for (QWidget* bar : std::as_const(m_bars))
        bar->setVisible(areShown);
}

void GamePanel::setLive(bool isLive) {
    m_isLive = isLive;
    updateCaption();
}

void GamePanel::setKeyNames(const QString& run, const QString& restart, const QString& pause) {
    m_runKey = run;
    m_restartKey = restart;
    m_pauseKey = pause;
    updateCaption();
}

void GamePanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        updateCaption();
    QWidget::changeEvent(event);
}

void GamePanel::updateImage() {
    const auto& frame = m_player.frame();
    const QImage image = frame ? withGhosts(*frame) : common::toImage(m_label ? *m_label : standbyPicture());
    m_view->setImage(frame && m_highlight ? highlighted(image, *m_highlight) : image);
}

void GamePanel::updateCaption() {
    const auto theme = common::Theme::current();
    const auto say = [this](const QColor& colour, const QString& state, const QString& hint) {
        m_state->setText(
            QStringLiteral("<font color='%1'>●</font>&nbsp; %2").arg(colour.name(), state.toHtmlEscaped()));
        m_hint->setText(hint);
        m_hint->setToolTip(hint);
    };
    const Progress& progress = m_player.progress();
    if (progress.goal) {
        say(theme.accent, tr("Replaying"),
            tr("%1%").arg(100 * progress.now / std::max<replay::Tick>(1, *progress.goal)));
        return;
    }
    const QString againKey = m_isRunAlone ? m_restartKey : m_runKey;
    switch (m_player.state()) {
    case Player::State::Idle: say(theme.faint, tr("Ready"), tr("%1 runs the cart.").arg(m_runKey)); break;
    case Player::State::Paused:
        say(theme.warning, tr("Paused"),
            (progress.now < progress.end && !progress.loop ? tr("%1 follows the recording.") : tr("%1 resumes."))
                .arg(m_pauseKey));
        break;
    case Player::State::Ended: say(theme.accent, tr("Ended"), tr("%1 runs the cart again.").arg(againKey)); break;
    case Player::State::Failed:
        say(theme.error, tr("Error"),
            m_isLive ? tr("Fix it, and the game goes on.") : tr("Fix it, then press %1.").arg(againKey));
        break;
    case Player::State::Running:
        if (progress.loop)
            say(theme.accent, tr("Looping"), tr("Edit, and see the same moves."));
        else if (progress.now < progress.end)
            say(theme.accent, tr("Following"), tr("Press a button to take over."));
        else if (m_input.isPointerLocked())
            say(theme.success, tr("Playing"), tr("Esc frees the mouse."));
        else if (m_view->hasFocus() && m_input.givesEscapeToCart())
            say(theme.success, tr("Playing"), tr("Shift+Esc goes back to the editor."));
        else if (m_view->hasFocus())
            say(theme.success, tr("Playing"), tr("Esc goes back to the editor."));
        else
            say(theme.accent, tr("Running"), tr("Click the game to play."));
        break;
    }
}

} // namespace player
