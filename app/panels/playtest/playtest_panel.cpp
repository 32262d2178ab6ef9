#include "panels/playtest/playtest_panel.h"

#include "common/eliding_label.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/plain_tip.h"
#include "common/theme.h"
#include "panels/debugger/item_view.h"
#include "panels/gauges/timeline_slider.h"
#include "panels/playtest/visited_map.h"
#include "panels/profiler/profiler_texts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QProgressBar>
#include <QTabWidget>
#include <QToolButton>

namespace panels {
namespace {

using common::grid;
using debugger::ItemView;

constexpr size_t mostGapsListed = 1000;

/// Keeps the rows that there are, so that selection and scroll position stay.
void resizeRows(QTreeWidget& view, size_t rows) {
    while (view.topLevelItemCount() > static_cast<int>(rows))
        delete view.topLevelItem(view.topLevelItemCount() - 1);
    while (view.topLevelItemCount() < static_cast<int>(rows))
        new QTreeWidgetItem(&view);
}

void stretchFirstColumn(QTreeWidget& view) {
    view.header()->setStretchLastSection(false);
    view.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view.header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

QString playedText(int64_t ticks) {
    const int64_t minutes = ticks / vm::ticksPerSecond / 60;
    return minutes < 120 ? PlaytestPanel::tr("%1 min").arg(minutes) : PlaytestPanel::tr("%1 h").arg(minutes / 60);
}

} // namespace

PlaytestPanel::PlaytestPanel()
    : m_bar(new QHBoxLayout), m_duration(new QComboBox), m_status(new common::ElidingLabel),
      m_progress(new QProgressBar), m_findings(new ItemView({tr("Finding"), tr("Place"), tr("When")}, {}, 3)),
      m_gaps(new ItemView({tr("Code"), tr("Place"), tr("Lines")}, {}, 3)), m_map(new VisitedMap),
      m_tabs(new QTabWidget) {
    m_duration->addItem(tr("for 20 seconds"), 20);
    m_duration->addItem(tr("for 2 minutes"), 120);
    m_duration->addItem(tr("for 10 minutes"), 600);
    m_duration->addItem(tr("for an hour"), 3600);
    m_duration->setAccessibleName(tr("How long a playtest searches"));
    m_duration->setToolTip(m_duration->accessibleName());
    m_status->setObjectName("playtestStatus");
    m_status->setIndent(2 * grid);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(24 * grid);
    m_progress->setAccessibleName(tr("Progress of the playtest"));
    m_bar->setContentsMargins(2 * grid, grid, 3 * grid, grid);
    m_bar->setSpacing(grid);
    m_bar->addWidget(m_duration);
    m_bar->addWidget(m_status, 1);
    m_bar->addWidget(m_progress);

    m_findings->setObjectName("findings");
    m_findings->setContextMenuPolicy(Qt::CustomContextMenu);
    m_findings->headerItem()->setToolTip(2, tr("How long the recording is that shows it"));
    m_gaps->setObjectName("gaps");
    stretchFirstColumn(*m_findings);
    stretchFirstColumn(*m_gaps);
    m_map->setAccessibleName(tr("Where it has been"));
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("What the playtest has found and reached"));
    addTab(m_findings, tr("Findings"));
    addTab(m_gaps, tr("Never Reached"));
    addTab(m_map, tr("Map"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_bar);
    layout->addWidget(m_tabs, 1);

    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_findings, signal, this, [this](QTreeWidgetItem* item) {
            emit findingChosen(playtest::PlaytestFinding(m_report.findings[m_findings->indexOfTopLevelItem(item)]));
        });
        connect(m_gaps, signal, this, [this](QTreeWidgetItem* item) {
            const debug::Place& place = m_report.lines.gaps[m_gaps->indexOfTopLevelItem(item)].place;
            emit gapChosen(place, *debug::sourceOf(m_report.lines.sources, place.cart));
        });
    }
    connect(m_findings, &QWidget::customContextMenuRequested, this, &PlaytestPanel::showFindingMenu);
    clear();
}

void PlaytestPanel::addButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    common::setLook(button, "framed", "true");
    m_bar->insertWidget(m_bar->indexOf(m_duration), button);
}

void PlaytestPanel::addTab(QWidget* page, const QString& title) {
    m_tabs->addTab(page, title);
}

void PlaytestPanel::showTab(QWidget* page) {
    m_tabs->setCurrentWidget(page);
}

std::chrono::seconds PlaytestPanel::duration() const {
    return std::chrono::seconds(m_duration->currentData().toInt());
}

void PlaytestPanel::clear() {
    m_report = {};
    m_status->clear();
    m_progress->hide();
    m_findings->clear();
    m_findings->setPlaceholder(
        tr("A playtest plays your game on all cores, far faster than anyone could. The errors, hangs and "
           "slow frames that it finds appear here, and a click opens one in the debugger."));
    m_gaps->clear();
    m_gaps->setPlaceholder(tr("The code that a playtest has not reached is listed here."));
    m_map->setViews({}, {});
}

void PlaytestPanel::setReport(playtest::PlaytestReport report, const std::string& firstCart,
                              std::optional<double> progress) {
    // The first finding is worth an interruption.
    if (m_report.findings.empty() && !report.findings.empty())
        showTab(m_findings);
    m_report = std::move(report);
    const playtest::LineCoverage& lines = m_report.lines;
    m_progress->setVisible(progress.has_value());
    m_progress->setValue(static_cast<int>(100 * progress.value_or(0)));
    m_status->setText(
        m_report.breakdown
            ? tr("A fault in Cartwright has ended the playtest: %1").arg(QString::fromStdString(*m_report.breakdown))
            : tr("Reached %1 of %2 lines in %3 of play")
                  .arg(lines.reached)
                  .arg(lines.all)
                  .arg(playedText(m_report.ticks)));
    m_status->setToolTip(tr("Other seeds and orders of pairs() tried: %1").arg(m_report.variants));
    common::setLook(m_status, "tone", m_report.breakdown ? "error" : "muted");
    showFindings(firstCart, progress.has_value());
    showGaps(firstCart);
}

void PlaytestPanel::showFindings(const std::string& firstCart, bool isRunning) {
    const auto theme = common::Theme::current();
    m_findings->setPlaceholder(isRunning ? tr("Nothing found so far.")
                                         : tr("Nothing was found in the lines that it reached."));
    resizeRows(*m_findings, m_report.findings.size());
    for (int row = 0; row < m_findings->topLevelItemCount(); ++row) {
        const playtest::PlaytestFinding& finding = m_report.findings[row];
        QString text = common::shownMessage(finding.cause.message).simplified();
        if (finding.needsOrder)
            text = tr("With another order of pairs(): %1").arg(text);
        else if (finding.needsSeed)
            text = tr("With seed %1: %2").arg(*finding.recording.seed).arg(text);
        QTreeWidgetItem& item = *m_findings->topLevelItem(row);
        item.setText(0, text.left(300));
        item.setToolTip(0, common::plainTip(item.text(0)));
        item.setForeground(0, finding.cause.kind == playtest::Cause::Kind::Slow ? theme.warning : theme.error);
        item.setText(1, profiler::placeText(finding.cause.place, finding.source.get(), firstCart));
        item.setText(2, clockText(*finding.recording.length, true));
    }
}

void PlaytestPanel::showGaps(const std::string& firstCart) {
    // The longest tell most.
    std::ranges::stable_sort(m_report.lines.gaps, std::greater(), &playtest::CoverageGap::lines);
    m_gaps->setPlaceholder(m_report.lines.all > 0 ? tr("It has reached every line.") : QString());
    resizeRows(*m_gaps, std::min(m_report.lines.gaps.size(), mostGapsListed));
    for (int row = 0; row < m_gaps->topLevelItemCount(); ++row) {
        const playtest::CoverageGap& gap = m_report.lines.gaps[row];
        QTreeWidgetItem& item = *m_gaps->topLevelItem(row);
        item.setText(0, common::toShown(gap.function + ": " + gap.text));
        item.setFont(0, common::codeFont(common::codePixelSize - 1));
        item.setText(
            1, profiler::placeText(gap.place, debug::sourceOf(m_report.lines.sources, gap.place.cart), firstCart));
        item.setToolTip(0, common::plainTip(item.text(1) + '\n' + item.text(0)));
        item.setText(2, QString::number(gap.lines));
        item.setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void PlaytestPanel::showFindingMenu(QPoint at) {
    const int row = m_findings->indexAt(at).row();
    if (row < 0)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const playtest::PlaytestFinding finding = m_report.findings[row];
    menu->addAction(tr("&Open in the Debugger"), this, [this, finding] { emit findingChosen(finding); });
    menu->addAction(tr("&Keep as a Check…"), this, [this, finding] { emit keepRequested(finding); });
    menu->popup(m_findings->viewport()->mapToGlobal(at));
}

} // namespace panels
