#include "minify/naming.h"

#include "lang/analysis/tree_queries.h"
#include "lang/syntax/token_rules.h"
#include "minify/unique_names.h"

#include <utility>

namespace minify {

using lang::Symbol;
using lang::SymbolKind;

Namer::Namer(const lang::Analysis& analysis, const Hints& hints, RenamedNames renaming)
    : m_analysis(analysis),
      m_shapes(renaming == RenamedNames::Fields ? std::make_unique<lang::Shapes>(analysis) : nullptr),
      m_rules(m_shapes ? lang::NameRules(*m_shapes) : lang::NameRules(analysis)) {
    for (const Symbol& symbol : analysis.symbols().all()) {
        const Symbol* twin = lang::twinOf(analysis, symbol);
        const bool isFixed = keepsName(symbol, hints, renaming) || (twin && keepsName(*twin, hints, renaming));
        const size_t uses = symbol.references.size() + (twin ? twin->references.size() : 0);
        m_units.push_back({&symbol, twin, static_cast<int>(uses), isFixed, {}});
    }
    findRivals();
    rankLetters();
}

int Namer::indexOf(const Symbol& symbol) const {
    return static_cast<int>(&symbol - m_analysis.symbols().all().data());
}

bool Namer::keepsName(const Symbol& symbol, const Hints& hints, RenamedNames renaming) {
    if (isUnique(symbol.name))
        return false;
    if (renaming == RenamedNames::Nothing && isShared(symbol))
        return true;
    const Symbol* twin = lang::twinOf(m_analysis, symbol);
    // A built-in that the cart has taken over may be a local of PICO-8's, and a global would cost other cycles. What
    // the cart never sets may be a built-in that we do not know.
    const bool isConsoles = symbol.builtin || (isShared(symbol) && !symbol.isSet && !(twin && twin->isSet));
    return isConsoles || hints.preserves(symbol) || (renaming != RenamedNames::Fields && isKey(m_analysis, symbol)) ||
           !m_rules.mayChange(symbol);
}

void Namer::findRivals() {
    const lang::SyntaxTree& tree = m_analysis.tree();
    std::vector<int> seenBy(m_units.size(), -1);
    std::unordered_map<const lang::Node*, std::vector<int>> labels;
    for (int index = 0; Unit& unit : m_units) {
        const Symbol& symbol = *unit.symbol;
        const auto meet = [&](int other) {
            if (std::exchange(seenBy[other], index) != index) {
                unit.rivals.push_back(other);
                m_units[other].rivals.push_back(index);
            }
        };
        if (symbol.kind == SymbolKind::Label) {
            std::ranges::for_each(labels[symbol.function], meet);
            labels[symbol.function].push_back(index);
        }
        // A variable would hide whatever is named within its scope, and is from outside it.
        for (uint32_t token = m_analysis.tokenFrom(symbol.scope.begin);
             symbol.isVariable() && tree.tokens[token].range.begin < symbol.scope.end; ++token) {
            const Symbol* other = m_analysis.symbols().ofToken(token);
            if (other && (other->kind == SymbolKind::Global || (other->isVariable() && other < &symbol)))
                meet(indexOf(*other));
        }
        ++index;
    }
}

void Namer::rankLetters() {
    const lang::SyntaxTree& tree = m_analysis.tree();
    std::array<int, 256> counts{};
    for (uint32_t token = 0; token < tree.tokens.size(); ++token) {
        const Symbol* symbol = m_analysis.symbols().ofToken(token);
        if (symbol && !m_units[indexOf(*symbol)].isFixed)
            continue;
        for (const char byte : tree.text(tree.tokens[token].range))
            ++counts[static_cast<uint8_t>(byte)];
    }
    const auto add = [&](std::string letters) {
        std::ranges::stable_sort(letters, std::greater(),
                                 [&](char byte) { return counts[static_cast<uint8_t>(byte)]; });
        m_letters += letters;
    };
    add("etnolidfracsupxhymbgwvkqjz_0123456789");
    add("ETNOLIDFRACSUPXHYMBGWVKQJZ");
}

std::vector<std::string> Namer::pool(size_t letters) const {
    std::vector<std::string> names;
    const auto add = [&names](std::string name) {
        if (lang::isName(name) && !name.starts_with("__"))
            names.push_back(std::move(name));
    };
    for (size_t at = 0; at < m_letters.size() && names.size() < letters; ++at)
        add(m_letters.substr(at, 1));
    // Longer names come as the digits of a count do, but use the commonest letters for as long as they last.
    const size_t wanted = m_units.size() + 1000;
    for (size_t rarest = 0; rarest < m_letters.size(); ++rarest) {
        for (size_t other = 0; other <= rarest; ++other) {
            add({m_letters[other], m_letters[rarest]});
            if (other < rarest)
                add({m_letters[rarest], m_letters[other]});
        }
    }
    for (size_t count = 0; names.size() < 2 * wanted; ++count)
        add(m_letters.substr(count % 8, 1) + "_" + std::to_string(count / 8));
    return names;
}

std::vector<int> Namer::ordered(const Scheme& scheme) const {
    std::unordered_map<std::string_view, int> usesOfName;
    std::vector<int> order;
    for (const Unit& unit : m_units) {
        if (unit.isFixed || (unit.twin && unit.symbol->kind == SymbolKind::Field))
            continue;
        order.push_back(indexOf(*unit.symbol));
        usesOfName[stemOf(unit.symbol->name)] += isShared(*unit.symbol) ? 0 : unit.uses;
    }
    const auto weightOf = [&](int index) {
        const Unit& unit = m_units[index];
        if (isShared(*unit.symbol))
            return scheme.longNamesInOrder && unit.uses < 8 ? 0 : unit.uses;
        if (scheme.order == Scheme::Order::ByPlace && unit.symbol->function)
            return INT32_MAX;
        return scheme.order == Scheme::Order::ByOldName ? usesOfName[stemOf(unit.symbol->name)] : unit.uses;
    };
    std::ranges::stable_sort(order, std::greater(), weightOf);
    return order;
}

int Namer::spaceOf(const Symbol& symbol) const {
    return isShared(symbol) && !isGlobal(m_analysis, symbol) ? 1 : 0;
}

Names Namer::choose(const Scheme& scheme) const {
    const std::vector<std::string> names = pool(scheme.letters);
    std::unordered_map<std::string_view, int> placeOf;
    for (const std::string& name : names)
        placeOf.emplace(name, placeOf.size());
    // The names that globals have, and those that fields have. `_ENV` makes them one namespace.
    std::array<std::vector<bool>, 2> taken{std::vector<bool>(names.size()), std::vector<bool>(names.size())};
    std::array<size_t, 2> firstFree{};
    std::vector<int> chosen(m_units.size(), -1);
    const auto give = [&](const Unit& unit, int place) {
        chosen[indexOf(*unit.symbol)] = place;
        if (isShared(*unit.symbol))
            taken[spaceOf(*unit.symbol)][place] = true;
    };
    for (const Unit& unit : m_units) {
        if (const auto found = placeOf.find(unit.symbol->name); unit.isFixed && found != placeOf.end())
            give(unit, found->second);
    }

    Names result(m_units.size());
    std::vector<int> barredFor(names.size(), -1);
    std::unordered_map<std::string_view, int> lastFor;
    for (const int index : ordered(scheme)) {
        const Unit& unit = m_units[index];
        const Symbol& symbol = *unit.symbol;
        for (const int rival : unit.rivals) {
            if (chosen[rival] >= 0)
                barredFor[chosen[rival]] = index;
        }
        const int space = spaceOf(symbol);
        const auto isFree = [&](size_t place) {
            return barredFor[place] != index && !(isShared(symbol) && taken[space][place]) &&
                   !m_rules.isReserved(symbol, names[place]);
        };
        while (taken[space][firstFree[space]])
            ++firstFree[space];
        size_t place = isShared(symbol) ? firstFree[space] : 0;
        const bool follows = scheme.order == Scheme::Order::ByOldName && !isShared(symbol);
        if (const auto last = lastFor.find(stemOf(symbol.name));
            follows && last != lastFor.end() && isFree(last->second))
            place = last->second;
        while (!isFree(place))
            ++place;
        if (follows)
            lastFor.try_emplace(stemOf(symbol.name), place);
        give(unit, static_cast<int>(place));
        result[index] = names.at(place);
        if (unit.twin)
            result[indexOf(*unit.twin)] = names[place];
    }
    return result;
}

} // namespace minify
