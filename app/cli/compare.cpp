#include "cart/cart_file.h"
#include "cart/error.h"
#include "cart/files.h"
#include "cart/p8_text.h"
#include "cart/png.h"
#include "commands.h"
#include "compare/changes.h"
#include "compare/merge.h"
#include "compare/text.h"
#include "report.h"

#include <iostream>

namespace cli {
namespace {

namespace fs = std::filesystem;
using cart::Message;
using compare::Part;

/// A cart as git hands it to a driver: under a name that need not say its format, and empty if there is none.
struct Version {
    explicit Version(const fs::path& path) : name(path) {
        const std::string bytes = path == "/dev/null" ? std::string() : cart::readFile(path);
        if (!cart::formatOf(path))
            name += bytes.starts_with(cart::pngSignature)                                       ? ".png"
                    : bytes.size() == cart::layout::imageSize && !cart::p8::hasSignature(bytes) ? ".rom"
                                                                                                : ".p8";
        if (!bytes.empty())
            work.cart = cart::decode(bytes, name);
    }

    fs::path name;
    compare::Work work;
};

void printLines(const compare::Change& change) {
    const auto linesOf = [](const std::optional<std::string>& text) {
        return text ? compare::splitLines(*text) : compare::Lines();
    };
    const compare::Lines before = linesOf(change.before);
    const compare::Lines after = linesOf(change.after);
    for (const auto& [oldStart, oldEnd, newStart, newEnd] : compare::differences(before, after)) {
        std::cout << "@@ -" << oldStart + 1 << ',' << oldEnd - oldStart << " +" << newStart + 1 << ','
                  << newEnd - newStart << " @@\n";
        for (size_t line = oldStart; line < oldEnd; ++line)
            std::cout << '-' << printable(before[line]) << '\n';
        for (size_t line = newStart; line < newEnd; ++line)
            std::cout << '+' << printable(after[line]) << '\n';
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

Exit merge(const fs::path& basePath, const fs::path& ourPath, const fs::path& theirPath) {
    const Version base(basePath);
    const Version ours(ourPath);
    const Version theirs(theirPath);
    const compare::Merged merged = compare::merge(&base.work, ours.work, theirs.work);
    std::string bytes = cart::encode(merged.work.cart, ours.name);
    if (!merged.conflicts.empty() && cart::formatOf(ours.name) == cart::Format::P8) {
        const std::vector choices(merged.conflicts.size(), compare::Choice::Theirs);
        const cart::Cart other = compare::merge(&base.work, ours.work, theirs.work, choices).work.cart;
        bytes = compare::withConflictMarkers(bytes, cart::encode(other, ours.name));
    }
    cart::writeAtomically(ourPath, bytes);
    for (const compare::Conflict& conflict : merged.conflicts)
        say(Message::tr("%1: conflict in %2").arg(ourPath.string()).arg(conflict.part.title().text()).text());
    return merged.conflicts.empty() ? Exit::Done : Exit::CartAtFault;
}

Exit diff(const fs::path& before, const fs::path& after, const std::string& heading) {
    const std::vector<compare::Change> changes = compare::changesBetween(Version(before).work, Version(after).work);
    if (!heading.empty())
        std::cout << "=== " << printable(heading) << '\n';
    for (const compare::Change& change : changes) {
        std::cout << printable(summaryOf(change).text()) << '\n';
        printLines(change);
    }
    return Exit::Done;
}

} // namespace cli
