#include "compare/merge.h"
#include "assets/building/cart_memory.h"
#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "commands.h"
#include "compare/text.h"
#include "git_file.h"
#include "report.h"
#include "tiled/merge.h"

namespace cli {
namespace {

namespace fs = std::filesystem;
using cart::Message;

/// Whatever git takes from here holds both sides, or markers; or else the two are not text, and it says so.
Exit mergeAsText(const GitFile& base, const GitFile& ours, const GitFile& theirs, const fs::path& out) {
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
std::optional<Exit> mergeAsLevels(const GitFile& base, const GitFile& ours, const GitFile& theirs,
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
Exit mergeAsCarts(const GitFile& ancestor, const GitFile& ours, const GitFile& theirs, const fs::path& out) {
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
    const GitFile base(basePath);
    const GitFile ours(ourPath);
    const GitFile theirs(theirPath);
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

} // namespace cli
