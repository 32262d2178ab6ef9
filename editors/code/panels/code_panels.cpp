#include "code/panels/code_panels.h"

#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "code/pane/code_tools.h"
#include "code/pane/describe.h"
#include "common/glyph_text.h"

namespace code {
namespace {

using Severity = lang::Finding::Severity;

constexpr int mostRows = 2000;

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
    connect(this, &ItemList::linkChosen, this, [this](int row, int link) {
        const Item item = items().at(row);
        emit chosen(row);
        if (item.links[link] == tr("Ignore"))
            ignoreProblem(this->pane(), item.text);
        else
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
                     .links = (finding.fixes.empty() ? QStringList() : QStringList(tr("Fix…"))) +
                              (finding.severity == Severity::Error ? QStringList() : QStringList(tr("Ignore"))),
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

void ResultsPanel::list(const Results& results) {
    setPlaces(results.rows, results.places);
    scrollToTop();
}

} // namespace code
