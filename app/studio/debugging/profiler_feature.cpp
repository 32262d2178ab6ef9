#include "studio/debugging/profiler_feature.h"

#include "code/pane/code_pane.h"
#include "common/action_registry.h"
#include "panels/profiler/profiler_panel.h"
#include "panels/profiler/profiler_texts.h"
#include "player/game_panel.h"
#include "player/game_view.h"
#include "player/player.h"
#include "studio/game/place_finder.h"
#include "studio/shell/running_carts.h"

#include <QDockWidget>
#include <QMouseEvent>
#include <QStatusBar>

namespace studio {
namespace {

using player::State;
using profiler::ProfilerPanel;

class ProfilerFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(studio::ProfilerFeature)

public:
    explicit ProfilerFeature(const Parts& parts)
        : QObject(&parts.workspace), m_parts(parts), m_places(new PlaceFinder(parts)),
          m_panel(new ProfilerPanel(parts.player)) {
        QDockWidget* dock = parts.workspace.addPanel(m_panel, {"view.profiler", tr("Profiler")},
                                                     {Qt::BottomDockWidgetArea, {Mode::Profile}});
        connect(dock, &QDockWidget::visibilityChanged, this, [this](bool visible) { m_panel->setActive(visible); });
        addActions();
        parts.game.view().installEventFilter(this);

        connect(m_panel, &ProfilerPanel::profileChanged, this, [this] { showHeat(); });
        connect(m_panel, &ProfilerPanel::pixelExplained, this,
                [this](const QString& text) { m_parts.statusBar.showMessage(text, 2 * noticeMilliseconds); });
        connect(m_panel, &ProfilerPanel::placeChosen, this,
                [this](const debug::Place& place, const debug::Sources& sources) {
                    // A click in the game must not take an artist out of the sprite editor.
                    if (const lang::Source* source = debug::sourceOf(sources, place.cart);
                        source && m_parts.code.isVisible())
                        m_places->show(place, *source);
                });

        m_compare.setSingleShot(true);
        m_compare.setInterval(600);
        connect(&m_compare, &QTimer::timeout, this, [this] {
            if (m_parts.player.debugStop())
                m_compare.start();
            else if (m_panel->isPinned())
                m_panel->compareWith(m_parts.runningCarts.edits(true));
        });
        connect(&parts.document.history(), &QUndoStack::indexChanged, this, [this] { m_compare.start(); });
        connect(&parts.document.project(), &document::Project::sourceChanged, this, [this] { m_compare.start(); });
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress && m_parts.player.state() == State::Paused &&
            !m_parts.player.debugStop()) {
            const QPoint pixel = m_parts.game.view().pixelAt(static_cast<QMouseEvent*>(event)->position());
            if (console::isOnPage(pixel.x(), pixel.y()))
                m_panel->showPixel(pixel);
        }
        return false;
    }

private:
    void reveal() {
        if (!m_panel->isActive())
            m_parts.workspace.setMode(Mode::Profile);
        Workspace::reveal(m_panel);
    }

    void addActions() {
        common::ActionRegistry& actions = m_parts.actions;
        QAction* worst =
            actions.add({"profile.worstFrame", tr("Go to the &Worst Frame"), {QKeySequence("F6")}, "spike"},
                        m_parts.player.whileLoaded(), this, [this] {
                            reveal();
                            m_panel->showWorstFrame();
                        });
        worst->setIconText(tr("Worst"));
        QAction* pin = actions.add({"profile.pin", tr("&Pin for Before and After"), {QKeySequence("Shift+F6")}, "pin"},
                                   m_parts.player.whileLoaded(), this, [this] {
                                       reveal();
                                       if (m_panel->isPinned())
                                           m_panel->unpin();
                                       else
                                           m_panel->pin(m_parts.runningCarts.edits(true));
                                   });
        pin->setIconText(tr("Pin"));
        pin->setCheckable(true);
        connect(m_panel, &ProfilerPanel::pinChanged, pin, &QAction::setChecked);
        for (QAction* action : {worst, pin})
            m_panel->addButton(action);
        m_parts.menus.add(Menus::Debug, {"profile.worstFrame", "profile.pin", ""});
    }

    void showHeat() {
        const debug::Profile* const profile = m_panel->isActive() ? m_panel->profile().get() : nullptr;
        if (!profile)
            return m_parts.code.setHeat({});

        // Several functions may share a line, and several carts a file.
        std::map<std::tuple<std::string, int, int>, int64_t> lines;
        int64_t hottest = 1;
        for (const auto& [name, source] : profile->sources) {
            document::OpenCart* const cart = m_parts.runningCarts.cartNamed(name);
            if (!cart)
                continue;
            const debug::LineMap toEditor(*source, *cart->source());
            for (const debug::Profile::Line& line : profile->lines) {
                const lang::Position& then = line.place.position;
                if (line.place.cart != name || then.line == 0)
                    continue;
                if (const lang::Position at = toEditor({then.file, then.tab, then.line, 1}); at.line > 0)
                    hottest = std::max(hottest, lines[{at.file, at.tab, at.line}] += line.cycles);
            }
        }
        std::vector<code::LineHeat> heat;
        for (const auto& [line, cycles] : lines) {
            const auto part = static_cast<double>(cycles);
            const QString text =
                tr("%1 of the CPU: %2 cycles per frame, %3 of all that the cart uses")
                    .arg(profiler::percentText(profile->percent(cycles)), profiler::countText(part / profile->frames),
                         profiler::percentText(100 * part / static_cast<double>(profile->cycles)));
            const lang::Position position{std::get<0>(line), std::get<1>(line), std::get<2>(line), 1};
            if (cycles > 0)
                heat.push_back({position, part / static_cast<double>(hottest), text});
        }
        m_parts.code.setHeat(heat);
    }

    Parts m_parts;
    PlaceFinder* m_places;
    ProfilerPanel* m_panel;
    QTimer m_compare;
};

} // namespace

void addProfiler(const Parts& parts) {
    new ProfilerFeature(parts);
}

} // namespace studio
