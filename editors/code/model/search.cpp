#include "code/model/search.h"

#include "common/glyph_text.h"
#include "document/document.h"

namespace code {
namespace {

QString expanded(const QString& replacement, const QRegularExpressionMatch& match) {
    QString result;
    for (qsizetype at = 0; at < replacement.size(); ++at) {
        const QChar mark = replacement[at];
        const QChar next = at + 1 < replacement.size() ? replacement[at + 1] : QChar();
        if ((mark == '\\' || mark == '$') && next.isDigit()) {
            result += match.captured(replacement[++at].digitValue());
        } else if (mark == '\\' && QStringView(u"nt\\$").contains(next)) {
            result += next == 'n' ? QChar('\n') : next == 't' ? QChar('\t') : next;
            ++at;
        } else {
            result += mark;
        }
    }
    return result;
}

/// Where a line starts that the matcher gives up in, given that it does so somewhere after `from`. A line cannot be
/// tried by itself, since what follows it may be what makes it hard.
qsizetype hardLine(const QRegularExpression& pattern, QStringView text, qsizetype from) {
    std::vector<qsizetype> starts;
    for (const QStringView line : text.sliced(from).tokenize(u'\n'))
        starts.push_back(line.data() - text.data());
    const auto givesUp = [&](qsizetype start) { return !pattern.matchView(text, start).isValid(); };
    return *std::prev(std::partition_point(std::next(starts.begin()), starts.end(), givesUp));
}

} // namespace

QRegularExpression Query::pattern() const {
    if (text.isEmpty())
        return {};
    const auto options =
        QRegularExpression::MultilineOption |
        (matchesCase ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption);
    QRegularExpression plain(isRegular ? text : QRegularExpression::escape(text), options);
    if (!isWholeWord || !plain.isValid())
        return plain;
    return QRegularExpression("(?<!\\w)(?:" + plain.pattern() + ")(?!\\w)", options);
}

Matches findMatches(const document::Document& document, const std::vector<EditorPage>& pages, const Query& query,
                    const QString& replacement) {
    const QRegularExpression pattern = query.pattern();
    std::vector<Match> matches;
    if (query.text.isEmpty() || !pattern.isValid())
        return {};
    // One file may be included under two names, and must still be edited once.
    std::set<std::pair<const std::string*, int>> searched;
    for (int index = -1; const EditorPage& page : pages) {
        ++index;
        const std::string* code = document.code(page.file);
        if (!searched.emplace(code, page.tab).second)
            continue;
        const Tabs tabs(*code, page.file);
        const size_t start = tabs.start(page.tab);
        std::vector<size_t> offsets;
        const QString shown = common::toShown(tabs.text(page.tab), &offsets);
        qsizetype done = 0;
        QRegularExpressionMatchIterator next = pattern.globalMatch(shown);
        while (next.hasNext()) {
            const QRegularExpressionMatch match = next.next();
            done = match.capturedEnd();
            matches.push_back(
                {{page.file, start + offsets[match.capturedStart()], start + offsets[match.capturedEnd()]},
                 index,
                 common::fromShown(query.isRegular ? expanded(replacement, match) : replacement)});
        }
        if (!next.isValid()) {
            const size_t place = start + offsets[hardLine(pattern, shown, done)];
            return {{}, TextSpan{page.file, place, place}};
        }
    }
    return {std::move(matches), {}};
}

} // namespace code
