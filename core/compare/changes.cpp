#include "compare/changes.h"

#include "cart/model/tabs.h"
#include "compare/text.h"

namespace compare {
namespace {

using Kind = Part::Kind;
using Texts = std::map<std::string, std::string>;

void addTabs(const std::string& before, const std::string& after, std::vector<Change>& changes) {
    const Lines olds = cart::splitTabs(before);
    const Lines news = cart::splitTabs(after);
    for (const Hunk& hunk : differences(olds, news)) {
        for (size_t oldAt = hunk.oldStart, newAt = hunk.newStart; oldAt < hunk.oldEnd || newAt < hunk.newEnd;) {
            // Where one side has more tabs, those are the extra ones whose title the other side's next tab lacks.
            const size_t oldsLeft = hunk.oldEnd - oldAt;
            const size_t newsLeft = hunk.newEnd - newAt;
            const bool isPair = oldsLeft == newsLeft ||
                                (oldsLeft && newsLeft && cart::tabTitle(olds[oldAt]) == cart::tabTitle(news[newAt]));
            Change change{{Kind::Tab, static_cast<int>(newAt)}};
            if (isPair || oldsLeft > newsLeft)
                change.before = olds[oldAt++];
            if (isPair || oldsLeft < newsLeft)
                change.after = news[newAt++];
            change.part.name = cart::tabTitle(change.after ? *change.after : *change.before);
            changes.push_back(std::move(change));
        }
    }
}

void addTexts(Kind kind, const Texts& before, const Texts& after, std::vector<Change>& changes) {
    Texts all = before;
    all.insert(after.begin(), after.end());
    for (const auto& [name, unused] : all) {
        const auto find = [&key = name](const Texts& texts) {
            return texts.contains(key) ? std::optional(texts.at(key)) : std::nullopt;
        };
        Change change{{kind, 0, name}, find(before), find(after)};
        if (change.before != change.after && (kind != Kind::Include || (change.before && change.after)))
            changes.push_back(std::move(change));
    }
}

std::string withoutTabChange(const Change& change, const std::string& code) {
    Lines tabs = cart::splitTabs(code);
    auto place = tabs.begin() + change.part.number;
    if (change.after)
        place = tabs.erase(place);
    if (change.before)
        tabs.insert(place, *change.before);
    return cart::joinTabs(tabs);
}

Texts withoutTextChange(const Change& change, Texts texts) {
    if (change.before)
        texts[change.part.name] = *change.before;
    else
        texts.erase(change.part.name);
    return texts;
}

} // namespace

std::vector<Change> changesBetween(const CartContent& before, const CartContent& after) {
    std::vector<Change> changes;
    addTabs(before.cart.code, after.cart.code, changes);
    addTexts(Kind::Include, before.includes, after.includes, changes);
    for (auto& [part, fields] : partsOfData(after.cart.data)) {
        std::erase_if(fields, [&](DataField field) { return field.in(before.cart.data) == field.in(after.cart.data); });
        if (!fields.empty())
            changes.push_back({part, {}, {}, std::move(fields)});
    }
    if (before.cart.label != after.cart.label)
        changes.push_back({{Kind::Label}});
    addTexts(Kind::Note, before.cart.notes, after.cart.notes, changes);
    addTexts(Kind::Section, foreignSections(before.cart), foreignSections(after.cart), changes);
    return changes;
}

CartContent withoutChange(const Change& change, const CartContent& before, CartContent after) {
    cart::Cart& cart = after.cart;
    switch (change.part.kind) {
    case Kind::Tab: cart.code = withoutTabChange(change, cart.code); break;
    case Kind::Include: after.includes = withoutTextChange(change, after.includes); break;
    case Kind::Note: cart.notes = withoutTextChange(change, cart.notes); break;
    case Kind::Section: setForeignSections(cart, withoutTextChange(change, foreignSections(cart))); break;
    case Kind::Label: cart.label = before.cart.label; break;
    default:
        for (const DataField field : change.fields)
            field.copy(before.cart.data, cart.data);
    }
    return after;
}

} // namespace compare
