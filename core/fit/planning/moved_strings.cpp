#include "fit/planning/moved_strings.h"

#include "cart/compression/compress.h"
#include "lang/analysis/tree_queries.h"
#include "lang/syntax/lexer.h"
#include "minify/literals.h"
#include "minify/unique_names.h"

#include <numeric>

namespace fit {
namespace {

/// What the code for a string, and for a stretch, takes once compressed.
constexpr double bytesPerString = 14, bytesPerStretch = 32;

struct Literal {
    const lang::Node* node;
    std::string value;
    /// Compressed.
    double bytes;
};

std::vector<Literal> literalsOf(const Draft& draft) {
    const std::vector<double> bits = cart::bitsByCharacter(draft.tree().code);
    std::vector<Literal> literals;
    for (const lang::Node& node : draft.tree().nodes) {
        const lang::Range range = draft.tree().range(node);
        const double bytes = node.kind == lang::NodeKind::String
                                 ? std::accumulate(&bits[range.begin], bits.data() + range.end, 0.0) / 8
                                 : 0;
        if (bytes > 2 * bytesPerString)
            literals.push_back({&node, lang::stringValue(draft.tree().spelling(node)), bytes});
    }
    std::ranges::stable_sort(literals, std::greater(), &Literal::bytes);
    return literals;
}

} // namespace

MovedStrings moveStrings(const Draft& draft, const cart::Data& data, const FreeMemory& memory, int bytes) {
    std::span<const FreeStretch> free = memory.stretches;
    const std::string table = minify::addedName("strings");
    size_t room = 0;
    for (const FreeStretch& stretch : free)
        room += stretch.size;

    MovedStrings moved{draft, data};
    std::vector<minify::Replacement> edits;
    std::string text;
    std::string items;
    double saved = -2 * bytesPerStretch;
    for (const Literal& literal : literalsOf(draft)) {
        const size_t length = std::min(literal.value.size(), room - text.size());
        const double gain =
            literal.bytes * static_cast<double>(length) / static_cast<double>(literal.value.size()) - bytesPerString;
        if (saved >= bytes || gain < bytesPerString)
            continue;
        saved += gain;
        items += "sub(text," + std::to_string(text.size() + 1) + "," + std::to_string(text.size() + length) + ")";
        items +=
            length < literal.value.size() ? ".." + minify::shortestString(literal.value.substr(length)) + "," : ",";
        text += literal.value.substr(0, length);
        const lang::Node& user = *draft.analysis().parent(*literal.node);
        const std::string item = table + "[" + std::to_string(++moved.count) + "]";
        const bool isBare =
            lang::isCall(user) && user.kind != lang::NodeKind::Print && user.endToken == literal.node->endToken;
        edits.push_back({draft.tree().range(*literal.node), isBare ? "(" + item + ")" : item});
    }
    if (text.empty())
        return moved;

    moved.bytes = static_cast<int>(text.size());
    std::string reading;
    std::string restoring;
    for (std::string_view rest = text; !rest.empty(); free = free.subspan(1)) {
        const std::string_view part = rest.substr(0, free[0].size);
        std::ranges::copy(part, moved.data.begin() + free[0].address);
        reading += (reading.empty() ? "chr(peek(" : "..chr(peek(") + std::to_string(free[0].address) + "," +
                   std::to_string(part.size()) + "))";
        restoring += free[0].restoringCode() + " ";
        rest.remove_prefix(part.size());
    }
    if (memory.isReloaded) {
        restoring =
            "local whole,memset,memcpy=reload,memset,memcpy local function restore() " + restoring +
            "end restore() function reload(...) local size=whole(...) if not ... then restore() end return size end ";
    }
    const std::string start =
        "local " + table + " do local text=" + reading + " " + table + "={" + items + "} " + restoring + "end";
    edits.insert(edits.begin(), {{}, minify::Snippet(start, draft.tree().code.size())});
    moved.draft = draft.edited(std::move(edits));
    return moved;
}

} // namespace fit
