#include "studio/debugging/debugger_parts.h"

#include "code/pane/code_pane.h"
#include "common/glyph_text.h"
#include "panels/debugger/debugger_model.h"
#include "panels/debugger/debugger_panel.h"
#include "panels/debugger/variable_tree.h"
#include "player/game_panel.h"
#include "player/game_view.h"
#include "studio/game/place_finder.h"

#include <QApplication>
#include <QMouseEvent>
#include <QStatusBar>

namespace studio {
namespace {

using past::Scene;

past::PixelSet shifted(const past::PixelSet& pixels, QPoint by) {
    constexpr int side = cart::layout::side;
    past::PixelSet moved;
    for (int at = 0; at < side * side; ++at) {
        if (const QPoint to = QPoint(at % side, at / side) + by; pixels[at] && console::isOnPage(to.x(), to.y()))
            moved.set(to.y() * side + to.x());
    }
    return moved;
}

class ScenePointing : public QObject {
    Q_DECLARE_TR_FUNCTIONS(studio::ScenePointing)

public:
    ScenePointing(const Parts& parts, DebuggerParts debugging)
        : QObject(&parts.workspace), m_parts(parts), m_debugging(std::move(debugging)) {
        parts.game.view().installEventFilter(this);
        connect(&parts.code, &code::CodePane::nameHovered, this,
                [this](const QString& name, const lang::Position& position) {
                    withScene([this, name, position] { lightCall(name.toStdString(), position); });
                });
        connect(&parts.code, &code::CodePane::hoverEnded, this, [this] {
            m_waiting = {};
            m_parts.game.setHighlight({});
        });
        connect(&parts.player, &player::Player::progressed, this, [this] {
            const auto before = std::exchange(m_now, m_parts.player.progress().moment());
            // A drag in the past replaces what came after.
            if (before.first != m_now.first || (before != m_now && !m_drag))
                forget();
        });
        connect(&parts.player, &player::Player::stateChanged, this, [this] { forget(); });
        connect(&parts.player, &player::Player::debugStopChanged, this, [this] { forget(); });
        connect(&parts.player, &player::Player::edited, this, [this] { forget(); });
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::MouseButtonRelease)
            endDrag();
        if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove)
            return false;
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        m_pointer = m_parts.game.view().pixelAt(mouse.position());
        if (type == QEvent::MouseButtonPress && mouse.button() == Qt::LeftButton) {
            m_isPressed = true;
            withScene([this, pixel = m_pointer] { pick(pixel); });
        } else if (m_drag) {
            drag();
        } else if (!m_waiting) {
            withScene([this] { showCursor(); });
        }
        return false;
    }

private:
    struct Drag {
        /// Into the scene's.
        size_t thing;
        QPoint start;
        /// In steps of its x and y.
        QPoint moved{};
    };

    void forget() {
        ++m_version;
        m_scene.reset();
        m_drag.reset();
        m_waiting = {};
        m_isAsking = false;
        m_parts.game.setHighlight({});
    }

    /// Only the latest use counts.
    void withScene(const std::function<void()>& use) {
        const player::State state = m_parts.player.state();
        if (state != player::State::Paused && state != player::State::Failed)
            return;
        if (m_scene)
            return use();
        m_waiting = use;
        if (std::exchange(m_isAsking, true))
            return;
        m_parts.player.ask(player::request::ReadScene{}, this,
                           [this, version = m_version](const std::shared_ptr<const Scene>& scene) {
                               if (version != m_version)
                                   return;
                               m_isAsking = false;
                               const std::function<void()> waiting = std::exchange(m_waiting, {});
                               m_scene = scene ? std::optional(*scene) : std::nullopt;
                               if (waiting && m_scene)
                                   waiting();
                           });
    }

    /// Of several calls of that name on the line, the nearest.
    void lightCall(const std::string& name, const lang::Position& position) {
        std::optional<past::PixelSet> pixels;
        int least = INT_MAX;
        for (const Scene::Call& call : m_scene->calls) {
            if (call.callee != (name == "?" ? "print" : name))
                continue;
            const lang::Position place = m_debugging.places.find(call.site.place(), call.site.source());
            const int distance = std::abs(place.column - position.column);
            if (std::tie(place.file, place.tab, place.line) == std::tie(position.file, position.tab, position.line) &&
                distance < least)
                std::tie(least, pixels) = std::pair(distance, call.pixels);
        }
        m_parts.game.setHighlight(pixels);
    }

    bool canMove(const Scene::Thing& thing) const {
        return thing.scale > 0 && m_parts.player.state() == player::State::Paused;
    }

    void showCursor() {
        const Scene::Thing* const thing = m_scene->thingAt(m_pointer.x(), m_pointer.y());
        m_parts.game.view().setCursor(!thing            ? Qt::ArrowCursor
                                      : canMove(*thing) ? Qt::OpenHandCursor
                                                        : Qt::PointingHandCursor);
    }

    void pick(QPoint pixel) {
        const Scene::Thing* const thing = m_scene->thingAt(pixel.x(), pixel.y());
        if (!thing)
            return;
        if (m_isPressed && canMove(*thing)) {
            m_drag = {static_cast<size_t>(thing - m_scene->things.data()), pixel};
            drag();
        }
        m_parts.player.ask(player::request::FindTable{thing->table}, this, [this](const debug::Path& path) {
            // A click in the game must not take an artist out of the sprite editor.
            if (!m_parts.code.isVisible())
                return;
            if (path.empty())
                return m_parts.statusBar.showMessage(
                    tr("No global or top-level local leads to the table that drew this."), noticeMilliseconds);
            m_debugging.reveal();
            m_debugging.panel.variables().reveal(path);
        });
    }

    void drag() {
        const Scene::Thing& thing = m_scene->things[m_drag->thing];
        const QPoint way = m_pointer - m_drag->start;
        const QPoint steps(qRound(static_cast<double>(way.x()) / thing.scale),
                           qRound(static_cast<double>(way.y()) / thing.scale));
        // A click that slips moves nothing.
        if (steps == m_drag->moved || (m_drag->moved.isNull() && way.manhattanLength() < 3))
            return;
        const QPoint by = steps - std::exchange(m_drag->moved, steps);
        m_debugging.model.change(player::request::MoveTable{thing.table, by.x(), by.y()}, this,
                                 [](const debug::Answer&) {});
    }

    void endDrag() {
        m_isPressed = false;
        if (const std::optional<Drag> done = std::exchange(m_drag, std::nullopt)) {
            // The frame that the scene is from was drawn before the move.
            Scene::Thing& thing = m_scene->things[done->thing];
            const past::PixelSet old = std::exchange(thing.pixels, shifted(thing.pixels, done->moved * thing.scale));
            for (Scene::Call& call : m_scene->calls) {
                if ((old & ~call.pixels).none() && (thing.pixels & ~call.pixels).any())
                    call.pixels = (call.pixels & ~old) | thing.pixels;
            }
            for (Scene::Thing& other : m_scene->things)
                other.pixels &= &other == &thing ? other.pixels : ~thing.pixels;
        }
    }

    Parts m_parts;
    DebuggerParts m_debugging;
    std::optional<Scene> m_scene;
    /// Counts the moments that a scene could be of.
    int m_version = 0;
    std::pair<replay::Tick, int> m_now;
    bool m_isAsking = false;
    std::function<void()> m_waiting;
    QPoint m_pointer;
    bool m_isPressed = false;
    std::optional<Drag> m_drag;
};

} // namespace

void addScenePointing(const Parts& parts, const DebuggerParts& debugging) {
    new ScenePointing(parts, debugging);
}

} // namespace studio
