#include "code/code_pane.h"

#include "cart/error.h"
#include "cart/tabs.h"
#include "code/find_bar.h"
#include "code/tab_editor.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/icons.h"
#include "common/theme.h"
#include "document/commands.h"
#include "document/paths.h"
#include "lang/source.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace code {
namespace {

using common::grid;

/// Where each tab lies in the code.
class Tabs {
public:
    explicit Tabs(std::string_view code) : m_code(code), m_tabs(cart::splitTabs(code)) {}

    int count() const { return static_cast<int>(m_tabs.size()); }
    std::string_view text(int tab) const { return m_tabs[tab]; }
    size_t start(int tab) const { return m_tabs[tab].data() - m_code.data(); }
    size_t end(int tab) const { return start(tab) + m_tabs[tab].size(); }

    /// A separator belongs to the tab before it.
    int at(size_t offset) const {
        int tab = count() - 1;
        while (start(tab) > offset)
            --tab;
        return tab;
    }

private:
    std::string_view m_code;
    std::vector<std::string_view> m_tabs;
};

QString tabText(const QTabBar* bar, const QString& title) {
    return bar->fontMetrics().elidedText(title, Qt::ElideRight, 36 * grid).replace('&', "&&");
}

} // namespace

CodePane::CodePane(document::Document& document)
    : m_document(document), m_tabs(new QTabBar), m_addTab(new QToolButton),
      m_readOnlyNote(new QLabel(tr("Included file, read-only"))), m_editors(new QStackedWidget), m_findBar(new FindBar),
      m_pixelSize(common::codePixelSize) {
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_addTab->setFocusPolicy(Qt::NoFocus);
    common::setLook(m_readOnlyNote, "tone", "muted");

    auto* header = new QHBoxLayout;
    header->setContentsMargins(0, 0, 2 * grid, 0);
    header->setSpacing(grid);
    header->addWidget(m_tabs);
    header->addWidget(m_addTab);
    header->addStretch();
    header->addWidget(m_readOnlyNote);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_editors, 1);
    layout->addWidget(m_findBar);
    m_findBar->hide();

    connect(m_tabs, &QTabBar::currentChanged, this, &CodePane::showTab);
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this] { setFocus(); });
    connect(m_findBar, &FindBar::textEdited, this, [this] { search(false, false); });
    connect(m_findBar, &FindBar::nextRequested, this, &CodePane::findNext);
    connect(m_findBar, &FindBar::closed, this, [this] {
        editor()->markMatches({});
        setFocus();
    });
    connect(&document, &document::Document::opened, this, &CodePane::start);
    connect(&document, &document::Document::codeEdited, this, &CodePane::followEdit);
    connect(&document, &document::Document::cartReplaced, this, [this] { followDocument(std::string::npos); });
    start();
}

CodePane::~CodePane() {
    // The editors use m_syntax.
    m_tabs->disconnect(this);
    delete m_editors;
}

TabEditor* CodePane::editorAt(int index) const {
    return static_cast<TabEditor*>(m_editors->widget(index));
}

TabEditor* CodePane::editor() const {
    return editorAt(currentTab());
}

int CodePane::currentTab() const {
    return m_tabs->currentIndex();
}

void CodePane::stepTab(int steps) {
    m_tabs->setCurrentIndex((currentTab() + steps + m_tabs->count()) % m_tabs->count());
}

void CodePane::setActions(QAction* addTab, const QList<QAction*>& contextMenu) {
    m_addTab->setDefaultAction(addTab);
    m_contextMenu = contextMenu;
}

void CodePane::setPixelSize(int size) {
    m_pixelSize = std::clamp(size, 8, 42);
    for (int index = 0; index < m_editors->count(); ++index)
        editorAt(index)->setPixelSize(m_pixelSize);
}

TabEditor* CodePane::insertEditor(int index) {
    auto* added = new TabEditor(m_syntax);
    added->setPixelSize(m_pixelSize);
    added->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(added, &TabEditor::edited, this,
            [this, added](const document::CodeEdit& edit, const QString& name) { commit(added, edit, name); });
    connect(added, &TabEditor::cursorPositionChanged, this, &CodePane::reportCursor);
    connect(added, &TabEditor::zoomRequested, this, [this](int steps) { setPixelSize(m_pixelSize + steps); });
    connect(added, &TabEditor::customContextMenuRequested, this, [this, added](QPoint at) {
        QMenu::exec(m_contextMenu, added->viewport()->mapToGlobal(at), nullptr, this);
    });
    m_editors->insertWidget(index, added);
    m_tabs->insertTab(index, {});

    auto* close = new QToolButton;
    close->setObjectName("closeTab");
    close->setIcon(common::icon("close"));
    close->setFocusPolicy(Qt::NoFocus);
    close->setFixedSize(5 * grid, 4 * grid);
    connect(close, &QToolButton::clicked, this, [this, added] { closeTab(m_editors->indexOf(added)); });
    m_tabs->setTabButton(index, QTabBar::RightSide, close);
    return added;
}

void CodePane::removeEditor(int index) {
    TabEditor* removed = editorAt(index);
    const bool focused = removed->hasFocus();
    removed->disconnect(this);
    setFocusProxy(nullptr);
    m_editors->removeWidget(removed);
    m_tabs->removeTab(index);
    removed->deleteLater();
    showTab(currentTab());
    if (focused)
        setFocus();
}

void CodePane::showTab(int index) {
    TabEditor* shown = editorAt(index);
    if (!shown)
        return;
    m_editors->setCurrentWidget(shown);
    setFocusProxy(shown);
    shown->markMatches(m_findBar->isHidden() ? QString() : m_findBar->text());
    m_readOnlyNote->setVisible(shown->isReadOnly());
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        if (QWidget* close = m_tabs->tabButton(tab, QTabBar::RightSide)) {
            close->setVisible(tab == index && (m_cartTabs > 1 || shown->isReadOnly()));
            close->setToolTip(shown->isReadOnly() ? tr("Close this file") : tr("Delete this tab"));
        }
    }
    reportCursor();
}

void CodePane::reportCursor() {
    if (const TabEditor* current = editor())
        emit cursorMoved(current->textCursor().blockNumber() + 1, current->textCursor().positionInBlock() + 1);
}

void CodePane::start() {
    while (m_editors->count() > 0)
        removeEditor(m_editors->count() - 1);
    m_cartTabs = 0;
    followDocument(std::string::npos);
}

void CodePane::followDocument(size_t changedOffset) {
    const Tabs tabs(m_document.cart().code);
    const int next = std::min(tabs.at(changedOffset) + 1, m_cartTabs);
    for (int index = next; m_cartTabs < tabs.count(); ++m_cartTabs)
        insertEditor(index++);
    for (; m_cartTabs > tabs.count(); --m_cartTabs)
        removeEditor(next);
    for (int tab = 0; tab < tabs.count(); ++tab) {
        editorAt(tab)->follow(tabs.text(tab));
        const QString title = common::toShown(cart::tabTitle(tabs.text(tab)).substr(0, 120));
        const QString text = tabText(m_tabs, title.isEmpty() ? tr("Tab %1").arg(tab) : title);
        if (m_tabs->tabText(tab) != text)
            m_tabs->setTabText(tab, text);
        m_tabs->setTabToolTip(tab, tr("Tab %1. A comment on its first line names it.").arg(tab));
    }
    editorAt(0)->setPlaceholderText(tabs.count() > 1 ? QString() : tr("Write your game here. Try:  print(\"hello\")"));
    showTab(currentTab());
}

void CodePane::followEdit(const std::vector<lang::FileEdit>& edits) {
    const lang::FileEdit& edit = edits.back();
    if (!edit.file.empty())
        return;
    const int tabsBefore = m_cartTabs;
    followDocument(edit.offset);
    if (editor()->errorLine() == editor()->textCursor().blockNumber() + 1)
        clearError();
    if (m_committing && m_cartTabs == tabsBefore)
        return;
    const Tabs tabs(m_document.cart().code);
    const size_t end = edit.offset + edit.inserted.size();
    const int tab = tabs.at(end);
    m_tabs->setCurrentIndex(tab);
    editor()->moveToOffset(end - tabs.start(tab));
}

void CodePane::commit(TabEditor* source, document::CodeEdit edit, const QString& name) {
    const std::string_view code = m_document.cart().code;
    const Tabs tabs(code);
    const int tab = m_editors->indexOf(source);
    edit.offset += tabs.start(tab);
    // A tab with no line at all needs one, or its text would run into a separator.
    if (tabs.text(tab).empty()) {
        if (edit.offset > 0 && code[edit.offset - 1] != '\n')
            edit.inserted.insert(0, "\n");
        else if (code.substr(edit.offset).starts_with(cart::tabSeparator))
            edit.inserted += '\n';
    }
    const QScopedValueRollback committing(m_committing, true);
    m_document.history().push(name.isEmpty() ? new document::EditCode(m_document, std::move(edit))
                                             : new document::EditCode(m_document, std::move(edit), name));
}

void CodePane::addTab() {
    if (m_cartTabs >= cart::maxTabs) {
        QMessageBox::information(this, tr("New Tab"), tr("PICO-8 shows no more than %1 tabs.").arg(cart::maxTabs));
        return;
    }
    const document::CodeEdit edit{m_document.cart().code.size(), 0, '\n' + std::string(cart::tabSeparator) + '\n'};
    m_document.history().push(new document::EditCode(m_document, edit, tr("New Tab")));
    setFocus();
}

void CodePane::closeTab(int index) {
    if (index >= m_cartTabs) {
        removeEditor(index);
        return;
    }
    if (m_cartTabs == 1)
        return;
    if (!editorAt(index)->document()->isEmpty()) {
        QMessageBox box(QMessageBox::Question, tr("Delete Tab"), tr("Delete this tab and the code in it?"),
                        QMessageBox::Cancel, this);
        box.setInformativeText(tr("Undo brings it back."));
        box.addButton(tr("Delete"), QMessageBox::DestructiveRole);
        box.exec();
        if (box.buttonRole(box.clickedButton()) != QMessageBox::DestructiveRole)
            return;
    }
    const Tabs tabs(m_document.cart().code);
    if (index >= tabs.count() || tabs.count() == 1)
        return;
    const bool last = index == tabs.count() - 1;
    const size_t start = last ? tabs.end(index - 1) : tabs.start(index);
    const size_t end = last ? tabs.end(index) : tabs.start(index + 1);
    m_document.history().push(new document::EditCode(m_document, {start, end - start, {}}, tr("Delete Tab")));
}

int CodePane::openInclude(const lang::Position& position) {
    std::string text;
    try {
        text = lang::includesFrom(document::nativePath(m_document.folder()))(position.file);
    } catch (const cart::Error&) {
        return -1;
    }
    QString title = QString::fromStdString(position.file);
    const Tabs tabs(text);
    const bool oneTab = title.endsWith(".p8", Qt::CaseInsensitive) && tabs.count() > 1 && position.tab < tabs.count();
    if (oneTab)
        title += ':' + QString::number(position.tab, 16);

    int index = m_cartTabs;
    while (index < m_tabs->count() && m_tabs->tabData(index) != title)
        ++index;
    if (index == m_tabs->count()) {
        insertEditor(index)->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        m_tabs->setTabData(index, title);
        m_tabs->setTabText(index, tabText(m_tabs, title));
        m_tabs->setTabIcon(index, common::icon("include"));
    }
    editorAt(index)->follow(oneTab ? tabs.text(position.tab) : text);
    return index;
}

bool CodePane::reveal(const lang::Position& position) {
    if (position.line == 0 || (position.file.empty() && position.tab >= m_cartTabs))
        return false;
    const int index = position.file.empty() ? position.tab : openInclude(position);
    if (index < 0)
        return false;
    m_tabs->setCurrentIndex(index);
    editor()->goTo(position.line, position.column);
    return true;
}

void CodePane::markError(const lang::Position& position, const QString& message) {
    clearError();
    if (reveal(position))
        editor()->markError(position.line, message);
}

void CodePane::clearError() {
    for (int index = 0; index < m_editors->count(); ++index)
        editorAt(index)->clearError();
}

lang::Position CodePane::cursorPosition() const {
    const QTextCursor cursor = editor()->textCursor();
    return {{}, currentTab(), cursor.blockNumber() + 1, cursor.positionInBlock() + 1};
}

std::pair<lang::Position, lang::Position> CodePane::selection() const {
    return {cursorPosition(), cursorPosition()};
}

void CodePane::setHeat(const std::vector<LineHeat>&) {}

void CodePane::setBreakpoints(const std::vector<Breakpoint>& breakpoints) {
    m_breakpoints = breakpoints;
}

std::vector<Breakpoint> CodePane::breakpoints() const {
    return m_breakpoints;
}

void CodePane::setExecutionLine(const lang::Position&) {}

void CodePane::addToHover(const QString&, const QString&) {}

void CodePane::openFind() {
    const QString selected = editor()->textCursor().selectedText();
    m_findBar->open(selected.contains(QChar::ParagraphSeparator) ? QString() : selected);
    search(false, false);
}

void CodePane::findNext(bool backward) {
    if (m_findBar->text().isEmpty())
        openFind();
    else
        search(backward, true);
}

void CodePane::search(bool backward, bool skipSelection) {
    QList<TabEditor*> editors;
    for (int index = 0; index < m_editors->count(); ++index)
        editors.append(editorAt(index));
    if (const int found = m_findBar->search(editors, currentTab(), backward, skipSelection); found >= 0)
        m_tabs->setCurrentIndex(found);
    showTab(currentTab());
}

} // namespace code
