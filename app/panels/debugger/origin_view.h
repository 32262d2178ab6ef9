#pragma once

#include "past/origin_search.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;
class QTreeWidgetItem;

namespace debugger {

class DebuggerModel;
class ItemView;

/// Where a value came from, or all its writes. Each row leads to its moment.
class OriginView : public QWidget {
    Q_OBJECT

public:
    explicit OriginView(DebuggerModel& model);

    /// The game goes to the last write once that is found.
    void showOrigin(const past::Question& question);
    void showWrites(const past::Question& question);

private:
    /// A write, or a value that can be asked about in turn.
    using Target = std::variant<std::monostate, debug::Write, past::Subject>;

    void clear();
    /// `finish` is called unless the search is cancelled or outdated.
    void run(const std::shared_ptr<past::Search>& search, const std::function<void()>& finish);
    void endSearch();
    void follow(const past::Question& question);
    void addTrail(const past::Trail& trail);
    void addEnd(const past::Trail& trail);
    QTreeWidgetItem* addRow(const QStringList& texts, Target target);
    QTreeWidgetItem* addWrite(const std::string& name, const debug::Write& write);
    void addNote(const QString& text, bool isWarning = false);
    void choose(QTreeWidgetItem* item);
    void say(const QString& text);

    DebuggerModel& m_model;
    QLabel* m_title;
    QToolButton* m_cancel;
    QProgressBar* m_progress;
    ItemView* m_rows;
    std::vector<Target> m_targets;
    /// Counts the searches, so that one which was replaced is dropped.
    int m_search = 0;
    /// Of the timeline that the rows belong to.
    int m_revision = 0;
};

} // namespace debugger
