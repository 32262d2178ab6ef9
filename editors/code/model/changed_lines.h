#pragma once

#include "code/model/text_index.h"

namespace code {

/// Whole lines that are not as in the saved file. Where lines are only gone, the span is empty, and at the next one.
struct LineChange {
    enum class Kind { Added, Changed, Removed };

    TextSpan span;
    Kind kind;
};

/// Compares the project's code with its files, on another thread. Until it has, the changes move with the edits.
class ChangedLines : public QObject {
    Q_OBJECT

public:
    explicit ChangedLines(document::Project& project);

    /// For the line that starts there.
    std::optional<LineChange::Kind> at(const std::string& file, size_t offset) const;

signals:
    void changed();

private:
    using Changes = std::map<std::string, std::vector<LineChange>>;

    void start();

    document::Project& m_project;
    Changes m_changes;
    QTimer m_pause;
    document::LatestJob m_job;
};

} // namespace code
