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

/// `line` is at the margin.
ApiEntry entryOf(const QString& line) {
    using enum lang::MachineTopic::Kind;
    if (line.startsWith('\\'))
        return {.name = line, .group = {}, .topic = ControlCode};
    const QString numbers = line.startsWith("stat(") ? line.sliced(5).chopped(line.endsWith(')') ? 1 : 0) : line;
    bool isNumber = false;
    const int first = numbers.section('-', 0, 0).toInt(&isNumber, 0);
    if (isNumber)
        return {.name = line,
                .group = {},
                .topic = numbers == line ? Address : Stat,
                .first = first,
                .last = numbers.section('-', -1).toInt(nullptr, 0)};
    return {line.section('(', 0, 0), {}, line.section('(', 1).section(')', 0, 0).split(", ", Qt::SkipEmptyParts)};
}

} // namespace

ApiReference::ApiReference() {
    read(":/api/reference.txt");
    read(":/api/machine.txt");
}

void ApiReference::read(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The API reference is not in the program");
    QString group;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("# "))
            group = translated(line.sliced(2));
        else if (line.startsWith("  "))
            addLine(m_entries.back(), line.sliced(2));
        else if (!line.startsWith(';'))
            m_entries.emplaceBack(entryOf(line)).group = group;
    }
}

const ApiEntry* ApiReference::find(std::string_view name) const {
    const auto found = std::ranges::find_if(
        m_entries, [name](const ApiEntry& entry) { return entry.name == QLatin1StringView(QByteArrayView(name)); });
    return found == m_entries.end() ? nullptr : &*found;
}

const ApiEntry* ApiReference::find(const lang::MachineTopic& topic, uint32_t offset) const {
    const auto found = std::ranges::find_if(m_entries, [&](const ApiEntry& entry) {
        if (entry.topic != topic.kind || topic.kind != lang::MachineTopic::Kind::ControlCode)
            return entry.topic == topic.kind && entry.first <= topic.number && topic.number <= entry.last;
        return entry.escape() == QLatin1StringView(topic.code) &&
               offset < topic.range.end + entry.name.size() - entry.escape().size();
    });
    return found == m_entries.end() ? nullptr : &*found;
}

const ApiEntry* ApiReference::findByNumber(const QString& text) const {
    const ApiEntry asked = entryOf(text.trimmed());
    return asked.topic ? find({*asked.topic, {}, asked.first}, 0) : nullptr;
}

QString ApiEntry::escape() const {
    return name.first(std::ranges::find_if(name, [](QChar letter) { return letter.isUpper(); }) - name.begin());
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
    return topic ? codeHtml("<b>" + plainHtml(name) + "</b>") : signatureHtml(name, parameters, activeArgument);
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
    return topic ? QString() : colouredHtml(tr("CPU"), common::Theme::current().warning) + "&nbsp; " + proseHtml(cpu);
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
