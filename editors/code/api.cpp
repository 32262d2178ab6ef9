#include "code/api.h"

#include "code/card.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QFile>

namespace code {
namespace {

constexpr int firstKana = 154, kanaCount = 50;

QString bare(QString parameter) {
    return parameter.remove('[').remove(']');
}

int parameterFor(const QStringList& parameters, int argument) {
    const int last = static_cast<int>(parameters.size()) - 1;
    return last >= 0 && argument > last && parameters.back().contains("...") ? last : argument;
}

/// scripts/translations gathers the same pieces of the file.
QString translated(const QString& prose) {
    return QCoreApplication::translate("api", prose.toUtf8().constData());
}

void addLine(ApiEntry& entry, const QString& line) {
    const auto append = [](QString& to, QChar separator, const QString& text) {
        to += to.isEmpty() ? text : separator + text;
    };
    if (line.startsWith("> "))
        append(entry.example, '\n', line.sliced(2));
    else if (line.startsWith("cpu: "))
        entry.cpu = translated(line.sliced(5));
    else if (line.startsWith("- "))
        entry.notes.append({line.sliced(2).section(": ", 0, 0).split(", "), translated(line.section(": ", 1))});
    else
        append(entry.summary.isEmpty() ? entry.summary : entry.details, ' ', translated(line));
}

} // namespace

Api::Api() {
    QFile file(":/api/reference.txt");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The API reference is not in the program");
    QString group;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("# "))
            group = translated(line.sliced(2));
        else if (line.startsWith("  "))
            addLine(m_entries.back(), line.sliced(2));
        else if (!line.startsWith(';'))
            m_entries.append(
                {line.section('(', 0, 0), group, line.section('(', 1).chopped(1).split(", ", Qt::SkipEmptyParts)});
    }
}

const ApiEntry* Api::find(std::string_view name) const {
    const auto found = std::ranges::find_if(
        m_entries, [name](const ApiEntry& entry) { return entry.name == QLatin1StringView(QByteArrayView(name)); });
    return found == m_entries.end() ? nullptr : &*found;
}

QString signatureHtml(const QString& name, const QStringList& parameters, int activeArgument) {
    QStringList parts;
    for (const QString& parameter : parameters) {
        const bool isActive = parts.size() == parameterFor(parameters, activeArgument);
        parts << (isActive ? "<b>" + colouredHtml(plainHtml(parameter), common::Theme::current().accent) + "</b>"
                           : plainHtml(parameter));
    }
    return codeHtml("<b>" + plainHtml(name) + "</b>(" + parts.join(", ") + ')');
}

QString proseHtml(const QString& prose) {
    QString html;
    for (bool isCode = false; const QString& part : prose.split('`')) {
        html += isCode ? codeHtml(plainHtml(common::toShown(part.toStdString()))) : plainHtml(part);
        isCode = !isCode;
    }
    return html;
}

QString ApiEntry::signature(int activeArgument) const {
    return signatureHtml(name, parameters, activeArgument);
}

QString ApiEntry::noteOn(int argument) const {
    const QString parameter = bare(parameters.value(parameterFor(parameters, argument)));
    for (const Note& note : notes) {
        if (note.parameters.contains(parameter))
            return proseHtml('`' + note.parameters.join(", ") + "`: " + note.text);
    }
    return {};
}

QString ApiEntry::costLine() const {
    return colouredHtml(tr("CPU"), common::Theme::current().warning) + "&nbsp; " + proseHtml(cpu);
}

QString ApiEntry::parameterTable() const {
    QString rows;
    for (const Note& note : notes)
        rows += "<tr><td style='padding-right:12px'>" +
                colouredHtml(codeHtml(plainHtml(note.parameters.join(", ")).replace(' ', "&nbsp;")),
                             common::Theme::current().accent) +
                "</td><td>" + proseHtml(note.text) + "</td></tr>";
    return rows.isEmpty() ? rows : "<table cellspacing='0' style='margin-top:6px'>" + rows + "</table>";
}

QString glyphName(int code) {
    if (code >= firstKana && code < firstKana + 2 * kanaCount) {
        const QString sound = QStringLiteral("a,i,u,e,o,ka,ki,ku,ke,ko,sa,shi,su,se,so,ta,chi,tsu,te,to,na,ni,nu,ne,no,"
                                             "ha,hi,fu,he,ho,ma,mi,mu,me,mo,ya,yu,yo,ra,ri,ru,re,ro,wa,wo,n,small tsu,"
                                             "small ya,small yu,small yo")
                                  .section(',', (code - firstKana) % kanaCount, (code - firstKana) % kanaCount);
        return (code < firstKana + kanaCount ? ApiEntry::tr("hiragana %1") : ApiEntry::tr("katakana %1")).arg(sound);
    }
    const auto among = [code](int first, const QString& names) { return names.split(',').value(code - first); };
    if (code >= 254)
        return among(254, ApiEntry::tr("left arc,right arc"));
    //: Names of glyphs, in order and parted by commas.
    if (code >= 127)
        return among(127, ApiEntry::tr("hollow circle,block,checkerboard,cat,down,dots,shuriken,ball,heart,eye,person,"
                                       "house,left,face,note,o button,diamond,ellipsis,right,star,hourglass,up,birds,"
                                       "zigzag,x button,horizontal lines,vertical lines"));
    if (code >= 16)
        return among(16, ApiEntry::tr("bar,filled square,hollow square,five dots,four dots,pause,back,forward,"
                                      "open quote,close quote,yen,interpunct,japanese comma,japanese stop,dakuten,"
                                      "handakuten"));
    return among(0, ApiEntry::tr(",control repeat,control background,control shift x,control shift y,control shift,"
                                 "control command,control audio,control backspace,,,control decorate,control colour,,"
                                 "control custom font,control default font"));
}

QList<int> namedGlyphs() {
    QList<int> codes;
    for (const auto& [first, last] : {std::pair(128, 255), std::pair(16, 31), std::pair(127, 127), std::pair(1, 15)}) {
        for (int code = first; code <= last; ++code) {
            if (code != '\t' && code != '\n' && code != '\r')
                codes << code;
        }
    }
    return codes;
}

} // namespace code
