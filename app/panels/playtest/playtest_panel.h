#pragma once

#include "playtest/playtest.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QProgressBar;
class QTabWidget;

namespace debugger {
class ItemView;
}

namespace panels {

class VisitedMap;

/// How a playtest is getting on: its findings, the lines that it has not reached, and where it has been.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    PlaytestPanel();

    void addButton(QAction* action);
    /// Beside the lines and the map.
    void addTab(QWidget* page, const QString& title);
    void showTab(QWidget* page);
    /// How long the user wants it to search.
    std::chrono::seconds duration() const;

    /// `progress` is from 0 to 1 while it runs. Places are named as seen from `firstCart`.
    void setReport(playtest::PlaytestReport report, const std::string& firstCart, std::optional<double> progress);
    void clear();
    const playtest::PlaytestReport& report() const { return m_report; }
    VisitedMap& map() const { return *m_map; }

signals:
    void findingChosen(const playtest::PlaytestFinding& finding);
    void keepRequested(const playtest::PlaytestFinding& finding);
    void gapChosen(const debug::Place& place, const lang::Source& source);

private:
    void showFindings(const std::string& firstCart, bool isRunning);
    void showGaps(const std::string& firstCart);
    void showFindingMenu(QPoint at);

    QBoxLayout* m_bar;
    QComboBox* m_duration;
    QLabel* m_status;
    QProgressBar* m_progress;
    debugger::ItemView *m_findings, *m_gaps;
    VisitedMap* m_map;
    QTabWidget* m_tabs;
    playtest::PlaytestReport m_report;
};

} // namespace panels
