#include "code/pane/editor_group.h"

#include "code/model/code_model.h"
#include "code/model/tab_commands.h"
#include "code/pane/page_tabs.h"
#include "code/view/tab_editor.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QJsonArray>
#include <QMenu>
#include <QScrollBar>
#include <QStackedWidget>

namespace code {

namespace {

using common::grid;

QString keyOf(const EditorPage& page) {
    return QString::fromStdString(page.file) + ':' + QString::number(page.tab);
}

} // namespace

EditorGroup::EditorGroup(CodeModel& model, const Syntax& syntax, std::function<void(TabEditor*)> prepare)
    : m_model(model), m_syntax(syntax), m_prepare(std::move(prepare)), m_tabs(new PageTabs), m_tools(new QHBoxLayout),
      m_stack(new QStackedWidget) {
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

    const auto pickTab = [this](int tab) {
        if (tab >= 0 && m_tabs->pageAt(tab) != m_current->page())
            showPage(m_tabs->pageAt(tab));
    };
    connect(m_tabs, &QTabBar::currentChanged, this, pickTab);
    connect(m_tabs, &QTabBar::tabBarClicked, this, &EditorGroup::touched);
    connect(m_tabs, &QTabBar::tabBarDoubleClicked, this, [this](int tab) {
        if (tab >= 0 && !isOwn(m_tabs->pageAt(tab)))
            keepOpen(m_tabs->pageAt(tab).file);
        else if (tab >= 0 && m_actions.nameTab)
            QMetaObject::invokeMethod(m_actions.nameTab, &QAction::trigger, Qt::QueuedConnection);
    });
    connect(m_tabs, &QTabBar::customContextMenuRequested, this, [this, pickTab](QPoint at) {
        pickTab(m_tabs->tabAt(at));
        QMenu::exec(isOwn(m_current->page()) ? m_actions.tabMenu : m_actions.fileMenu, m_tabs->mapToGlobal(at), nullptr,
                    this);
    });
    connect(m_tabs, &PageTabs::released, this, &EditorGroup::finishDrag);
    connect(m_tabs, &PageTabs::closeClicked, this, [this](const EditorPage& page) {
        emit touched();
        if (!isOwn(page))
            closeFile(page.file);
        else if (m_actions.deleteTab)
            m_actions.deleteTab->trigger();
    });
    const document::Project* const project = &model.document().project();
    for (const auto signal : {&document::Project::modifiedChanged, &document::Project::saved})
        connect(project, signal, this, &EditorGroup::showTabs);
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

const document::Buffer* EditorGroup::bufferOf(const std::string& file) const {
    const document::Buffer* const buffer = m_model.document().project().bufferNamed(file);
    return buffer && !buffer->failure() && buffer->name() == file ? buffer : nullptr;
}

Tabs EditorGroup::tabsOf(const EditorPage& page) const {
    return Tabs(bufferOf(page.file)->code(), page.file);
}

std::vector<EditorPage> EditorGroup::pagesOf(const std::vector<std::string>& files) const {
    std::vector<EditorPage> pages;
    std::set<std::string_view> seen;
    for (const std::string& file : files) {
        const int count = bufferOf(file) && seen.insert(file).second ? tabsOf({file, 0}).count() : 0;
        for (int tab = 0; tab < count; ++tab)
            pages.push_back({file, tab});
    }
    return pages;
}

std::vector<EditorPage> EditorGroup::shownPages() const {
    std::vector<std::string> files{firstPage().file};
    std::ranges::copy_if(m_files, std::back_inserter(files),
                         [this](const std::string& file) { return bufferOf(file) && !bufferOf(file)->cart(); });
    return pagesOf(files);
}

std::vector<EditorPage> EditorGroup::livePages() const {
    std::vector<std::string> files{firstPage().file};
    for (const TabEditor* editor : m_editors)
        files.push_back(editor->page().file);
    return pagesOf(files);
}

int EditorGroup::currentIndex() const {
    const std::vector<EditorPage> pages = shownPages();
    return static_cast<int>(std::ranges::find(pages, m_current->page()) - pages.begin());
}

void EditorGroup::step(int steps) {
    const std::vector<EditorPage> pages = shownPages();
    showPage(pages[(currentIndex() + steps + pages.size()) % pages.size()]);
}

TabEditor* EditorGroup::editorFor(const EditorPage& page) {
    if (const auto found = std::ranges::find(m_editors, page, &TabEditor::page); found != m_editors.end())
        return *found;
    auto* added = new TabEditor(m_model, m_syntax);
    m_prepare(added);
    added->follow(page, tabsOf(page), {});
    m_stack->addWidget(added);
    m_editors << added;
    m_pages = livePages();
    if (const QJsonArray place = m_cursors.take(keyOf(page)).toArray(); !place.isEmpty()) {
        added->goTo(place[0].toInt(), place[1].toInt());
        // It has no size yet.
        QTimer::singleShot(0, added, [added, top = place[2].toInt()] { added->verticalScrollBar()->setValue(top); });
    }
    return added;
}

bool EditorGroup::showPage(const EditorPage& page) {
    const document::Buffer* const file = bufferOf(page.file);
    document::OpenCart* const user = file ? m_model.document().project().userOf(*file, *m_cart) : nullptr;
    if (!user || page.tab >= tabsOf(page).count())
        return false;
    m_cart = user;
    std::string passed;
    if (!isOwn(page) && std::ranges::count(m_files, page.file) == 0) {
        passed = std::exchange(m_passing, page.file);
        m_files.push_back(page.file);
    }
    m_lastTabs[page.file] = page.tab;
    m_current = editorFor(page);
    m_stack->setCurrentWidget(m_current);
    closeFile(passed);
    emit editorShown();
    return true;
}

void EditorGroup::showCart(document::OpenCart& cart) {
    m_cart = &cart;
    const document::Buffer* const file = bufferOf(m_current->page().file);
    if (file && !file->cart() && cart.hasIncludeLineFor(*file))
        showTabs();
    else
        showFile(firstPage().file);
}

bool EditorGroup::showFile(const std::string& file) {
    return showPage({file, m_lastTabs[file]}) || showPage({file, 0});
}

void EditorGroup::keepOpen(const std::string& file) {
    if (m_passing == file)
        m_passing.clear();
}

void EditorGroup::closeFile(std::string_view file) {
    const std::string name(file); // which may be that of an editor's page
    const std::vector<EditorPage> pages = shownPages();
    const auto first = std::ranges::find(pages, name, &EditorPage::file);
    if (first != pages.begin() && first != pages.end() && m_current->page().file == name)
        first[-1].file == firstPage().file ? showFile(first[-1].file) : showPage(first[-1]);
    keepOpen(name);
    if (std::erase(m_files, name) > 0 && m_current->page().file != name) {
        for (TabEditor* editor : QList(m_editors)) {
            if (editor->page().file == name)
                discard(editor);
        }
    }
    m_pages = livePages();
    showTabs();
}

QJsonObject EditorGroup::places() const {
    QJsonObject cursors = m_cursors;
    for (const TabEditor* editor : m_editors) {
        const lang::Position cursor = editor->placeOf(editor->textCursor().position());
        cursors[keyOf(editor->page())] = QJsonArray{cursor.line, cursor.column, editor->verticalScrollBar()->value()};
    }
    QJsonArray files;
    for (const std::string& file : m_files)
        files << QString::fromStdString(file);
    QJsonObject lastTabs;
    for (const auto& [file, tab] : m_lastTabs)
        lastTabs[QString::fromStdString(file)] = tab;
    return {{"cart", QString::fromStdString(firstPage().file)},
            {"shown", QString::fromStdString(m_current->page().file)},
            {"files", files},
            {"tabs", lastTabs},
            {"cursors", cursors}};
}

void EditorGroup::setPlaces(const QJsonObject& places, bool keepsCart) {
    const QList<TabEditor*> old = std::exchange(m_editors, {});
    m_cursors = places["cursors"].toObject();
    m_passing.clear();
    m_files.clear();
    m_lastTabs.clear();
    for (const QJsonValue file : places["files"].toArray())
        m_files.push_back(file.toString().toStdString());
    std::erase_if(m_files, [this](const std::string& file) { return !bufferOf(file); });
    const QJsonObject lastTabs = places["tabs"].toObject();
    for (auto tab = lastTabs.begin(); tab != lastTabs.end(); ++tab)
        m_lastTabs[tab.key().toStdString()] = std::max(0, tab->toInt());

    m_cart = &m_model.document().openCart();
    const std::string cart = places["cart"].toString().toStdString();
    const bool goesBack = !keepsCart || cart == firstPage().file;
    if (!goesBack || !showFile(cart))
        showFile(firstPage().file);
    if (goesBack)
        showFile(places["shown"].toString().toStdString());
    for (TabEditor* editor : old)
        discard(editor);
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
    setPlaces({}, true);
}

void EditorGroup::follow(const std::vector<lang::FileEdit>& edits) {
    if (m_cart->buffer().failure())
        m_cart = &m_model.document().openCart();
    const auto isEdited = [&](const std::string& file) {
        return std::ranges::find(edits, file, &lang::FileEdit::file) != edits.end();
    };
    if (isEdited(m_passing))
        m_passing.clear();
    const std::vector<EditorPage> before = std::exchange(m_pages, livePages());
    if (before != m_pages || edits.empty() || insertsTabs(edits))
        return rearrange(edits);
    for (TabEditor* editor : std::as_const(m_editors)) {
        if (isEdited(editor->page().file))
            editor->follow(EditorPage(editor->page()), tabsOf(editor->page()), edits);
    }
    showTabs();
}

void EditorGroup::follow(const document::Renames& renames) {
    for (TabEditor* editor : std::as_const(m_editors))
        editor->follow(renames);
    for (EditorPage& page : m_pages)
        followRenames(page, renames);
    for (std::string& file : m_files)
        file = renames.contains(file) ? renames.at(file) : file;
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
        if (!edits.empty() && bufferOf(page.file))
            page.tab = tabsOf(page).at(OffsetMap(edits, page.file).map(editor->offsetOf(0)));
        if (editor == m_current && std::ranges::count(m_pages, page) > 0)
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
    if (!showPage(shown))
        showPage(firstPage());
    for (TabEditor* editor : std::as_const(homeless))
        discard(editor);
}

void EditorGroup::showTabs() {
    std::vector<PageTabs::Tab> row;
    int current = 0;
    std::optional<Tabs> tabs;
    for (const EditorPage& page : shownPages()) {
        if (page.tab == 0)
            tabs = tabsOf(page);
        const bool isCurrent = page == m_current->page();
        current = isCurrent ? static_cast<int>(row.size()) : current;
        const QString title = titleOf(page, *tabs, firstPage().file);
        if (isOwn(page))
            row.push_back({page, title, tr("Tab %1. Double-click to name it, drag to move it.").arg(page.tab), false,
                           isCurrent && tabs->count() > 1});
        else
            row.push_back({page, title.section('/', -1) + (bufferOf(page.file)->isModified() ? " •" : ""),
                           tr("%1\nIt is saved with the cart.").arg(common::toShown(page.file)), true, true});
    }
    m_tabs->setTabs(row, current);
    const QString hint = row.size() > 1 ? QString() : tr("Write your game here. Try:  print(\"hello\")");
    if (m_current->placeholderText() != hint)
        m_current->setPlaceholderText(hint);
}

void EditorGroup::finishDrag() {
    const EditorPage page = m_current->page();
    const int from = currentIndex();
    if (const int to = m_tabs->currentIndex(); to != from && isOwn(page)) {
        moveTab(m_model.document(), page.tab, to);
    } else if (to != from) {
        const std::string other = shownPages().at(to).file;
        const auto place = std::ranges::find(m_files, other) - m_files.begin();
        const bool isFirst = other == firstPage().file;
        std::erase(m_files, page.file);
        m_files.insert(m_files.begin() + (isFirst ? 0 : std::min(place, std::ssize(m_files))), page.file);
        keepOpen(page.file);
    }
    showTabs();
}

} // namespace code
