#include "panels/profiler/cost_rows.h"

#include "common/glyph_text.h"
#include "panels/profiler/profiler_texts.h"

#include <ranges>

namespace profiler {
namespace {

using common::toShown;
using Cell = CostTable::Cell;
using Kind = CostTable::Column::Kind;
using Tone = CostTable::Tone;

constexpr size_t mostLines = 500;

Cell share(double percent) {
    return {percentText(percent), percent};
}

Cell ratio(int64_t part, int64_t whole) {
    const double value = whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
    return {whole > 0 ? countText(value) : QString(), value};
}

Cell nameOf(const debug::Profile::Function& function) {
    return {toShown(function.name), 0, function.isBuiltIn ? Tone::BuiltIn : Tone::Plain};
}

QString keyOf(const debug::Profile::Function& function) {
    return (function.isBuiltIn ? '+' : '-') + toShown(function.name);
}

CostTable::Row changeRow(const QString& key, const debug::Place& place, const Cell& name, double before, double after) {
    const double change = after - before;
    const Cell difference{change == 0 ? QString() : (change > 0 ? "+" : "") + percentText(change), change,
                          change > 0 ? Tone::Bad : Tone::Good};
    return {key, place, {name, share(before), share(after), difference}};
}

} // namespace

CostTable* CostRows::functionTable() {
    auto* table = new CostTable(tr("Functions"),
                                {{tr("Function"), tr("Built-ins are blue"), Kind::Code},
                                 {tr("Self"), tr("Its own code, as a share of the CPU in one frame"), Kind::Share},
                                 {tr("Total"), tr("With everything that it calls"), Kind::Share},
                                 {tr("Calls"), tr("Calls per frame")},
                                 {tr("Cycles/call"), tr("Total cycles per call")}},
                                1);
    table->setPlaceholder(tr("What each function costs appears here once the cart runs."));
    return table;
}

CostRows::Rows CostRows::functions(const debug::Profile& profile) {
    Rows rows;
    for (const debug::Profile::Function& function : profile.functions) {
        if (function.total == 0 && function.calls == 0)
            continue;
        rows.push_back(
            {keyOf(function),
             function.place,
             {nameOf(function), share(profile.percent(function.self)), share(profile.percent(function.total)),
              ratio(function.calls, profile.frames), ratio(function.total, function.calls)}});
    }
    return rows;
}

CostTable* CostRows::lineTable() {
    auto* table = new CostTable(
        tr("Lines"),
        {{tr("CPU"), tr("The line and the built-ins that it calls, as a share of the CPU in one frame"), Kind::Share},
         {tr("Runs"), tr("Runs per frame")},
         {tr("Code"), tr("Click a line to see it in the editor"), Kind::Code},
         {tr("Place"), tr("Where the line is"), Kind::Text}},
        0);
    table->setPlaceholder(tr("The costliest lines appear here once the cart runs."));
    return table;
}

CostRows::Rows CostRows::lines(const debug::Profile& profile, const std::string& ownCart) {
    Rows rows;
    for (const debug::Profile::Line& line : profile.lines | std::views::take(mostLines)) {
        const QString place = placeText(line.place, debug::sourceOf(profile.sources, line.place.cart), ownCart);
        rows.push_back({place + keyOf(profile.functions[line.function]),
                        line.place,
                        {share(profile.percent(line.cycles)),
                         ratio(line.runs, place.isEmpty() ? 0 : profile.frames),
                         {toShown(line.text)},
                         {place, line.place.position.tab * 1e6 + line.place.position.line, Tone::Muted}}});
    }
    return rows;
}

CostTable* CostRows::changeTable() {
    return new CostTable(tr("Before and after"),
                         {{tr("Function"), tr("Those that changed most come first"), Kind::Code},
                          {tr("Before"), tr("Its own share of the CPU when the stretch was pinned")},
                          {tr("After"), tr("The same with the cart as it is now")},
                          {tr("Change"), tr("Green is a gain")}},
                         -1);
}

CostRows::Rows CostRows::changes(const debug::Profile& before, const debug::Profile& after) {
    Rows rows{changeRow({}, {}, {tr("Whole frame")}, before.percent(before.cycles), after.percent(after.cycles))};
    for (const debug::CostChange& change : debug::compare(before, after))
        rows.push_back(changeRow(keyOf(change.function), change.function.place, nameOf(change.function), change.before,
                                 change.after));
    return rows;
}

CostTable* CostRows::strokeTable() {
    auto* table = new CostTable(tr("Lines that drew the pixel"),
                                {{tr("Drawn by"), tr("The one on top comes first"), Kind::Code},
                                 {tr("Place"), tr("Where the line is"), Kind::Text}},
                                -1);
    table->setSortingEnabled(false);
    return table;
}

CostRows::Rows CostRows::strokes(const debug::Overdraw& overdraw, int pixel, const std::string& ownCart) {
    Rows rows;
    for (const int index : overdraw.pixels[pixel].strokes | std::views::reverse) {
        const debug::Overdraw::Stroke& stroke = overdraw.strokes[index];
        const lang::Source* const source = debug::sourceOf(overdraw.sources, stroke.place.cart);
        rows.push_back({QString::number(rows.size()),
                        stroke.place,
                        {{toShown(stroke.text), 0, rows.empty() ? Tone::Plain : Tone::Muted},
                         {placeText(stroke.place, source, ownCart), 0, Tone::Muted}}});
    }
    return rows;
}

} // namespace profiler
