#pragma once

#include "support/test_console.h"

#include <QRegularExpression>

namespace support {

/// In a cart's code, `[[old|new]]` is what an edit changes.
inline std::string version(QString code, bool isEdited) {
    return code
        .replace(QRegularExpression(R"(\[\[(.*?)\|(.*?)\]\])", QRegularExpression::DotMatchesEverythingOption),
                 isEdited ? "\\2" : "\\1")
        .toStdString();
}

inline vm::EditReport edit(TestConsole& console, const std::string& code) {
    return console.machine->edit(gameOf(cartOf(code)));
}

/// What the report says is stale, a line for each.
inline QString staleIn(const vm::EditReport& report) {
    QStringList lines;
    for (const lang::Diagnostic& part : report.stale)
        lines << QString::fromStdString(part.message.text());
    return lines.join('\n');
}

} // namespace support
