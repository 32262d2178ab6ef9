#include "fit/planning/free_memory.h"

#include "cart/model/cart_names.h"
#include "lang/analysis/expressions.h"
#include "lang/analysis/tree_queries.h"
#include "lang/syntax/lexer.h"

namespace fit {
namespace {

using cart::layout::dataSize;
using cart::layout::sfxSize;

/// A shorter stretch would not pay for the code that reads it. One `peek` gives at most the longest.
constexpr int shortestFree = 128, longestFree = 8192;

/// A call of `reload` or `cstore`.
struct DataCall {
    /// Null where the name is used in some other way.
    const lang::Node* node = nullptr;
    bool stores = false;
};

std::vector<DataCall> dataCalls(const lang::Analysis& code) {
    std::vector<DataCall> calls;
    for (const std::string_view name : {"reload", "cstore"}) {
        const lang::Symbol* symbol = code.symbols().global(name);
        if (code.symbols().usesEnvironment() && (code.isInString(name) || code.symbols().field(name)))
            calls.emplace_back();
        for (const lang::Reference& use : symbol ? std::span(symbol->references) : std::span<const lang::Reference>()) {
            const lang::Node& user = *code.parent(code.nodeOf(use.token));
            calls.push_back(
                {lang::calledBuiltin(code, user) == symbol->builtin && user.firstToken == use.token ? &user : nullptr,
                 name == "cstore"});
        }
    }
    return calls;
}

enum class Aim { NoCart, ThatCart, OtherCart };

/// A name that is worked out could be any.
Aim aimOf(const lang::Analysis& code, const lang::Node& call, const std::string& cart) {
    constexpr size_t nameArgument = 4;
    const auto parts = code.tree().children(call);
    if (parts.size() <= nameArgument)
        return parts.size() > 1 && lang::isMultiple(parts.back()) ? Aim::ThatCart : Aim::NoCart;
    const lang::Node& name = parts[nameArgument];
    const std::vector own{cart};
    return name.kind == lang::NodeKind::String && !cart::cartMeant(lang::stringValue(code.tree().spelling(name)), own)
               ? Aim::OtherCart
               : Aim::ThatCart;
}

bool isWholeReload(const DataCall& call) {
    return call.node && !call.stores && call.node->childCount == 1;
}

/// By address.
std::vector<bool> reachedBytes(const lang::Analysis& code, const std::string& cart) {
    std::vector<bool> isReached(dataSize);
    const auto constants = lang::constantValues(code.tree());
    for (const DataCall& call : dataCalls(code)) {
        if (isWholeReload(call) || (call.node && aimOf(code, *call.node, cart) == Aim::OtherCart))
            continue;
        const auto argument = [&](uint32_t index) {
            return call.node && call.node->childCount > 3 ? constants[call.node->firstChild + index] : std::nullopt;
        };
        const auto start = argument(call.stores ? 1 : 2);
        const auto size = argument(3);
        const int first = start ? std::clamp(*start >> 16, 0, dataSize) : 0;
        const int end = start && size ? std::clamp(first + (*size >> 16), first, dataSize) : dataSize;
        std::fill(isReached.begin() + first, isReached.begin() + end, true);
    }
    return isReached;
}

} // namespace

std::string FreeStretch::restoringCode() const {
    const std::string start = std::to_string(address);
    if (isZero)
        return "memset(" + start + ",0," + std::to_string(size) + ")";
    const std::string step = std::to_string(sfxSize);
    return "for a=" + start + "," + std::to_string(address + size - sfxSize) + "," + step + " do memcpy(a,a-" + step +
           "," + step + ") end";
}

FreeMemory freeMemoryOf(const cart::Data& data, const lang::Analysis& code, const std::string& cart) {
    std::vector<bool> isTaken = reachedBytes(code, cart);
    std::vector<FreeStretch> stretches;
    const auto search = [&](int from, int to, int step, const auto& isFree) {
        for (int start = from; start < to;) {
            int end = start;
            while (end < to && end - start + step <= longestFree && isFree(end))
                end += step;
            if (end - start >= shortestFree)
                stretches.push_back({start, end - start, step == 1});
            start = std::max(end, start + step);
        }
    };
    search(0, cart::layout::sfx, 1, [&](int at) { return data[at] == 0 && !isTaken[at]; });
    search(cart::layout::sfx + sfxSize, dataSize, sfxSize, [&](int at) {
        return std::equal(&data[at - sfxSize], &data[at], &data[at]) &&
               std::none_of(isTaken.begin() + at, isTaken.begin() + at + sfxSize, std::identity());
    });
    std::ranges::stable_sort(stretches, std::greater(), &FreeStretch::size);
    return {stretches, std::ranges::any_of(dataCalls(code), isWholeReload)};
}

bool reachesDataOf(const lang::Analysis& code, const std::string& cart) {
    return std::ranges::any_of(dataCalls(code), [&](const DataCall& call) {
        return !call.node || aimOf(code, *call.node, cart) == Aim::ThatCart;
    });
}

} // namespace fit
