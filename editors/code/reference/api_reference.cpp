#include "code/reference/api_reference.h"

#include "code/popups/card.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QFile>

namespace code {
namespace {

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

ApiReference::ApiReference() {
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

const ApiEntry* ApiReference::find(std::string_view name) const {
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

} // namespace code
