#include "cart/files/files.h"
#include "cart/files/p8_text.h"
#include "cart/model/error.h"
#include "commands.h"
#include "compare/changes.h"
#include "compare/text.h"
#include "git_file.h"
#include "platform/system.h"
#include "report.h"

#include <iostream>

namespace cli {
namespace {

namespace fs = std::filesystem;
using cart::Message;
using compare::Part;

void printLines(const std::optional<std::string>& oldText, const std::optional<std::string>& newText) {
    const auto linesOf = [](const std::optional<std::string>& text) {
        return text ? compare::splitLines(*text) : compare::Lines();
    };
    const auto shown = [](std::string_view line) {
        return printable(line.substr(0, line.size() - line.ends_with('\r')));
    };
    const compare::Lines before = linesOf(oldText);
    const compare::Lines after = linesOf(newText);
    for (const auto& [oldStart, oldEnd, newStart, newEnd] : compare::differences(before, after)) {
        std::cout << "@@ -" << oldStart + 1 << ',' << oldEnd - oldStart << " +" << newStart + 1 << ','
                  << newEnd - newStart << " @@\n";
        for (size_t line = oldStart; line < oldEnd; ++line)
            std::cout << '-' << shown(before[line]) << '\n';
        for (size_t line = newStart; line < newEnd; ++line)
            std::cout << '+' << shown(after[line]) << '\n';
    }
}

Message summaryOf(const compare::Change& change) {
    const std::string title = change.part.title().text();
    switch (change.part.kind) {
    case Part::Kind::Sprite: return Message::tr("%1: pixels or flags changed: %2").arg(title).arg(change.fields.size());
    case Part::Kind::MapScreen: return Message::tr("%1: cells changed: %2").arg(title).arg(change.fields.size());
    case Part::Kind::Sfx: return Message::tr("%1: notes or settings changed: %2").arg(title).arg(change.fields.size());
    default: break;
    }
    if (change.before.has_value() == change.after.has_value())
        return Message::tr("%1: changed").arg(title);
    return (change.after ? Message::tr("%1: added") : Message::tr("%1: removed")).arg(title);
}

} // namespace

Exit diff(const fs::path& before, const fs::path& after, const std::string& heading) {
    const GitFile older(before);
    const GitFile newer(after);
    if (!heading.empty())
        std::cout << "=== " << printable(heading) << '\n';
    if (!older.fault && !newer.fault && older.comments() == newer.comments()) {
        for (const compare::Change& change : compare::changesBetween(older.content, newer.content)) {
            std::cout << printable(summaryOf(change).text()) << '\n';
            printLines(change.before, change.after);
        }
    } else if (older.isText() && newer.isText()) {
        printLines(older.bytes, newer.bytes);
    } else if (older.bytes != newer.bytes) {
        std::cout << Message::tr("The files differ, and are neither text nor carts").text() << '\n';
    }
    return Exit::Done;
}

Exit diffUnmerged(const std::string& path) {
    std::error_code absent; // one side may have deleted it
    const std::string bytes = fs::is_regular_file(path, absent) ? cart::readFile(path) : std::string();
    const bool isAskedByGit = platform::environmentVariable("GIT_DIFF_PATH_COUNTER").has_value();
    if (!isAskedByGit && cart::p8::conflictLine(bytes) == 0)
        throw cart::Error(Message::tr("expected two carts"));
    std::cout << "=== " << printable(path) << '\n' << Message::tr("Not merged yet").text() << '\n';
    const auto [ours, theirs] = compare::sidesOfConflict(bytes);
    printLines(ours, theirs);
    return Exit::Done;
}

} // namespace cli
