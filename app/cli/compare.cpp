#include "assets/building/cart_memory.h"
#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/files/p8_text.h"
#include "cart/model/error.h"
#include "cart/pictures/png.h"
#include "commands.h"
#include "compare/changes.h"
#include "compare/merge.h"
#include "compare/text.h"
#include "platform/paths.h"
#include "platform/system.h"
#include "report.h"
#include "tiled/merge.h"

#include <algorithm>
#include <iostream>

namespace cli {
namespace {

namespace fs = std::filesystem;
using cart::Message;
using compare::Part;

/// A file as git hands it to a driver: under a name that need not say its format, and empty if there is none.
struct Version {
    explicit Version(const fs::path& path)
        : bytes(platform::isNullDevice(path) ? std::string() : cart::readFile(path)), name(path) {
        if (!cart::formatOf(path))
            name += bytes.starts_with(cart::pngSignature)                  ? ".png"
                    : bytes.size() == cart::layout::imageSize && !isText() ? ".rom"
                                                                           : ".p8";
        try {
            if (!bytes.empty())
                content.cart = cart::decode(bytes, name);
            stored = assets::takeStoredData(content.cart);
        } catch (const cart::Error& error) {
            fault = error.message();
        }
    }

    bool isText() const { return cart::p8::hasSignature(bytes) || bytes.find('\0') == std::string::npos; }

    /// Those among its rows of data, which are no part of a Work.
    std::vector<std::string> comments() const {
        std::vector<std::string> texts;
        if (content.cart.origin)
            std::ranges::transform(content.cart.origin->comments, std::back_inserter(texts),
                                   &cart::P8Origin::Comment::text);
        return texts;
    }

    std::string bytes;
    fs::path name;
    compare::CartContent content;
    /// Its packed assets, which do not mix with another's.
    assets::StoredData stored;
    /// Why it is no cart, if it is none.
    std::optional<Message> fault;
};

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

/// Whatever git takes from here holds both sides, or markers; or else the two are not text, and it says so.
Exit mergeAsText(const Version& base, const Version& ours, const Version& theirs, const fs::path& out) {
    if (!ours.isText() || !theirs.isText()) {
        if (ours.bytes == base.bytes)
            cart::writeAtomically(out, theirs.bytes);
        if (ours.bytes == base.bytes || theirs.bytes == base.bytes || ours.bytes == theirs.bytes)
            return Exit::Done;
        say(Message::tr("%1: conflict in a file that is neither text nor a cart. It holds our side alone; take theirs "
                        "with git checkout --theirs")
                .arg(out.string())
                .text());
        return Exit::CartAtFault;
    }
    const compare::MergedText merged = compare::mergeText(base.bytes, ours.bytes, theirs.bytes);
    cart::writeAtomically(out, merged.text);
    if (merged.hasConflicts)
        say(Message::tr("%1: conflict in lines of text").arg(out.string()).text());
    return merged.hasConflicts ? Exit::CartAtFault : Exit::Done;
}

/// Empty unless they are Tiled's files.
std::optional<Exit> mergeAsLevels(const Version& base, const Version& ours, const Version& theirs,
                                  const fs::path& out) {
    if (!ours.fault || !base.isText() || !ours.isText() || !theirs.isText())
        return std::nullopt;
    const auto merge = [&](bool theirsWin) {
        return tiled::mergeFiles(cart::textIn(base.bytes, out), cart::textIn(ours.bytes, out),
                                 cart::textIn(theirs.bytes, out), theirsWin);
    };
    const std::optional<tiled::MergedFile> merged = merge(false);
    if (!merged)
        return std::nullopt;
    const bool isClean = merged->conflicts.empty();
    cart::writeAtomically(
        out, cart::withCode(ours.bytes, "level.tmx",
                            isClean ? merged->text : compare::withConflictMarkers(merged->text, merge(true)->text)));
    for (const Message& place : merged->conflicts)
        say(Message::tr("%1: conflict in %2").arg(out.string()).arg(place).text());
    return isClean ? Exit::Done : Exit::CartAtFault;
}

/// Throws cart::Error, with nothing written, if the result is no cart.
Exit mergeAsCarts(const Version& ancestor, const Version& ours, const Version& theirs, const fs::path& out) {
    const compare::CartContent* const base = ancestor.fault ? nullptr : &ancestor.content;
    const assets::StoredData& stored = ours.stored == ancestor.stored ? theirs.stored : ours.stored;
    const compare::Merged merged = compare::merge(base, ours.content, theirs.content);
    std::string bytes = cart::encode(assets::withStoredData(merged.content.cart, stored), ours.name);
    if (!merged.conflicts.empty() && cart::formatOf(ours.name) == cart::Format::P8) {
        const std::vector choices(merged.conflicts.size(), compare::Choice::Theirs);
        const cart::Cart other = compare::merge(base, ours.content, theirs.content, choices).content.cart;
        bytes = compare::withConflictMarkers(bytes, cart::encode(assets::withStoredData(other, stored), ours.name));
    }
    cart::writeAtomically(out, bytes);
    for (const compare::Conflict& conflict : merged.conflicts)
        say(Message::tr("%1: conflict in %2").arg(out.string()).arg(conflict.part.title().text()).text());
    return merged.conflicts.empty() ? Exit::Done : Exit::CartAtFault;
}

} // namespace

Exit merge(const fs::path& basePath, const fs::path& ourPath, const fs::path& theirPath) {
    const Version base(basePath);
    const Version ours(ourPath);
    const Version theirs(theirPath);
    if (const std::optional<Exit> status = mergeAsLevels(base, ours, theirs, ourPath))
        return *status;
    const bool areImages = !ours.isText() && !theirs.isText();
    std::optional<Message> fault = ours.fault ? ours.fault : theirs.fault ? theirs.fault : base.fault;
    if (areImages && !ours.fault && !theirs.fault)
        return mergeAsCarts(base, ours, theirs, ourPath);
    try {
        if (!fault && theirs.comments() == base.comments())
            return mergeAsCarts(base, ours, theirs, ourPath);
    } catch (const cart::Error& error) {
        fault = error.message();
    }
    if (fault)
        warn(ourPath, Message::tr("not merged as a cart. %1").arg(*fault));
    return mergeAsText(base, ours, theirs, ourPath);
}

Exit diff(const fs::path& before, const fs::path& after, const std::string& heading) {
    const Version older(before);
    const Version newer(after);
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
