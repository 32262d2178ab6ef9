#include "code/pane/code_pane.h"

#include "cart/model/tabs.h"
#include "code/model/code_model.h"
#include "code/model/jump_history.h"
#include "code/pane/completer.h"
#include "code/pane/editor_group.h"
#include "code/pane/find_bar.h"
#include "code/pane/pointer.h"
#include "code/popups/card.h"
#include "code/reference/api_reference.h"
#include "code/view/syntax.h"
#include "code/view/tab_editor.h"
#include "common/glyph_font.h"

#include <QMenu>
#include <QScrollBar>
#include <QSplitter>

namespace code {

CodePane::CodePane(document::Document& document)
    : m_model(std::make_unique<CodeModel>(document)), m_syntax(std::make_unique<Syntax>()),
      m_api(std::make_unique<ApiReference>()), m_jumps(std::make_unique<JumpHistory>()), m_splitter(new QSplitter),
      m_findBar(new FindBar(*this)), m_completer(new Completer(*this)), m_pointer(new Pointer(*this)),
      m_notice(new Card(this)) {
    setAccessibleName(tr("Code"));
    m_notice->setObjectName("notice");
    m_splitter->setChildrenCollapsible(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_splitter, 1);
    layout->addWidget(m_findBar);
    m_findBar->hide();

    connect(m_findBar, &FindBar::patternChanged, this, &CodePane::configureAll);
    connect(m_model.get(), &CodeModel::opened, this, &CodePane::start);
    connect(m_model.get(), &CodeModel::cartShown, this, [this] {
        document::Document& shown = m_model->document();
        m_cartTabs = Tabs(shown).count();
        if (&m_active->cart() != &shown.openCart())
            m_active->showCart(shown.openCart());
    });
    connect(m_model.get(), &CodeModel::edited, this, &CodePane::follow);
    connect(m_model.get(), &CodeModel::renamed, this, [this](const document::Renames& renames) {
        m_jumps->follow(renames);
        for (EditorGroup* group : groups())
            group->follow(renames);
    });
    m_cartTabs = Tabs(document).count();
    activate(addGroup());
}

CodePane::~CodePane() {
    // These use our members, and an editor that loses the keyboard would still tell us.
    for (TabEditor* each : editors()) {
        each->removeEventFilter(this);
        each->disconnect(this);
    }
    delete m_completer;
    delete m_pointer;
    delete m_findBar;
    delete m_splitter;
}

TabEditor* CodePane::editor() const {
    return m_active->editor();
}

int CodePane::currentTab() const {
    return m_active->currentIndex();
}

void CodePane::stepTab(int steps) {
    m_active->step(steps);
}

QList<EditorGroup*> CodePane::groups() const {
    QList<EditorGroup*> all;
    for (int index = 0; index < m_splitter->count(); ++index)
        all << static_cast<EditorGroup*>(m_splitter->widget(index));
    return all;
}

QList<TabEditor*> CodePane::editors() const {
    QList<TabEditor*> all;
    for (const EditorGroup* group : groups())
        all << group->editors();
    return all;
}

EditorGroup* CodePane::addGroup() {
    auto* group = new EditorGroup(*m_model, *m_syntax, [this](TabEditor* added) { prepare(added); });
    m_splitter->addWidget(group);
    connect(group, &EditorGroup::editorShown, this, [this, group] {
        if (group == m_active)
            activate(group);
    });
    connect(group, &EditorGroup::touched, this, [this, group] {
        activate(group);
        setFocus();
    });
    return group;
}

void CodePane::activate(EditorGroup* group) {
    m_active = group;
    const bool hadKeyboard = hasFocus();
    setFocusProxy(group->editor());
    if (hadKeyboard)
        setFocus();
    m_model->document().show(group->cart());
    reportCursor();
    emit selectionChanged();
}

void CodePane::setSplit(bool isSplit) {
    const QList<EditorGroup*> all = groups();
    if (isSplit == (all.size() > 1))
        return;
    if (isSplit) {
        const TextSpan place = selectedSpan();
        EditorGroup* const added = addGroup();
        added->setPlaces(m_active->places(), false);
        activate(added);
        m_splitter->setSizes({width(), width()});
        select(place);
    } else {
        delete (all.front() == m_active ? all.back() : all.front());
    }
    setShownActions(m_actions);
    setFocus();
}

void CodePane::openFile(const std::string& file) {
    emit attentionRequested();
    const TextSpan from = selectedSpan();
    if (m_active->showFile(file) && from.file != file)
        m_jumps->leave(from);
    m_active->keepOpen(file);
}

void CodePane::openPage(const EditorPage& page) {
    emit attentionRequested();
    m_active->showPage(page);
}

bool CodePane::isOpen(const std::string& file) const {
    return std::ranges::any_of(groups(), [&](const EditorGroup* group) { return group->isOpen(file); });
}

void CodePane::closeFile() {
    m_active->closeFile(editor()->page().file);
}

QJsonObject CodePane::places() const {
    QJsonObject places{{"active", m_active->places()}};
    for (const EditorGroup* group : groups()) {
        if (group != m_active)
            places[group == groups().front() ? "left" : "right"] = group->places();
    }
    return places;
}

void CodePane::setPlaces(const QJsonObject& places, bool keepsCart) {
    m_active = places.contains("left") ? groups().back() : groups().front();
    m_active->setPlaces(places["active"].toObject(), keepsCart);
    for (EditorGroup* group : groups()) {
        if (group != m_active)
            group->setPlaces(places[group == groups().front() ? "left" : "right"].toObject(), false);
    }
}

void CodePane::switchSide() {
    activate(m_active == groups().front() ? groups().back() : groups().front());
    setFocus();
}

void CodePane::setShownActions(const Actions& actions) {
    m_actions = actions;
    for (EditorGroup* group : groups())
        group->setActions(m_actions, group == groups().back());
}

void CodePane::prepare(TabEditor* added) {
    configure(added);
    added->setContextMenuPolicy(Qt::CustomContextMenu);
    added->installEventFilter(this);
    m_completer->attach(added);
    m_pointer->attach(added);
    const auto report = [this, added] {
        if (!m_active || added != editor())
            return;
        reportCursor();
        emit selectionChanged();
    };
    connect(added, &TabEditor::cursorPositionChanged, this, report);
    connect(added, &TabEditor::selectionChanged, this, report);
    connect(added->verticalScrollBar(), &QScrollBar::valueChanged, m_notice, &QWidget::hide);
    connect(added, &TabEditor::gutterClicked, this, &CodePane::gutterClicked);
    connect(added, &TabEditor::zoomRequested, this, [this](int steps) { setPixelSize(m_pixelSize + steps); });
    connect(added, &TabEditor::customContextMenuRequested, this, [this, added](QPoint at) {
        QMenu menu(this);
        for (QAction* action : std::as_const(m_leadingActions)) {
            if (action->isEnabled() && !expressionAtCursor().isEmpty())
                menu.addAction(action);
        }
        menu.addSeparator();
        menu.addActions(m_actions.contextMenu);
        menu.exec(added->viewport()->mapToGlobal(at));
    });
}

void CodePane::configure(TabEditor* editor) const {
    editor->setPixelSize(m_pixelSize);
    editor->setShiftTypesGlyphs(m_shiftTypesGlyphs);
    editor->setTypesPuny(m_typesPuny);
    editor->setLineWrapMode(m_wrapsLines ? TabEditor::WidgetWidth : TabEditor::NoWrap);
    editor->markMatches(m_findBar->pattern());
}

void CodePane::configureAll() {
    for (TabEditor* each : editors())
        configure(each);
}

void CodePane::setPixelSize(int size) {
    m_pixelSize = std::clamp(size, 8, 42);
    configureAll();
}

void CodePane::setWrapsLines(bool wraps) {
    m_wrapsLines = wraps;
    configureAll();
}

void CodePane::setShiftTypesGlyphs(bool typesGlyphs) {
    m_shiftTypesGlyphs = typesGlyphs;
    configureAll();
}

void CodePane::setTypesPuny(bool typesPuny) {
    m_typesPuny = typesPuny;
    configureAll();
}

bool CodePane::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::FocusOut)
        m_notice->hide();
    if (event->type() == QEvent::FocusIn) {
        for (EditorGroup* group : groups()) {
            if (group != m_active && group->editor() == watched)
                activate(group);
        }
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        m_findBar->dismiss();
    return false;
}

void CodePane::reportCursor() {
    m_notice->hide();
    const QTextCursor cursor = editor()->textCursor();
    emit cursorMoved(cursor.blockNumber() + 1, cursor.positionInBlock() + 1);
}

void CodePane::say(const QString& text) {
    emit attentionRequested();
    m_notice->showAt(plainHtml(text), cursorAnchor(*editor(), this), Card::Side::Below);
}

void CodePane::start() {
    *m_jumps = {};
    m_breakpointLines.clear();
    m_cartTabs = Tabs(m_model->document()).count();
    for (EditorGroup* group : groups())
        group->restart();
}

void CodePane::follow(const std::vector<lang::FileEdit>& edits, bool isReplayed) {
    for (const OffsetMap& map : offsetMaps(edits))
        m_jumps->follow(map);
    const int tabs = Tabs(m_model->document()).count();
    const bool tabsCameOrWent = std::exchange(m_cartTabs, tabs) != tabs;
    for (EditorGroup* group : groups())
        group->follow(edits);
    if (!edits.empty() && (tabsCameOrWent || (isReplayed && !insertsTabs(edits))))
        showEdit(edits);
    if (isReplayed)
        emit attentionRequested();
    if (std::vector<lang::Position> lines = breakpointLines(); lines != m_breakpointLines) {
        m_breakpointLines = std::move(lines);
        emit breakpointsMoved();
    }
}

/// Goes to the end of the change that is nearest to the cursor.
void CodePane::showEdit(const std::vector<lang::FileEdit>& edits) {
    const TextSpan here = selectedSpan();
    const document::Document& document = m_model->document();
    const auto nearness = [&](const lang::FileEdit& edit) {
        return std::pair(edit.file == here.file, document.openCart().uses(*document.project().bufferNamed(edit.file)));
    };
    const OffsetMap map(edits, std::ranges::max_element(edits, {}, nearness)->file);
    const OffsetMap::Change nearest = std::ranges::min(map.changes(), {}, [&](const OffsetMap::Change& change) {
        return std::max(change.newOffset, here.begin) - std::min(change.newOffset, here.begin);
    });
    const size_t end = nearest.newOffset + nearest.inserted;
    select({map.file(), end, end});
}

bool CodePane::select(const TextSpan& span) {
    const std::string file = m_model->document().currentName(span.file);
    const std::string* code = m_model->document().code(file);
    if (!code || !m_active->showPage({file, Tabs(*code, file).at(span.begin)}))
        return false;
    editor()->select(span.begin, span.end);
    return true;
}

bool CodePane::reveal(const lang::Position& position) {
    const std::string* code = position.line > 0 ? m_model->document().code(position.file) : nullptr;
    if (!code)
        return false;
    const LineIndex index(*code, position.file);
    const TextSpan from = selectedSpan();
    const size_t offset = index.offset(position);
    if (position.tab >= index.tabs().count() || !select({position.file, offset, offset}))
        return false;
    if (from != selectedSpan())
        m_jumps->leave(from);
    return true;
}

void CodePane::jumpTo(const TextSpan& span) {
    const TextSpan from = selectedSpan();
    emit attentionRequested();
    if (select(span) && from != span)
        m_jumps->leave(from);
    m_active->keepOpen(editor()->page().file);
    activateWindow();
    setFocus();
}

void CodePane::retrace(bool forward) {
    if (const auto place = m_jumps->retrace(forward, selectedSpan()))
        select(*place);
}

lang::Position CodePane::cursorPosition() const {
    return editor()->placeOf(editor()->textCursor().position());
}

std::pair<lang::Position, lang::Position> CodePane::selection() const {
    const QTextCursor cursor = editor()->textCursor();
    return {editor()->placeOf(cursor.selectionStart()), editor()->placeOf(cursor.selectionEnd())};
}

TextSpan CodePane::selectedSpan() const {
    const QTextCursor cursor = editor()->textCursor();
    return {editor()->page().file, editor()->offsetOf(cursor.selectionStart()),
            editor()->offsetOf(cursor.selectionEnd())};
}

void CodePane::markError(const lang::Position& position, const QString& message) {
    m_model->setMarks(LineMark::Kind::Error, {{position, {.note = message}}});
}

void CodePane::clearError() {
    m_model->setMarks(LineMark::Kind::Error, {});
}

} // namespace code
