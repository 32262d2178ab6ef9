#include "lang/literals/fades.h"

#include "lang/analysis/tree_queries.h"
#include "lang/literals/palettes.h"
#include "lang/literals/spelling.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace lang {
namespace {

using KeyedLists = std::vector<std::pair<int, NumberList>>;

/// Empty unless they are all lists of colours, of one length.
KeyedLists colourListsIn(const SyntaxTree& tree, const Node& table) {
    KeyedLists lists;
    const auto isColour = [](const NumberList::Entry& entry) {
        return (entry.value & ~0x8f) == 0 || (entry.value < 0 && entry.value >= -16);
    };
    if (table.childCount < Fade::leastSteps || table.childCount > Fade::mostSteps)
        return lists;
    for (const auto& [key, item] : numberedItems(tree, table)) {
        std::optional<NumberList> list = numberListOf(tree, *item);
        if (!list || !std::ranges::all_of(list->entries, isColour) ||
            (!lists.empty() && list->entries.size() != lists.front().second.entries.size()))
            return {};
        lists.emplace_back(key, std::move(*list));
    }
    return lists;
}

/// One way to read the lists. `shift` is 1 if colour 0 has the key 1.
struct Reading {
    bool isByColour = false;
    int shift = 0;

    Fade of(const KeyedLists& lists) const {
        const size_t length = lists.front().second.entries.size();
        const size_t colours = isByColour ? lists.size() : length;
        const size_t steps = isByColour ? length : lists.size();
        Fade fade;
        if (colours < 15 || colours > 16 || steps < Fade::leastSteps || steps > Fade::mostSteps)
            return fade;
        fade.steps.assign(steps, cart::plainColours);
        fade.numerals.resize(steps);
        for (size_t row = 0; row < lists.size(); ++row) {
            for (size_t at = 0; const NumberList::Entry& entry : lists[row].second.entries) {
                const size_t step = isByColour ? at++ : row;
                const int colour = ((isByColour ? lists[row].first : entry.key) - shift) & 15;
                fade.steps[step][colour] = cart::colourIndex(entry.value);
                fade.numerals[step][colour] = entry.numeral;
                fade.isForScreen |= fade.steps[step][colour] >= 16;
            }
        }
        return fade;
    }
};

/// How many colours are themselves at the better of its ends; -1 if it is no fade.
int plainnessOf(const Fade& fade) {
    int best = -1;
    for (size_t step = 0; step < fade.steps.size(); step += fade.steps.size() - 1) {
        const auto isItself = [&](uint8_t colour) { return fade.steps[step][colour] == colour; };
        best = std::max(best, static_cast<int>(std::ranges::count_if(cart::plainColours, isItself)));
    }
    return best;
}

/// By the name of each table from which pal() is given something: whether that is for the screen.
std::map<const Symbol*, bool> tablesGivenToPal(const Analysis& analysis, std::span<const BuiltinCall> calls) {
    std::map<const Symbol*, bool> tables;
    for (const BuiltinCall& call : calls) {
        for (const Argument& argument : call.arguments) {
            const Node* table = argument.node;
            while (call.builtin->name == "pal" && table->kind == NodeKind::Index)
                table = &analysis.tree().child(*table, 0);
            if (const Symbol* symbol = table != argument.node ? symbolOf(analysis, *table) : nullptr)
                tables[symbol] |= changesScreenPalette(call);
        }
    }
    return tables;
}

bool isMeasured(const Analysis& analysis, const Symbol& table) {
    return std::ranges::any_of(table.references, [&](const Reference& reference) {
        return reference.token > 0 && analysis.tree().tokens[reference.token - 1].kind == TokenKind::Hash;
    });
}

std::string stepsCode(std::span<const cart::ColourTable> steps, std::string_view separator) {
    std::string text;
    for (const cart::ColourTable& step : steps)
        text.append(text.empty() ? "" : separator).append(paletteCode(step));
    return text;
}

} // namespace

std::vector<Fade> findFades(const Analysis& analysis, std::span<const BuiltinCall> calls) {
    constexpr int plainEnough = 13;
    const SyntaxTree& tree = analysis.tree();
    const std::map<const Symbol*, bool> given = tablesGivenToPal(analysis, calls);
    std::vector<Fade> fades;
    for (const Node& table : tree.nodes) {
        const KeyedLists lists = table.kind == NodeKind::Table ? colourListsIn(tree, table) : KeyedLists();
        if (lists.empty())
            continue;
        constexpr std::array<Reading, 4> readings{{{false, 0}, {false, 1}, {true, 0}, {true, 1}}};
        const Reading best =
            std::ranges::max(readings, {}, [&](const Reading& reading) { return plainnessOf(reading.of(lists)); });
        Fade fade = best.of(lists);
        const Node* const holder = holderOf(analysis, table);
        const Symbol* const name = holder ? symbolOf(analysis, *holder) : nullptr;
        const bool isNamed = name && (given.contains(name) || name->name.find("fade") != std::string_view::npos);
        if (plainnessOf(fade) < (isNamed ? 0 : plainEnough))
            continue;
        fade.range = tree.range(table);
        fade.isForScreen |= given.contains(name) && given.at(name);
        fade.mayResize = name && !best.isByColour && best.shift == 0 && isMeasured(analysis, *name) &&
                         !hasComment(tree, fade.range) &&
                         std::ranges::count(tree.children(table), NodeKind::KeyedItem, &Node::kind) == 0;
        fades.push_back(std::move(fade));
    }
    return fades;
}

std::string fadeCode(const SyntaxTree& tree, const Fade& fade, std::span<const cart::ColourTable> steps) {
    if (steps.size() != fade.steps.size()) {
        const std::string_view inside = tree.text({fade.range.begin + 1, fade.range.end - 1});
        const std::string before(inside.substr(0, inside.find_first_not_of(" \t\n")));
        const std::string after(inside.substr(inside.find_last_not_of(" \t\n") + 1));
        return '{' + before + stepsCode(steps, ',' + before) + after + '}';
    }
    std::vector<TextEdit> edits;
    for (size_t step = 0; step < steps.size(); ++step) {
        for (const uint8_t colour : cart::plainColours) {
            if (const Range numeral = fade.numerals[step][colour];
                numeral != Range() && steps[step][colour] != fade.steps[step][colour])
                edits.push_back({numeral, std::to_string(cart::colourNumber(steps[step][colour]))});
        }
    }
    return editedText(tree, fade.range, std::move(edits));
}

std::string fadeFunction(const std::string& name, std::span<const cart::ColourTable> steps, const std::string& indent) {
    const std::string table = name + "_steps";
    return table + "={\n" + indent + stepsCode(steps, ",\n" + indent) + "\n}\n\nfunction " + name + "(amount)\n" +
           indent + "pal(" + table + "[mid(1,ceil(mid(0,amount,1)*#" + table + "),#" + table + ")],1)\nend\n";
}

} // namespace lang
