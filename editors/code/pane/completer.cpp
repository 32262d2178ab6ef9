#include "code/pane/completer.h"

#include "code/model/code_model.h"
#include "code/model/glyph_names.h"
#include "code/model/named_things.h"
#include "code/pane/code_pane.h"
#include "code/pane/code_tools.h"
#include "code/popups/card.h"
#include "code/popups/quick_pick.h"
#include "code/reference/api_reference.h"
#include "code/view/tab_editor.h"
#include "common/enter_key.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QScrollBar>

namespace code {
namespace {

using common::grid;

constexpr int mostRows = 7, mostOffers = 300, shortestPrefix = 2;
/// In the order of their numbers.
constexpr std::array buttonGlyphs{139, 145, 148, 131, 142, 151};

bool isWordCharacter(QChar character) {
    return character.isLetterOrNumber() || character == '_';
}

Item glyphItem(int code) {
    return {.text = common::glyph(code), .detail = glyphName(code), .badge = "g", .tone = Item::Tone::Warning};
}

Item itemOf(const lang::Completion& completion, const ApiReference& api) {
    if (completion.kind == lang::Completion::Kind::Builtin && !completion.isFunction)
        return glyphItem(static_cast<uint8_t>(completion.name.front()));
    Item item{shownName(completion.name), shownName(completion.detail).replace("...", "…")};
    const std::array notes{
        Completer::tr("local"),           Completer::tr("global"), Completer::tr("field"),   Completer::tr("seen"),
        Completer::tr("of other tables"), Completer::tr("PICO-8"), Completer::tr("keyword"), Completer::tr("label")};
    item.note = notes[static_cast<int>(completion.kind)];
    item.badge = completion.isFunction ? "f" : completion.kind == lang::Completion::Kind::Keyword ? "k" : "v";
    item.tone = completion.isFunction ? Item::Tone::Accent : Item::Tone::Muted;
    item.isDimmed = completion.kind == lang::Completion::Kind::OtherField;
    if (completion.kind == lang::Completion::Kind::SeenField)
        item.tone = Item::Tone::Success;
    if (const ApiEntry* entry =
            completion.kind == lang::Completion::Kind::Builtin ? api.find(completion.name) : nullptr) {
        item.detail = entry->parameters.join(", ");
        item.tone = Item::Tone::Success;
        item.id = 1 + static_cast<int>(entry - api.entries().constData());
    }
    return item;
}

/// Those with a word of their name that starts with `prefix`.
QList<Item> glyphItems(const QList<int>& codes, const QString& prefix) {
    QList<Item> items;
    for (const int code : codes) {
        if ((' ' + glyphName(code)).contains(' ' + prefix))
            items << glyphItem(code);
    }
    return items;
}

/// Of the argument that the cursor is in, if more may follow.
lang::Role roleAt(const std::optional<lang::CallSite>& call) {
    const lang::Builtin* const builtin = call ? call->builtin : nullptr;
    // fset(n,bits) is the rarer form.
    return builtin ? builtin->roleOf(call->argument, call->argument + (builtin->name == "fset" ? 2 : 1))
                   : lang::Role::Other;
}

/// The glyphs that make sense as this argument.
QList<int> glyphsFor(const std::optional<lang::CallSite>& call) {
    const lang::Role role = roleAt(call);
    if (role == lang::Role::Button)
        return {buttonGlyphs.begin(), buttonGlyphs.end()};
    QList<int> patterns = role == lang::Role::FillPattern ? namedGlyphs().first(letteredGlyphs) : QList<int>();
    patterns.removeIf([](int code) { return std::ranges::find(buttonGlyphs, code) != buttonGlyphs.end(); });
    return patterns;
}

/// The addresses, numbers or codes that start with what is typed, or whose help has a word that does.
QList<Item> topicItems(const ApiReference& api, lang::MachineTopic::Kind kind, const QString& typed) {
    using enum lang::MachineTopic::Kind;
    QList<Item> items;
    for (int id = 1; const ApiEntry& entry : api.entries()) {
        const QString summary = QString(entry.summary).remove('`').chopped(1);
        const bool isNamed =
            typed.size() > 2 && typed[0].isLetter() && (' ' + summary).contains(' ' + typed, Qt::CaseInsensitive);
        for (int number = entry.first; entry.topic == kind && number <= (kind == Stat ? entry.last : entry.first);
             ++number) {
            const QString text = kind == Stat      ? QString::number(number)
                                 : kind == Address ? entry.name.section('-', 0, 0)
                                                   : entry.escape();
            if (isNamed || text.startsWith(typed))
                items.append({.text = text, .detail = summary, .badge = "#", .tone = Item::Tone::Success, .id = id});
        }
        ++id;
    }
    return items;
}

} // namespace

Completer::Completer(CodePane& pane)
    : QObject(&pane), m_pane(pane), m_frame(new QFrame(&pane)), m_list(new ItemList(tr("Completions"))),
      m_about(new QLabel), m_signature(new Card(&pane)) {
    m_frame->setObjectName("completions");
    m_signature->setObjectName("signature");
    m_signature->setMargin(grid * 3 / 2);
    common::setLook(m_frame, "surface", "popup");
    m_frame->hide();
    blendIn(m_list);
    // A click on the list must not take the keyboard from the editor.
    m_frame->setFocusProxy(&pane);
    m_about->setTextFormat(Qt::RichText);
    m_about->setWordWrap(true);
    m_about->setContentsMargins(2 * grid, grid, 2 * grid, 0);
    common::setLook(m_about, "tone", "muted");
    auto* layout = new QVBoxLayout(m_frame);
    layout->setContentsMargins(0, grid, 0, grid);
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_about);

    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &Completer::refresh);
    connect(&pane.model(), &CodeModel::shapesFound, this, &Completer::refresh);
    connect(m_list, &ItemList::chosen, this, &Completer::accept);
    connect(m_list, &ItemList::rowChanged, this, &Completer::describe);
}

void Completer::attach(TabEditor* editor) {
    editor->installEventFilter(this);
    connect(editor, &TabEditor::typed, this, &Completer::noteTyping);
    connect(editor->verticalScrollBar(), &QScrollBar::valueChanged, this, &Completer::dismiss);
    // Typing moves the cursor too, but then says so.
    connect(editor, &TabEditor::cursorPositionChanged, this, [this, editor] {
        if (!editor->hasFocus())
            return;
        m_wanted = Want::Nothing;
        if (editor->textCursor().blockNumber() != m_signatureLine || editor->textCursor().hasSelection())
            m_signatureLine = -1;
        m_soon.start();
    });
}

void Completer::noteTyping(const QString& shown) {
    const QChar last = shown.isEmpty() ? QChar() : shown.back();
    const bool goesOn = isWordCharacter(last) || QStringView(u".:(,\\^").contains(last);
    m_wanted = goesOn || (shown.isEmpty() && m_frame->isVisible()) ? Want::IfTyping : Want::Nothing;
    if (last == '(' || last == ',')
        m_signatureLine = m_pane.editor()->textCursor().blockNumber();
    m_soon.start();
}

void Completer::complete() {
    m_wanted = Want::Outright;
    refreshNow();
    if (m_frame->isHidden())
        m_pane.say(tr("Nothing completes this."));
}

void Completer::showParameters() {
    m_signatureLine = m_pane.editor()->textCursor().blockNumber();
    refreshNow();
    if (m_signature->isHidden())
        m_pane.say(tr("Put the cursor between the brackets of a call to see its parameters."));
}

void Completer::dismiss() {
    m_wanted = Want::Nothing;
    m_signatureLine = -1;
    refresh();
}

void Completer::refreshNow() {
    m_pane.model().shapes();
    refresh();
}

void Completer::refresh() {
    m_soon.stop();
    if (m_wanted == Want::Nothing)
        m_frame->hide();
    if (m_signatureLine < 0)
        m_signature->hide();
    CodeModel& model = m_pane.model();
    if ((m_wanted == Want::Nothing && m_signatureLine < 0) || !model.hasShapes())
        return;
    const SharedShapes shapes = model.shapes();
    const auto offset = model.sourceOffset(m_pane.editor()->page().file, m_pane.editor()->cursorOffset());
    const auto call = offset ? lang::callAt(*shapes, *offset) : std::nullopt;
    if (m_signatureLine >= 0)
        showSignature(call);
    if (m_wanted != Want::Nothing)
        showList(offset ? offers(*shapes, *offset, call) : QList<Item>());
}

QList<Item> Completer::offers(const lang::Shapes& shapes, uint32_t offset, const std::optional<lang::CallSite>& call) {
    const auto topic = lang::topicWantedAt(shapes, offset);
    if (!topic) {
        const QList<Item> names = nameOffers(shapes, offset, call);
        const QList<Item> things = thingOffers(call);
        // A variable that is being typed comes before a thing of like name.
        const bool isVariable =
            !m_prefix.isEmpty() && !names.isEmpty() && names.front().id == 0 && names.front().text.startsWith(m_prefix);
        return isVariable ? names + things : things + names;
    }
    const QString typed = shownName(shapes.analysis().tree().text(topic->range));
    const bool isWord = !typed.isEmpty() && (typed[0].isLetter() || typed[0] == '_');
    // An address is often a variable, so the list waits for its first digits.
    const bool isEarly = m_wanted != Want::Outright && topic->kind == lang::MachineTopic::Kind::Address && !isWord &&
                         !typed.startsWith("0x");
    const QList<Item> topics = isEarly ? QList<Item>() : topicItems(m_pane.api(), topic->kind, typed);
    const QList<Item> names = isWord ? nameOffers(shapes, offset, call) : QList<Item>();
    m_prefix = typed;
    return names + topics;
}

QList<Item> Completer::thingOffers(const std::optional<lang::CallSite>& call) {
    const lang::Role role = roleAt(call);
    const QTextCursor cursor = m_pane.editor()->textCursor();
    const QString lead =
        cursor.block().text().left(std::max<qsizetype>(cursor.positionInBlock() - m_prefix.size(), 0)).trimmed();
    const bool isArgument = isAtEmptyArgument(m_pane, m_prefix.size());
    const bool isOutright = m_wanted == Want::Outright && !lead.endsWith('.') && !lead.endsWith(':');
    const CodeModel& model = m_pane.model();
    QList<Item> items;
    // A number that is typed must not turn into another.
    if ((!isOutright && (!isArgument || role == lang::Role::Other)) ||
        (!m_prefix.isEmpty() && m_prefix.front().isDigit()))
        return items;
    for (const NamedThing& thing : namedThings(model.document(), model.screenPalette())) {
        const bool isStatement = lead.isEmpty() && !call && !thing.code.statement.isEmpty();
        if ((role == lang::Role::Other || thing.serves(role)) &&
            (' ' + thing.name).contains(' ' + m_prefix, Qt::CaseInsensitive))
            items.append({.text = thing.name,
                          .note = thing.what(),
                          .badge = "♪",
                          .tone = Item::Tone::Accent,
                          .picture = thing.picture,
                          .inserted = isStatement ? thing.code.statement : codeAs(thing.code, role)});
    }
    return items;
}

QList<Item> Completer::nameOffers(const lang::Shapes& shapes, uint32_t offset,
                                  const std::optional<lang::CallSite>& call) {
    const QTextCursor cursor = m_pane.editor()->textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const auto wordStart = std::ranges::find_if_not(before.rbegin(), before.rend(), isWordCharacter);
    const QString word = before.right(wordStart - before.rbegin());
    const auto [prefix, candidates] = lang::complete(shapes, offset);
    const bool isOutright = m_wanted == Want::Outright;
    m_prefix = word;
    if (candidates.empty() && isOutright)
        return glyphItems(namedGlyphs(), word);

    const bool isFirstWord = wordStart != before.rend() && *wordStart == '(';
    QList<Item> glyphs = isFirstWord ? glyphItems(glyphsFor(call), word) : QList<Item>();
    if (candidates.empty())
        return glyphs;
    m_prefix = shownName(shapes.analysis().tree().text(prefix));
    const lang::Completion& best = candidates.front();
    const bool isComplete = shownName(best.name) == m_prefix;
    const QString lead = before.chopped(std::min(m_prefix.size(), before.size()));
    const bool followsTable =
        (lead.endsWith('.') && !lead.endsWith("..")) || (lead.endsWith(':') && !lead.endsWith("::"));
    const bool isTooShort = m_prefix.size() < shortestPrefix && !followsTable;
    // Such a variable must stay first, or Enter would put a named thing in its place.
    const bool hasRival = isComplete && roleAt(call) != lang::Role::Other && !thingOffers(call).isEmpty();
    if (!isOutright && !hasRival &&
        (isTooShort || (isComplete && (best.kind == lang::Completion::Kind::Keyword || candidates.size() == 1))))
        return isComplete && best.kind != lang::Completion::Kind::Keyword ? QList<Item>() : glyphs;
    QList<Item> names;
    for (const lang::Completion& candidate : candidates | std::views::take(mostOffers))
        names << itemOf(candidate, m_pane.api());
    return isComplete ? names + glyphs : glyphs + names;
}

void Completer::showList(const QList<Item>& items) {
    if (items.isEmpty()) {
        m_wanted = Want::Nothing;
        return m_frame->hide();
    }
    m_frame->ensurePolished();
    m_list->setItems(items);
    m_list->setRow(0);
}

void Completer::describe(int row) {
    if (row < 0)
        return;
    const int id = m_list->items().at(row).id;
    const ApiEntry* entry = id > 0 ? &m_pane.api().entries().at(id - 1) : nullptr;
    m_about->setText(!entry         ? QString()
                     : entry->topic ? entry->signature() + "&nbsp; " + proseHtml(entry->summary + ' ' + entry->details)
                                    : proseHtml(entry->summary));
    m_about->setVisible(id > 0);
    const int width = std::min(96 * grid, m_pane.width());
    const int rows = std::min<int>(m_list->items().size(), mostRows);
    m_frame->resize(width,
                    rows * m_list->rowHeight() + (id > 0 ? m_about->heightForWidth(width - 2) : 0) + 2 * grid + 2);
    const TabEditor& editor = *m_pane.editor();
    const QRect word =
        cursorAnchor(editor, &m_pane).translated(-editor.fontMetrics().horizontalAdvance(m_prefix) - 8 * grid, 0);
    // It gives up rows rather than change sides, as the description makes its height vary from row to row.
    if (const int below = m_pane.height() - word.bottom() - 3; below >= 32 * grid)
        m_frame->resize(width, std::min(m_frame->height(), below));
    floatAt(m_frame, word, Card::Side::Below);
    m_list->scrollTo(m_list->currentIndex());
    if (m_frame->geometry().intersects(m_signature->geometry()))
        m_signature->hide();
}

void Completer::showSignature(const std::optional<lang::CallSite>& call) {
    QString html;
    if (call && call->parameters) {
        QStringList parameters;
        for (const std::string& parameter : *call->parameters)
            parameters << shownName(parameter);
        html = signatureHtml(shownName(call->name), parameters, call->argument);
    } else if (const ApiEntry* entry = call && call->builtin ? m_pane.api().find(call->builtin->name) : nullptr) {
        const QString note = entry->noteOn(call->argument);
        html = paragraphs(
            {entry->signature(call->argument), mutedHtml(note.isEmpty() ? proseHtml(entry->summary) : note)});
    }
    if (!call)
        m_signatureLine = -1;
    // It starts where the call does, so that it stands still while the arguments are typed.
    const TabEditor& editor = *m_pane.editor();
    QRect anchor = cursorAnchor(editor, &m_pane);
    if (call) {
        QTextCursor name(editor.document());
        name.setPosition(editor.positionOf(spanOf(m_pane.model().analysis()->source(), call->nameRange).begin));
        anchor.translate(editor.cursorRect(name).left() - editor.cursorRect().left() - m_signature->margin(), 0);
    }
    m_signature->showAt(html, anchor, Card::Side::Above);
}

void Completer::accept(int row) {
    m_pane.setFocus();
    const Item& item = m_list->items().at(row);
    m_pane.editor()->replaceBeforeCursors(static_cast<int>(m_prefix.size()),
                                          common::fromShown(item.inserted.isEmpty() ? item.text : item.inserted),
                                          tr("Complete"));
    m_wanted = Want::Nothing;
    refresh();
}

bool Completer::filterKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        const bool wasShowing = m_frame->isVisible() || m_signature->isVisible();
        dismiss();
        return wasShowing;
    }
    if (m_frame->isHidden())
        return false;
    const bool isEnter = common::isEnter(event);
    if ((!isEnter && event.key() != Qt::Key_Tab) || event.modifiers() & ~Qt::KeypadModifier)
        return m_list->moveFor(event);
    // The list may be a keystroke behind.
    if (m_soon.isActive() || !m_pane.model().hasShapes())
        refreshNow();
    if (m_frame->isHidden())
        return false;
    if (const Item& item = m_list->items().at(m_list->row());
        isEnter && item.text == m_prefix && item.inserted.isEmpty())
        return false;
    accept(m_list->row());
    return true;
}

bool Completer::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Hide || (event->type() == QEvent::FocusOut && !m_frame->underMouse()))
        dismiss();
    return event->type() == QEvent::KeyPress && filterKey(*static_cast<QKeyEvent*>(event));
}

} // namespace code
