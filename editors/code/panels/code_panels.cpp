#include "code/panels/code_panels.h"

#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "code/pane/code_tools.h"
#include "code/pane/describe.h"
#include "code/popups/card.h"
#include "code/reference/api_reference.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QLineEdit>
#include <QTextBrowser>

namespace code {
namespace {

using common::grid;
using Severity = lang::Finding::Severity;

constexpr int mostRows = 2000, contextBytes = 80;

/// The line around a place, cut short at whole characters.
QString excerpt(std::string_view code, const TextSpan& place) {
    size_t begin = std::max(lineStart(code, place.begin), place.begin - std::min<size_t>(place.begin, contextBytes));
    size_t end = std::min(lineEnd(code, place.begin), place.begin + 2 * contextBytes);
    const auto isWithinCharacter = [&](size_t at) { return at < code.size() && (code[at] & 0xc0) == 0x80; };
    while (isWithinCharacter(begin))
        ++begin;
    while (isWithinCharacter(end) || end < begin)
        ++end;
    return common::toShown(code.substr(begin, end - begin)).simplified();
}

} // namespace

PlaceList::PlaceList(CodePane& pane, const QString& accessibleName, const QString& emptyText)
    : ItemList(accessibleName, emptyText), m_pane(pane) {
    connect(this, &ItemList::chosen, this, [this](int row) {
        const int id = items().at(row).id;
        if (id < 0)
            return;
        const TextSpan place = m_places[id];
        prepareJump(id);
        m_pane.jumpTo(place);
    });
    connect(&pane.model(), &CodeModel::edited, this, [this](const std::vector<lang::FileEdit>& edits) {
        for (const OffsetMap& map : offsetMaps(edits)) {
            for (TextSpan& place : m_places)
                map.move(place);
        }
    });
    connect(&pane.model(), &CodeModel::renamed, this, [this](const document::Renames& renames) {
        for (TextSpan& place : m_places)
            followRenames(place, renames);
    });
    connect(&pane.model(), &CodeModel::opened, this, [this] { setPlaces({}, {}); });
}

void PlaceList::setPlaces(QList<Item> items, std::vector<TextSpan> places) {
    m_places = std::move(places);
    if (items != this->items())
        setItems(std::move(items));
}

OutlinePanel::OutlinePanel(CodePane& pane)
    : PlaceList(pane, tr("Outline"), tr("The cart's functions and variables will be listed here, with their tokens.")) {
    // While a block is being typed it holds all that follows, and the list would jump about.
    m_patience.setSingleShot(true);
    m_patience.setInterval(1500);
    connect(&m_patience, &QTimer::timeout, this, &OutlinePanel::refresh);
    connect(&pane.model(), &CodeModel::checked, this, [this] {
        if (items().isEmpty() || this->pane().model().analysis()->isWhole())
            refresh();
        else
            m_patience.start();
    });
    connect(&pane, &CodePane::cursorMoved, this, &OutlinePanel::followCursor);
}

void OutlinePanel::showEvent(QShowEvent* event) {
    refresh();
    PlaceList::showEvent(event);
}

void OutlinePanel::refresh() {
    m_patience.stop();
    if (!isVisible())
        return;
    const CodeModel& model = pane().model();
    const std::vector<Definition>& definitions = model.annotations().definitions;
    const std::vector<EditorPage> pages = model.pages();
    Places index(model);
    QList<Item> rows;
    std::vector<TextSpan> starts;
    for (const EditorPage& page : pages) {
        if (pages.size() > 1) {
            rows.append({.text = index.title(page), .isHeading = true, .id = static_cast<int>(starts.size())});
            starts.push_back(index.start(page));
        }
        for (const Definition& definition : definitions) {
            if (definition.page != page)
                continue;
            Item item = itemOf(definition);
            item.detail.clear();
            item.note = QString::number(definition.item.tokens);
            item.id = static_cast<int>(starts.size());
            for (int outer = definition.item.parent; outer >= 0 && item.depth < 3;
                 outer = definitions[outer].item.parent)
                ++item.depth;
            rows << item;
            starts.push_back({definition.name.file, definition.name.begin, definition.name.begin});
        }
    }
    setPlaces(std::move(rows), std::move(starts));
    followCursor();
}

/// Marks the last row that starts on or before the cursor's line.
void OutlinePanel::followCursor() {
    const TextSpan here = pane().selectedSpan();
    const std::string* code = pane().model().document().code(here.file);
    if (!isVisible() || !code)
        return;
    const size_t end = lineEnd(*code, here.begin);
    int last = -1;
    for (int row = 0; const TextSpan& place : places()) {
        if (place.begin <= end && place.file == here.file)
            last = row;
        ++row;
    }
    if (last != row())
        setRow(last);
}

ProblemsPanel::ProblemsPanel(CodePane& pane)
    : PlaceList(pane, tr("Problems"), tr("No problems. Mistakes in the code are listed here as you type.")) {
    connect(&pane.model(), &CodeModel::checked, this, &ProblemsPanel::refresh);
    connect(this, &ItemList::linkChosen, this, [this](int row) {
        emit chosen(row);
        offerFixes(this->pane());
    });
}

void ProblemsPanel::prepareJump(int id) {
    pane().model().document().showUserOf(std::string(m_carts.at(id)));
}

void ProblemsPanel::refresh() {
    const CodeModel& model = pane().model();
    const std::string& front = model.document().file();
    std::vector<std::pair<const ProblemMark*, std::string>> problems;
    for (const ProblemMark& problem : model.annotations().problems)
        problems.emplace_back(&problem, front);
    for (const auto& [problem, carts] : model.projectProblems().all()) {
        if (std::ranges::count(carts, front) == 0 && model.document().code(problem.span.file))
            problems.emplace_back(&problem, carts.front());
    }
    std::ranges::stable_partition(problems,
                                  [](const auto& one) { return one.first->finding.severity == Severity::Error; });
    m_carts.clear();
    Places index(pane().model());
    QList<Item> rows;
    std::vector<TextSpan> starts;
    for (const auto& [problem, cart] : problems | std::views::take(mostRows)) {
        const auto& [span, finding] = *problem;
        m_carts.push_back(cart);
        const auto severity = static_cast<int>(finding.severity);
        rows.append({.text = common::shownMessage(finding.message),
                     .detail = cart == front || cart == span.file ? QString() : tr("in %1").arg(common::toShown(cart)),
                     .note = index.label(span),
                     .badge = std::array{"×", "!", "i"}[severity],
                     .tone = std::array{Item::Tone::Error, Item::Tone::Warning, Item::Tone::Muted}[severity],
                     .link = finding.fixes.empty() ? QString() : tr("Fix…"),
                     .id = static_cast<int>(starts.size())});
        starts.push_back({span.file, span.begin, span.begin});
    }
    setPlaces(std::move(rows), std::move(starts));
    const auto count = [&](Severity severity) {
        return static_cast<int>(std::ranges::count(
            problems, severity, [](const auto& problem) { return problem.first->finding.severity; }));
    };
    emit titleChanged(problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(problems.size()));
    emit counted(count(Severity::Error), count(Severity::Warning));
}

ResultsPanel::ResultsPanel(CodePane& pane)
    : PlaceList(pane, tr("Results"), tr("Find References, and List All Matches in the find bar, fill this list.")) {}

void ResultsPanel::list(const QString& title, const std::vector<TextSpan>& found) {
    const QString count = found.size() > mostRows ? tr("the first %1 of %2").arg(mostRows).arg(found.size())
                                                  : QString::number(found.size());
    QList<Item> rows{{.text = title, .detail = count, .isHeading = true, .id = -1}};
    Places index(pane().model());
    std::vector<TextSpan> listed;
    for (const TextSpan& place : found | std::views::take(mostRows)) {
        rows.append({.text = excerpt(*pane().model().document().code(place.file), place),
                     .note = index.label(place),
                     .depth = 1,
                     .id = static_cast<int>(listed.size())});
        listed.push_back(place);
    }
    setPlaces(std::move(rows), std::move(listed));
    scrollToTop();
}

HelpPanel::HelpPanel(CodePane& pane)
    : m_pane(pane), m_field(new QLineEdit), m_list(new ItemList(tr("Calls"), tr("No call matches."))),
      m_page(new QTextBrowser) {
    m_field->setPlaceholderText(tr("Search the API"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->setClearButtonEnabled(true);
    m_field->installEventFilter(this);
    m_page->setAccessibleName(tr("Help"));
    m_page->setFrameShape(QFrame::NoFrame);
    m_page->document()->setDocumentMargin(2 * grid);

    auto* index = new QWidget;
    index->setFixedWidth(48 * grid);
    auto* column = new QVBoxLayout(index);
    column->setContentsMargins(grid, 0, grid, 0);
    column->setSpacing(grid);
    column->addWidget(m_field);
    column->addWidget(m_list);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(index);
    layout->addWidget(m_page, 1);
    connect(m_field, &QLineEdit::textChanged, this, &HelpPanel::search);
    connect(m_list, &ItemList::rowChanged, this, &HelpPanel::showPage);
    search();
}

void HelpPanel::search() {
    QList<Item> all;
    for (const ApiEntry& entry : m_pane.api().entries())
        all.append({.text = entry.name,
                    .detail = entry.group + ' ' + entry.summary,
                    .note = entry.group,
                    .id = static_cast<int>(all.size())});
    QList<Item> found = matching(all, m_field->text());
    for (Item& item : found)
        item.detail.clear();
    m_list->setItems(found);
    m_list->setRow(0);
    showPage();
}

void HelpPanel::showEntry(const QString& name) {
    if (name.isEmpty()) {
        activateWindow();
        m_field->selectAll();
        return m_field->setFocus();
    }
    m_field->clear();
    m_list->setRow(static_cast<int>(std::ranges::find(m_list->items(), name, &Item::text) - m_list->items().begin()));
}

void HelpPanel::showPage() {
    if (m_list->row() < 0)
        return m_page->clear();
    const ApiEntry& entry = m_pane.api().entries().at(m_list->items().at(m_list->row()).id);
    const QString example = codeHtml(plainHtml(common::toShown(entry.example.toStdString())));
    m_page->setHtml(
        paragraphs({entry.signature(), proseHtml(entry.summary + ' ' + entry.details), entry.costLine()}) +
        entry.parameterTable() +
        (entry.example.isEmpty() ? QString() : paragraphs({" ", mutedHtml(tr("Example")) + "<br>" + example})));
}

bool HelpPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() == Qt::Key_Escape)
        m_pane.setFocus();
    return m_list->moveFor(key);
}

void HelpPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        showPage();
    QWidget::changeEvent(event);
}

} // namespace code
