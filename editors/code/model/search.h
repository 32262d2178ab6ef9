#pragma once

#include "code/model/text_index.h"

#include <QRegularExpression>

namespace code {

/// Its text is shown text.
struct Query {
    QString text;
    bool matchesCase = false, isWholeWord = false, isRegular = false;

    /// Empty if the text is. A regular expression may not be valid.
    QRegularExpression pattern() const;
};

struct Match {
    TextSpan span;
    /// Its index among the pages that were searched.
    int page = 0;
    /// As UTF-8.
    std::string replacement{};
};

struct Matches {
    std::vector<Match> all;
    /// Where a regular expression had so many ways to match that the search gave up. `all` is then empty.
    std::optional<TextSpan> gaveUpAt;
};

/// In the order of the pages. For a regular expression, `replacement` may hold $1 or \1 for a
/// group, \n, \t, \\ and \$.
Matches findMatches(const document::Document& document, const std::vector<EditorPage>& pages, const Query& query,
                    const QString& replacement = {});

} // namespace code
