#include "panels/manual/sections.h"

#include <QRegularExpression>
#include <QResource>

namespace manual {

QString Section::address() const {
    return beginsPage ? page : page + '#' + anchorOf(heading);
}

QList<Section> sections() {
    const QString contents =
        QString::fromUtf8(QResource(":/manual/README.md").uncompressedData()).section("## Manual", 1);
    QList<Section> all;
    for (const QRegularExpressionMatch& link : QRegularExpression(R"(\(docs/([\w-]+\.md)\))").globalMatch(contents)) {
        const QString page = link.captured(1);
        bool isCode = false;
        for (const QString& line : markdownOf(page).split('\n')) {
            isCode ^= line.startsWith("```");
            if (!isCode && line.startsWith('#'))
                all.append({page, line.section(' ', 1).remove('`'), line.startsWith("# ")});
            all.back().text += line + '\n';
        }
    }
    return all;
}

QString markdownOf(const QString& page) {
    return QString::fromUtf8(QResource(":/manual/docs/" + page).uncompressedData());
}

QString anchorOf(const QString& heading) {
    return heading.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
}

} // namespace manual
