#include "studio/debugging/remember_debugger.h"

#include "code/model/text_index.h"
#include "panels/debugger/breakpoint_list.h"
#include "panels/debugger/debugger_panel.h"
#include "panels/debugger/variable_tree.h"
#include "studio/shell/project_places.h"

#include <QJsonArray>

namespace studio {
namespace {

using Entry = debugger::BreakpointList::Entry;

QString textOfLine(const std::string& code, size_t offset) {
    return QString::fromUtf8(code::trimmedLine(code, offset).substr(0, 200));
}

QJsonObject toJson(const Entry& entry, const document::Document& document) {
    const auto& [position, condition, log] = entry.breakpoint;
    const std::string* const code = entry.isOnLine() ? document.code(position.file) : nullptr;
    const auto* const bytes = std::get_if<debug::AddressRange>(&entry.write.location);
    if (std::holds_alternative<debug::Named>(entry.write.location))
        return {{"enabled", entry.isEnabled}, {"change", QString::fromStdString(entry.write.name)}};
    if (!code)
        return bytes && !entry.isOnLine()
                   ? QJsonObject{{"enabled", entry.isEnabled}, {"address", bytes->first}, {"bytes", bytes->size}}
                   : QJsonObject();
    return {{"enabled", entry.isEnabled},
            {"file", QString::fromStdString(document.currentName(position.file))},
            {"tab", position.tab},
            {"line", position.line},
            {"text", textOfLine(*code, code::LineIndex(*code, position.file).offset(position))},
            {"condition", QString::fromStdString(condition)},
            {"log", QString::fromStdString(log)}};
}

/// The file may have changed since, so the nearest line with the same text is taken.
lang::Position findLine(const QJsonObject& kept, const std::string& file, const std::string& code) {
    const code::LineIndex index(code, file);
    const size_t old = index.offset(
        {file, std::clamp(kept["tab"].toInt(), 0, index.tabs().count() - 1), std::max(kept["line"].toInt(), 1), 1});
    const auto distance = [old](size_t offset) { return std::max(offset, old) - std::min(offset, old); };
    std::optional<size_t> nearest;
    for (size_t start = 0; start <= code.size(); start = code::lineEnd(code, start) + 1) {
        if ((!nearest || distance(start) < distance(*nearest)) && kept["text"] == textOfLine(code, start))
            nearest = start;
    }
    return index.position(nearest.value_or(old));
}

std::optional<Entry> toEntry(const QJsonObject& kept, document::Project& project) {
    Entry entry{.isEnabled = kept["enabled"].toBool()};
    if (kept["bytes"].toInt() > 0) {
        entry.write = {debug::AddressRange{kept["address"].toInt() & 0xffff, std::min(kept["bytes"].toInt(), 0x10000)}};
        return entry;
    }
    const std::string changing = kept["change"].toString().toStdString();
    if (const std::optional<debug::Named> named = debug::parseNamed(changing)) {
        entry.write = {*named, changing};
        return entry;
    }
    if (!kept.contains("file"))
        return std::nullopt;
    const document::Buffer* const file = project.bufferNamed(kept["file"].toString().toStdString());
    if (!file || file->failure())
        return std::nullopt;
    entry.breakpoint = {findLine(kept, file->name(), file->code()), kept["condition"].toString().toStdString(),
                        kept["log"].toString().toStdString()};
    return entry;
}

} // namespace

void rememberDebugger(const Parts& parts, debugger::DebuggerPanel& panel) {
    document::Document& document = parts.document;
    const auto write = [&panel, &document] {
        QJsonArray breakpoints;
        for (const Entry& entry : panel.breakpoints().entries())
            breakpoints << toJson(entry, document);
        QJsonArray watches;
        for (const std::string& watch : panel.variables().watches())
            watches << QString::fromStdString(watch);
        return QJsonObject{{"breakpoints", breakpoints}, {"watches", watches}};
    };
    parts.places.keep("debugger", write, [&panel, &document](const QJsonValue& kept, bool) {
        for (const QJsonValue breakpoint : kept["breakpoints"].toArray()) {
            const std::optional<Entry> entry = toEntry(breakpoint.toObject(), document.project());
            if (entry && !panel.breakpoints().entryAt(entry->breakpoint.position))
                panel.breakpoints().put(*entry);
        }
        for (const QJsonValue watch : kept["watches"].toArray())
            panel.variables().addWatch(watch.toString().toStdString());
    });
}

} // namespace studio
