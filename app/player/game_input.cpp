#include "player/game_input.h"

#include "cart/model/error.h"
#include "cart/model/p8scii.h"
#include "cart/pictures/png.h"
#include "common/dropped_files.h"
#include "console/default_keys.h"
#include "console/typing.h"
#include "player/game_view.h"
#include "player/player.h"

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QKeyEvent>

namespace player {
namespace {

/// From 0 for A, if the key is that letter with Ctrl. Windows reports AltGr as Ctrl with Alt, which is not that.
std::optional<int> letterWithCtrl(const QKeyEvent& event) {
    if ((event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != Qt::ControlModifier)
        return std::nullopt;
    if (event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z)
        return event.key() - Qt::Key_A;
    // A layout without Latin letters goes by the key's place.
    const int place = platform::positionOf(event) - console::letterKey('a');
    return event.key() > Qt::Key_AsciiTilde && place >= 0 && place < 26 ? std::optional(place) : std::nullopt;
}

bool isTypedWithAltGr(const QKeyEvent& event) {
    const QString text = event.text();
    return event.modifiers().testFlags(Qt::ControlModifier | Qt::AltModifier) && !text.isEmpty() &&
           text.front().isPrint() && (text.front().unicode() >= 0x80 || !text.front().isLetterOrNumber());
}

/// P8SCII, with Shift and a letter giving a glyph as it does in PICO-8.
std::string typedBy(const QKeyEvent& event) {
    if (const std::optional<int> letter = letterWithCtrl(event))
        return {console::typedWithCtrl(*letter)};
    if (event.key() == Qt::Key_Escape)
        return {console::typedEscape};
    if ((event.modifiers() & Qt::ControlModifier && !isTypedWithAltGr(event)) || event.key() == Qt::Key_Delete)
        return {};
    if (event.modifiers() & Qt::ShiftModifier && event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z)
        return {console::typedWithShift(event.key() - Qt::Key_A)};
    const std::optional<uint8_t> code = cart::firstCharacter(event.text().toStdString()).code;
    return code ? std::string{static_cast<char>(*code)} : std::string();
}

/// Empty if it is damaged or too large.
std::optional<console::DroppedImage> pixelsOf(std::string_view png) try {
    const cart::Image image = cart::decodePng(png, {});
    if (std::max(image.width, image.height) > GameInput::largestDroppedImage)
        return std::nullopt;
    console::DroppedImage dropped{image.width, image.height, {}};
    std::ranges::transform(image.pixels, std::back_inserter(dropped.pixels), &cart::Rgba::rgb);
    return dropped;
} catch (const cart::Error&) {
    return std::nullopt;
}

} // namespace

GameInput::GameInput(Player& player, GameView& view) : m_player(player), m_view(view) {
    view.installEventFilter(this);
    connect(&player, &Player::frameChanged, this, &GameInput::followFrame);
    connect(&player, &Player::stateChanged, this, [this](Player::State state) {
        m_gamepads.setPolling(state == Player::State::Running);
        followFrame();
        send();
    });
    connect(&m_gamepads, &Gamepads::buttonsChanged, this, [this] { send(); });
    connect(&m_gamepads, &Gamepads::plugged, this, [this](const QString& name, int number) {
        emit noticed(tr("Player %1 has the gamepad “%2”.").arg(number + 1).arg(name));
    });
    connect(&m_gamepads, &Gamepads::unplugged, this,
            [this](int number) { emit noticed(tr("The gamepad of player %1 was unplugged.").arg(number + 1)); });
}

bool GameInput::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride: event->setAccepted(takesFromStudio(*static_cast<QKeyEvent*>(event))); return true;
    case QEvent::KeyPress: pressKey(*static_cast<QKeyEvent*>(event)); return true;
    case QEvent::KeyRelease:
        if (const auto& key = *static_cast<QKeyEvent*>(event); !key.isAutoRepeat()) {
            m_keys.reset(platform::positionOf(key));
            send();
        }
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: moveMouse(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::Wheel:
        m_wheel += static_cast<QWheelEvent*>(event)->angleDelta().y();
        send();
        return true;
    case QEvent::ContextMenu: event->accept(); return true;
    case QEvent::DragEnter:
        event->setAccepted(!common::droppedFile(*static_cast<QDropEvent*>(event)).isEmpty());
        return true;
    case QEvent::Drop: drop(common::droppedFile(*static_cast<QDropEvent*>(event))); return true;
    case QEvent::FocusOut:
        // The releases will go elsewhere.
        m_keys.reset();
        m_mouse.buttons = 0;
        send();
        [[fallthrough]];
    case QEvent::FocusIn:
        updatePointer();
        emit focusChanged();
        return false;
    default: return false;
    }
}

void GameInput::send(console::Input events) {
    events.keys = m_keys;
    events.buttons = m_bindings.buttons(m_keys);
    for (size_t player = 0; player < events.buttons.size(); ++player)
        events.buttons[player] |= m_gamepads.buttons()[player];
    m_mouse.wheel = m_wheel / QWheelEvent::DefaultDeltasPerStep;
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
    events.mouse = m_mouse;
    m_mouse.movedX = m_mouse.movedY = 0;
    m_player.addInput(std::move(events));
}

/// As in PICO-8, run, mute and quit are never the cart's, and it only looks on as Ctrl+S saves.
bool GameInput::takesFromStudio(const QKeyEvent& event) {
    if (!m_cartReadsKeyboard)
        return false;
    const std::optional<int> letter = letterWithCtrl(event);
    if (letter == 'S' - 'A' && !m_keys[platform::positionOf(event)])
        pressKey(event);
    return isTypedWithAltGr(event) || (letter && !QStringView(u"RMQS").contains(QChar('A' + *letter)));
}

void GameInput::pressKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape && (!givesEscapeToCart() || event.modifiers() & Qt::ShiftModifier)) {
        m_view.clearFocus();
        emit escaped();
        return;
    }
    console::Input events;
    events.typed = typedBy(event);
    if (event.matches(QKeySequence::Paste))
        events.pasted = QGuiApplication::clipboard()->text().toStdString();
    if (const KeyPosition position = platform::positionOf(event); position && (!events.pasted || m_cartReadsKeyboard))
        m_keys.set(position);
    send(std::move(events));
}

void GameInput::moveMouse(const QMouseEvent& event) {
    m_mouse.buttons = event.buttons().toInt() & 7;
    if (m_locked) {
        // Events from before the pointer was put back may still be on their way, so movement counts from the last
        // place seen, and the jump back counts as none.
        const QPoint pointer = event.globalPosition().toPoint();
        const QPoint moved = pointer == lockPoint() ? QPoint() : pointer - m_pointer;
        m_pointer = pointer;
        m_mouse.movedX = moved.x();
        m_mouse.movedY = moved.y();
        if (pointer != lockPoint())
            QCursor::setPos(m_view.screen(), lockPoint());
    } else {
        const QPoint pixel = m_view.pixelAt(event.position());
        m_mouse.x = pixel.x();
        m_mouse.y = pixel.y();
    }
    send();
}

QPoint GameInput::lockPoint() const {
    return m_view.mapToGlobal(m_view.rect().center());
}

void GameInput::followFrame() {
    const Frame* frame = m_player.state() == Player::State::Running ? m_player.frame().get() : nullptr;
    const bool reads = frame && frame->readsKeyboard;
    if (std::exchange(m_cartReadsKeyboard, reads) != reads)
        emit focusChanged();
    updatePointer();
}

void GameInput::updatePointer() {
    const Frame* frame = m_player.state() == Player::State::Running ? m_player.frame().get() : nullptr;
    // A cart that reads the mouse draws its own pointer.
    const Qt::CursorShape shape = frame && frame->usesDevkit && m_view.hasFocus() ? Qt::BlankCursor : Qt::ArrowCursor;
    if (m_view.cursor().shape() != shape)
        m_view.setCursor(shape);

    const bool locked = frame && frame->wantsPointerLock && m_view.hasFocus();
    if (std::exchange(m_locked, locked) == locked)
        return;
    if (locked) {
        m_view.grabMouse(Qt::BlankCursor);
        m_pointer = lockPoint();
        QCursor::setPos(m_view.screen(), m_pointer);
    } else {
        m_view.releaseMouse();
    }
    emit focusChanged();
}

void GameInput::drop(const QString& path) {
    if (m_player.state() != Player::State::Running || common::isCartName(path)) {
        emit cartDropped(path);
        return;
    }
    console::Input events;
    QFile file(path);
    if (file.size() > largestDroppedFile) {
        emit noticed(tr("%1 is too large to drop on a game. The limit is %2 MB.")
                         .arg(path, QString::number(largestDroppedFile >> 20)));
        return;
    }
    if (!file.open(QIODevice::ReadOnly)) {
        emit noticed(tr("Cannot read %1: %2").arg(path, file.errorString()));
        return;
    }
    std::string bytes = file.read(largestDroppedFile).toStdString();
    if (bytes.starts_with(cart::pngSignature)) {
        events.droppedImage = pixelsOf(bytes);
        if (!events.droppedImage) {
            emit noticed(tr("%1 is damaged, or larger than the %2×%2 pixels that can be dropped on a game.")
                             .arg(path, QString::number(largestDroppedImage)));
            return;
        }
    } else {
        events.droppedFile = std::move(bytes);
    }
    send(std::move(events));
}

} // namespace player
