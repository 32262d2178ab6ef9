#include "studio/shell/workspace.h"

#include "common/action_registry.h"
#include "common/theme.h"
#include "studio/shell/panel_title.h"

#include <QDockWidget>
#include <QMouseEvent>
#include <QStackedWidget>
#include <QTabBar>

#include <ranges>

namespace studio {
namespace {

using common::grid;

/// Raise it only if old arrangements can no longer be used: they are then dropped.
constexpr int arrangementVersion = 1;
/// Ends an arrangement in which the user has sized nothing.
constexpr QByteArrayView followsWindowMark = "follows";

} // namespace

Workspace::Workspace(common::ActionRegistry& actions) : m_actions(actions), m_stack(new QStackedWidget) {
    setWindowFlags(Qt::Widget);
    setCentralWidget(m_stack);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_regrouping.setSingleShot(true);
    connect(&m_regrouping, &QTimer::timeout, this, &Workspace::regroup);
}

Workspace::~Workspace() {
    for (const auto& [dock, placement] : m_panels) {
        dock->disconnect(this);
        dock->toggleViewAction()->disconnect(this);
    }
}

void Workspace::setEditor(Mode mode, QWidget* editor) {
    m_editors[mode] = editor;
    if (m_stack->indexOf(editor) < 0)
        m_stack->addWidget(editor);
}

QDockWidget* Workspace::addPanel(QWidget* content, const common::ActionSpec& spec, const PanelPlacement& placement,
                                 const QList<QAction*>& tools) {
    auto* dock = new QDockWidget(spec.text, this);
    dock->setObjectName(spec.id + ".dock");
    dock->setWidget(content);
    dock->setTitleBarWidget(new PanelTitle(*dock, tools));
    const auto regroup = [this] { m_regrouping.start(); };
    connect(dock, &QDockWidget::visibilityChanged, this, regroup);
    connect(dock, &QDockWidget::topLevelChanged, this, regroup);
    connect(dock, &QDockWidget::dockLocationChanged, this, regroup);
    connect(dock, &QDockWidget::windowTitleChanged, this, regroup);
    connect(dock->toggleViewAction(), &QAction::toggled, this, regroup);
    connect(dock->toggleViewAction(), &QAction::triggered, this, [dock](bool isShown) {
        if (isShown)
            dock->raise();
    });
    addDockWidget(placement.area, dock);
    dock->hide();
    m_actions.adopt(dock->toggleViewAction(), spec);
    m_panels.append({dock, placement});
    return dock;
}

QList<QAction*> Workspace::panelActions() const {
    QList<QAction*> actions;
    for (const auto& [dock, placement] : m_panels)
        actions << dock->toggleViewAction();
    return actions;
}

void Workspace::setMode(Mode mode) {
    showAlone(nullptr);
    if (mode == m_mode)
        return;
    remember();
    m_mode = mode;
    arrange();
    emit modeChanged(mode);
}

void Workspace::showEditor(QWidget* editor) {
    showAlone(nullptr);
    if (m_editors.value(m_mode) != editor)
        setMode(m_editors.key(editor));
}

void Workspace::focusEditor() {
    showAlone(nullptr);
    m_stack->currentWidget()->setFocus();
}

void Workspace::showAlone(QDockWidget* panel) {
    if (panel == m_alone)
        return;
    remember();
    m_alone = panel;
    m_stack->setVisible(!panel);
    if (panel) {
        m_sizesFollowWindow = false;
        panel->setFloating(false);
        for (const auto& [dock, placement] : m_panels)
            dock->setVisible(dock == panel);
    }
    emit aloneChanged(panel != nullptr);
    if (!panel)
        arrange();
}

Workspace::Arrangements Workspace::arrangements() {
    remember();
    return m_arrangements;
}

void Workspace::setInUse(bool inUse) {
    showAlone(nullptr);
    if (inUse == m_inUse)
        return;
    remember();
    m_inUse = inUse;
    arrange();
}

void Workspace::remember() {
    if (m_inUse && !m_alone)
        m_arrangements[m_mode] = saveState(arrangementVersion).append(m_sizesFollowWindow ? followsWindowMark : "");
}

void Workspace::arrange() {
    if (!m_inUse) {
        for (const auto& [dock, placement] : m_panels)
            dock->hide();
        return;
    }
    // A stack is as large as the largest of its pages, unless they say that they do not mind. The new one minds only
    // once the old one's panels are gone, or the window would grow to hold both.
    for (QWidget* editor : std::as_const(m_editors))
        editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    if (QWidget* editor = m_editors.value(m_mode)) {
        m_stack->setCurrentWidget(editor);
        editor->setFocus();
    }
    m_sizesFollowWindow = false;
    const QByteArray kept = m_arrangements.value(m_mode);
    const bool follows = kept.endsWith(followsWindowMark);
    if (!restoreState(kept.chopped(follows ? followsWindowMark.size() : 0), arrangementVersion)) {
        resetArrangement();
    } else if (follows) {
        m_sizesFollowWindow = true;
        sizeGame();
    }
    if (QWidget* editor = m_editors.value(m_mode))
        editor->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Workspace::resetArrangement() {
    showAlone(nullptr);
    QMap<Qt::DockWidgetArea, QDockWidget*> fronts;
    for (const auto& [dock, placement] : m_panels) {
        dock->setFloating(false);
        removeDockWidget(dock);
    }
    for (const auto& [dock, placement] : m_panels) {
        addDockWidget(placement.area, dock);
        if (QDockWidget* front = fronts.value(placement.area); front && placement.area != Qt::RightDockWidgetArea)
            tabifyDockWidget(front, dock);
        else
            fronts[placement.area] = dock;
    }
    for (const auto& [dock, placement] : m_panels)
        dock->setVisible(placement.modes.contains(m_mode));
    // The panel that belongs to the fewest modes is what this one is for.
    auto byRank = m_panels;
    std::ranges::stable_sort(byRank, {}, [](const auto& entry) { return entry.second.modes.size(); });
    for (const auto& [dock, placement] : std::views::reverse(byRank)) {
        if (placement.modes.contains(m_mode))
            dock->raise();
    }
    m_sizesFollowWindow = true;
    sizePanels();
    emit arrangementReset();
}

bool Workspace::event(QEvent* event) {
    // The separators are all that takes a press here.
    m_sizesFollowWindow &=
        event->type() != QEvent::MouseButtonPress || childAt(static_cast<QMouseEvent*>(event)->pos());
    if (event->type() == QEvent::Resize && m_sizesFollowWindow)
        sizePanels();
    return QMainWindow::event(event);
}

void Workspace::regroup() {
    // Qt's own tabs are out of sight, and must not take the keyboard.
    for (QTabBar* tabs : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
        tabs->setFocusPolicy(Qt::NoFocus);
    for (const auto& [dock, placement] : m_panels) {
        const QList<QDockWidget*> others = dock->isFloating() ? QList<QDockWidget*>() : tabifiedDockWidgets(dock);
        QList<QDockWidget*> group;
        for (const auto& [member, unused] : m_panels) {
            if (member == dock || (others.contains(member) && !member->isHidden() && !member->isFloating()))
                group << member;
        }
        static_cast<PanelTitle*>(dock->titleBarWidget())->setGroup(group);
    }
}

void Workspace::sizePanels() {
    const int bottom = window()->height() * (m_mode == Mode::Profile ? 9 : 4) / 20;
    int leftTabs = 13 * grid;
    for (const auto& [dock, placement] : m_panels) {
        if (placement.area == Qt::LeftDockWidgetArea && !placement.modes.contains(Mode::Sound))
            leftTabs += fontMetrics().horizontalAdvance(dock->windowTitle()) + 6 * grid;
    }
    const int left = std::max((window()->width() >= 1600 ? 60 : 48) * grid, m_mode == Mode::Code ? leftTabs : 0);
    for (const auto& [dock, placement] : m_panels) {
        if (placement.area == Qt::BottomDockWidgetArea)
            resizeDocks({dock}, {bottom}, Qt::Vertical);
        else if (placement.area == Qt::LeftDockWidgetArea)
            resizeDocks({dock}, {left}, Qt::Horizontal);
    }
    sizeGame();
}

/// The largest whole scale that the editor can spare the room for.
void Workspace::sizeGame() {
    constexpr int side = 128;
    constexpr int margin = 4 * grid;
    const QSize room = window()->size();
    const int editor = std::array{800, 870, 1000, 1000}[static_cast<int>(m_mode)];
    const int scale = std::clamp(std::min({(room.width() - editor - margin) / side, room.width() * 5 / 16 / side,
                                           (room.height() - 64 * grid) / side}),
                                 2, 8);
    for (const auto& [dock, placement] : m_panels) {
        if (dockWidgetArea(dock) == Qt::RightDockWidgetArea)
            resizeDocks({dock}, {scale * side + margin}, Qt::Horizontal);
    }
}

void Workspace::revealAtLeast(QWidget* content, int wanted) {
    auto* const dock = static_cast<QDockWidget*>(content->parentWidget());
    wanted = std::min(wanted, height() * 9 / 20);
    // The other editors cannot give up as much, and the window would grow past the screen.
    if (dock->isHidden() && m_mode != Mode::Profile &&
        m_stack->currentWidget()->minimumSizeHint().height() + wanted > height())
        setMode(Mode::Code);
    reveal(content);
    if (!dock->isFloating() && dock->height() < wanted * 7 / 8)
        resizeDocks({dock}, {wanted}, Qt::Vertical);
}

void Workspace::reveal(QWidget* content) {
    content->parentWidget()->show();
    content->parentWidget()->raise();
}

} // namespace studio
