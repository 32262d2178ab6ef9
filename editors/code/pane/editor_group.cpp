#include "code/pane/editor_group.h"

#include "code/model/code_model.h"
#include "code/model/tab_commands.h"
#include "code/view/tab_editor.h"
#include "common/action_registry.h"
#include "common/icons.h"
#include "common/theme.h"

#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace code {

using common::grid;

EditorGroup::EditorGroup(CodeModel& model, const Syntax& syntax, std::function<void(TabEditor*)> prepare)
    : m_model(model), m_syntax(syntax), m_prepare(std::move(prepare)), m_tabs(new QTabBar), m_tools(new QHBoxLayout),
      m_stack(new QStackedWidget), m_includeIcon(common::icon("include")) {
    m_tabs->setAccessibleName(tr("Tabs and included files"));
    m_tabs->setExpanding(false);
    m_tabs->setMovable(true);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_tabs->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tabs->installEventFilter(this);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(0, 0, grid, 0);
    header->setSpacing(grid);
    header->addWidget(m_tabs);
    header->addLayout(m_tools, 1);
    m_tools->setSpacing(0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_stack, 1);

    connect(m_tabs, &QTabBar::tabMoved, this, [this] { m_pagesInTabs.clear(); });
    // A tab's data is its index in m_pages, which differs from its place while it is dragged.
    const auto pickTab = [this](int tab) {
        if (tab >= 0 && m_pages[m_tabs->tabData(tab).toInt()] != m_current->page())
            showPage(EditorPage(m_pages[m_tabs->tabData(tab).toInt()]));
    };
    connect(m_tabs, &QTabBar::currentChanged, this, pickTab);
    connect(m_tabs, &QTabBar::tabBarClicked, this, &EditorGroup::touched);
    connect(m_tabs, &QTabBar::tabBarDoubleClicked, this, [this](int tab) {
        if (tab >= 0 && m_actions.nameTab)
            QMetaObject::invokeMethod(m_actions.nameTab, &QAction::trigger, Qt::QueuedConnection);
    });
    connect(m_tabs, &QTabBar::customContextMenuRequested, this, [this, pickTab](QPoint at) {
        pickTab(m_tabs->tabAt(at));
        QMenu::exec(m_actions.tabMenu, m_tabs->mapToGlobal(at), nullptr, this);
    });
    connect(&model, &CodeModel::checked, this, &EditorGroup::followIncludes);
    restart();
}

void EditorGroup::setActions(const CodePane::Actions& actions, bool showsTools) {
    m_actions = actions;
    while (const QLayoutItem* item = m_tools->takeAt(0)) {
        if (QWidget* button = item->widget()) {
            button->hide();
            button->deleteLater();
        }
        delete item;
    }
    if (actions.addTab)
        m_tools->addWidget(common::toolButton(actions.addTab));
    m_tools->addStretch();
    for (QAction* tool : showsTools ? actions.tools : QList<QAction*>())
        m_tools->addWidget(common::toolButton(tool));
}

Tabs EditorGroup::tabsOf(const EditorPage& page) const {
    return Tabs(*m_model.document().code(page.file), page.file);
}

int EditorGroup::currentIndex() const {
    return static_cast<int>(std::ranges::find(m_pages, m_current->page()) - m_pages.begin());
}

void EditorGroup::step(int steps) {
    const int count = static_cast<int>(m_pages.size());
    showPage(EditorPage(m_pages[(currentIndex() + steps + count) % count]));
}

bool EditorGroup::showPage(const EditorPage& page) {
    if (!has(page))
        m_model.check();
    if (!has(page))
        return false;
    auto found = std::ranges::find(m_editors, page, &TabEditor::page);
    if (found == m_editors.end()) {
        auto* added = new TabEditor(m_model, m_syntax);
        m_prepare(added);
        added->follow(page, tabsOf(page), {});
        m_stack->addWidget(added);
        found = m_editors.insert(m_editors.end(), added);
    }
    m_current = *found;
    m_stack->setCurrentWidget(m_current);
    showTabs();
    emit editorShown();
    return true;
}

void EditorGroup::discard(TabEditor* editor) {
    m_editors.removeOne(editor);
    m_stack->removeWidget(editor);
    editor->hide();
    m_model.disconnect(editor);
    // It may be in the middle of the keystroke that removed its tab.
    editor->deleteLater();
}

void EditorGroup::restart() {
    const QList<TabEditor*> old = std::exchange(m_editors, {});
    m_pages = m_model.pages();
    showPage(firstPage());
    for (TabEditor* editor : old)
        discard(editor);
}

void EditorGroup::followIncludes() {
    if (m_model.pages() != m_pages)
        follow(std::vector<lang::FileEdit>());
}

void EditorGroup::follow(const std::vector<lang::FileEdit>& edits) {
    const std::vector<EditorPage> before = std::exchange(m_pages, m_model.pages());
    if (before != m_pages || edits.empty() || insertsTabs(edits))
        return rearrange(edits);
    for (TabEditor* editor : std::as_const(m_editors))
        editor->follow(EditorPage(editor->page()), tabsOf(editor->page()), edits);
    showTabs();
}

void EditorGroup::follow(const document::Renames& renames) {
    for (TabEditor* editor : std::as_const(m_editors))
        editor->follow(renames);
    for (EditorPage& page : m_pages)
        followRenames(page, renames);
}

/// An editor goes to the nearest tab with its text; or else to the one where its start now is.
void EditorGroup::rearrange(const std::vector<lang::FileEdit>& edits) {
    std::vector<EditorPage> free = m_pages;
    std::vector<std::pair<TabEditor*, EditorPage>> placed;
    QList<TabEditor*> changed;
    for (TabEditor* editor : std::as_const(m_editors)) {
        const EditorPage& old = editor->page();
        std::optional<EditorPage> same;
        for (const EditorPage& page : free) {
            const bool isNearer = !same || std::abs(page.tab - old.tab) < std::abs(same->tab - old.tab);
            if (page.file == old.file && isNearer && tabsOf(page).text(page.tab) == editor->text().bytes())
                same = page;
        }
        if (same && std::erase(free, *same))
            placed.emplace_back(editor, *same);
        else
            changed << editor;
    }
    EditorPage shown = firstPage();
    QList<TabEditor*> homeless;
    for (TabEditor* editor : std::as_const(changed)) {
        EditorPage page = editor->page();
        if (!edits.empty() && m_model.document().code(page.file))
            page.tab = tabsOf(page).at(OffsetMap(edits, page.file).map(editor->offsetOf(0)));
        if (editor == m_current && has(page))
            shown = page;
        if (std::erase(free, page))
            placed.emplace_back(editor, page);
        else
            homeless << editor;
    }
    for (TabEditor* editor : std::as_const(homeless))
        m_editors.removeOne(editor);
    for (const auto& [editor, page] : placed) {
        editor->follow(page, tabsOf(page), edits);
        shown = editor == m_current ? page : shown;
    }
    showPage(shown);
    for (TabEditor* editor : std::as_const(homeless))
        discard(editor);
}

QToolButton* EditorGroup::makeCloseButton() {
    auto* close = new QToolButton;
    close->setObjectName("closeTab");
    close->setIcon(common::icon("close"));
    close->setToolTip(tr("Delete this tab"));
    close->setAccessibleName(close->toolTip());
    close->setFocusPolicy(Qt::NoFocus);
    close->setFixedSize(5 * grid, 4 * grid);
    connect(close, &QToolButton::clicked, this, [this] {
        emit touched();
        if (m_actions.deleteTab)
            m_actions.deleteTab->trigger();
    });
    return close;
}

void EditorGroup::showTab(int tab, const Tabs& tabs) {
    const EditorPage& page = m_pages[tab];
    const bool isTab = isOwn(page);
    const QString text = m_tabs->fontMetrics()
                             .elidedText(titleOf(page, tabs, m_model.document().file()),
                                         isTab ? Qt::ElideRight : Qt::ElideLeft, 36 * grid)
                             .replace('&', "&&");
    if (m_tabs->tabText(tab) != text)
        m_tabs->setTabText(tab, text);
    if (m_tabs->tabIcon(tab).isNull() != isTab)
        m_tabs->setTabIcon(tab, isTab ? QIcon() : m_includeIcon);
    m_tabs->setTabData(tab, tab);
    m_tabs->setTabToolTip(tab, isTab ? tr("Tab %1. Double-click to name it, drag to move it.").arg(tab)
                                     : tr("An included file. It is saved with the cart."));
    QWidget* close = m_tabs->tabButton(tab, QTabBar::RightSide);
    if (isTab && !close)
        m_tabs->setTabButton(tab, QTabBar::RightSide, close = makeCloseButton());
    if (close)
        close->setVisible(isTab && page == m_current->page() && tabs.count() > 1);
}

void EditorGroup::showTabs() {
    const QSignalBlocker quiet(m_tabs);
    const int count = static_cast<int>(m_pages.size());
    const bool areNew = m_pagesInTabs != m_pages;
    // While it is visible, the bar lays out all of its tabs for each that changes.
    if (areNew)
        m_tabs->hide();
    while (m_tabs->count() < count)
        m_tabs->addTab({});
    while (m_tabs->count() > count)
        m_tabs->removeTab(m_tabs->count() - 1);
    const Tabs own = tabsOf(firstPage());
    for (int tab = 0; tab < (areNew ? count : std::min(own.count(), count)); ++tab)
        showTab(tab, isOwn(m_pages[tab]) ? own : tabsOf(m_pages[tab]));
    if (areNew) {
        m_pagesInTabs = m_pages;
        m_tabs->show();
    }
    m_tabs->setCurrentIndex(currentIndex());
    const QString hint = count > 1 ? QString() : tr("Write your game here. Try:  print(\"hello\")");
    if (m_current->placeholderText() != hint)
        m_current->setPlaceholderText(hint);
}

bool EditorGroup::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease)
        QMetaObject::invokeMethod(this, &EditorGroup::finishDrag, Qt::QueuedConnection);
    return false;
}

void EditorGroup::finishDrag() {
    if (const EditorPage page = m_current->page(); isOwn(page))
        moveTab(m_model.document(), page.tab, m_tabs->currentIndex());
    showTabs();
}

} // namespace code
