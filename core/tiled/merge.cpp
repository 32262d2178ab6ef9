#include "tiled/merge.h"

#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "tiled/merging.h"

#include <utility>

namespace tiled {

ItemKeys toldApart(ItemKeys keys) {
    std::map<std::string, int> counts;
    for (std::string& key : keys)
        key += '\n' + std::to_string(counts[key]++);
    return keys;
}

ItemKeys mergedOrder(const ItemKeys& base, const ItemKeys& ours, const ItemKeys& theirs) {
    const auto hasOrderOfBase = [&base](const ItemKeys& side) {
        const auto shared = [](ItemKeys keys, const std::set<std::string>& known) {
            std::erase_if(keys, [&](const std::string& key) { return !known.contains(key); });
            return keys;
        };
        return shared(side, {base.begin(), base.end()}) == shared(base, {side.begin(), side.end()});
    };
    const bool followsTheirs = hasOrderOfBase(ours) && !hasOrderOfBase(theirs);
    const ItemKeys& lead = followsTheirs ? theirs : ours;
    // The other side's own go before the next key that both have.
    const std::set<std::string> inLead(lead.begin(), lead.end());
    std::map<std::string, ItemKeys> before;
    ItemKeys waiting;
    for (const std::string& key : followsTheirs ? ours : theirs) {
        if (inLead.contains(key))
            before[key] = std::exchange(waiting, {});
        else
            waiting.push_back(key);
    }
    ItemKeys order;
    for (const std::string& key : lead) {
        std::ranges::copy(before[key], std::back_inserter(order));
        order.push_back(key);
    }
    std::ranges::copy(waiting, std::back_inserter(order));
    return order;
}

std::optional<MergedFile> mergeFiles(const std::string& base, const std::string& ours, const std::string& theirs,
                                     bool theirsWin) try {
    Referee referee(theirsWin);
    std::string text = cart::trimmed(ours).starts_with('{') ? mergeWorlds(base, ours, theirs, referee)
                                                            : mergeXml(base, ours, theirs, referee);
    if (ours == base || theirs == base)
        return MergedFile{ours == base ? theirs : ours, {}};
    return MergedFile{std::move(text), std::move(referee.conflicts)};
} catch (const cart::Error&) {
    return std::nullopt;
}

} // namespace tiled
