#include "lang/literals/palettes.h"

#include "lang/literals/spelling.h"

#include <ranges>
#include <set>

namespace lang {

bool changesScreenPalette(const BuiltinCall& call) {
    const std::vector<Argument>& all = call.arguments;
    return call.builtin->name == "pal" && all.size() >= 2 && all.back().constant == cart::fixed::fromInt(1) &&
           (all.size() == 3 || !all.front().constant);
}

cart::ColourTable coloursOf(const NumberList& list, bool isForScreen) {
    cart::ColourTable colours = cart::plainColours;
    for (const NumberList::Entry& entry : list.entries)
        colours[entry.key & 15] = cart::colourIndex(isForScreen ? entry.value : entry.value & 15);
    return colours;
}

std::string paletteCode(const SyntaxTree& tree, const NumberList& list, bool isForScreen,
                        const cart::ColourTable& colours) {
    cart::ColourTable left = coloursOf(list, isForScreen);
    const cart::ColourTable before = left;
    const auto numeral = [&](int key) { return std::to_string(cart::colourNumber(colours[key & 15])); };
    std::vector<TextEdit> edits;
    for (const NumberList::Entry& entry : list.entries) {
        if (const int colour = entry.key & 15; before[colour] != colours[colour]) {
            edits.push_back({entry.numeral, numeral(colour)});
            left[colour] = colours[colour];
        }
    }
    std::string more;
    // A string can only go on with the next key.
    for (int key = list.isSplit ? list.entries.back().key + 1 : 0; left != colours; ++key) {
        if (list.isSplit || left[key] != colours[key])
            more += (list.isSplit ? "," : ",[" + std::to_string(key) + "]=") + numeral(key);
        left[key & 15] = colours[key & 15];
    }
    const Range last = list.entries.back().numeral;
    if (edits.empty() || edits.back().range != last)
        edits.push_back({last, std::string(tree.text(last))});
    edits.back().text += more;
    return editedText(tree, list.range, std::move(edits));
}

std::string paletteCode(const cart::ColourTable& colours) {
    std::string text = "split\"";
    for (int key = 1; key <= 16; ++key)
        text += std::to_string(cart::colourNumber(colours[key & 15])) + (key < 16 ? ',' : '"');
    return text;
}

cart::ColourTable screenPaletteOf(const SyntaxTree& tree, std::span<const BuiltinCall> calls) {
    std::array<std::set<uint8_t>, 16> given;
    std::set<const Node*> seen;
    for (const BuiltinCall& call : calls | std::views::filter(changesScreenPalette)) {
        const Argument& first = call.arguments[0];
        const Argument& second = call.arguments[1];
        if (first.constant && second.constant) {
            given[*first.constant >> 16 & 15].insert(cart::colourIndex(*second.constant >> 16));
        } else if (const auto list =
                       seen.insert(first.value).second ? numberListOf(tree, *first.value) : std::nullopt) {
            for (const NumberList::Entry& entry : list->entries)
                given[entry.key & 15].insert(cart::colourIndex(entry.value));
        }
    }
    cart::ColourTable colours = cart::plainColours;
    for (size_t colour = 0; colour < colours.size(); ++colour)
        colours[colour] = given[colour].size() == 1 ? *given[colour].begin() : colours[colour];
    return colours;
}

} // namespace lang
