#include "code/search.h"

#include "code/code_model.h"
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

std::vector<Match> findMatches(const CodeModel& model, const Query& query, const QString& replacement) {
    const QRegularExpression pattern = query.pattern();
    std::vector<Match> matches;
    if (query.text.isEmpty() || !pattern.isValid())
        return matches;
    // One file may be included under two names, and must still be edited once.
    std::set<std::pair<const std::string*, int>> searched;
    for (int index = -1; const Page& page : model.pages()) {
        ++index;
        const std::string* code = model.document().code(page.file);
        if (!searched.emplace(code, page.tab).second)
            continue;
        const Tabs tabs(*code, page.file);
        const size_t start = tabs.start(page.tab);
        std::vector<size_t> offsets;
        const QString shown = common::toShown(tabs.text(page.tab), &offsets);
        for (const QRegularExpressionMatch& match : pattern.globalMatch(shown)) {
            matches.push_back(
                {{page.file, start + offsets[match.capturedStart()], start + offsets[match.capturedEnd()]},
                 index,
                 common::fromShown(query.isRegular ? expanded(replacement, match) : replacement)});
        }
    }
    return matches;
}

} // namespace code
