#include "code/pane/code_tools.h"

#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "code/pane/describe.h"
#include "code/pane/pointer.h"
#include "code/pane/project_tools.h"
#include "code/popups/quick_pick.h"
#include "code/reference/api_reference.h"
#include "code/view/tab_editor.h"
#include "common/glyph_text.h"
#include "lang/assist/assist.h"
#include "lang/assist/call_hierarchy.h"
#include "lang/lint/silencing.h"

#include <QApplication>
#include <QMenu>

namespace code {
namespace {

/// The name of its entry in the reference; empty if there is none.
QString helpAtCursor(CodePane& pane) {
    const auto analysis = pane.model().analysis();
    const uint32_t offset = cursorOffset(pane);
    const auto name = lang::nameAt(*analysis, offset);
    const ApiEntry* entry = name && name->symbol->builtin ? pane.api().find(name->symbol->name) : nullptr;
    // The cursor may stand just after a number.
    for (const uint32_t at : {offset, offset - std::min(offset, 1U)}) {
        if (const auto topic = entry ? std::nullopt : lang::topicAt(*analysis, at))
            entry = pane.api().find(*topic, at);
    }
    if (const auto call = lang::callAt(*pane.model().shapes(), offset); !entry && call && call->builtin)
        entry = pane.api().find(call->builtin->name);
    return entry ? entry->name : QString();
}

TextSpan startOf(TextSpan span) {
    span.end = span.begin;
    return span;
}

/// The included file that the cursor's line names.
std::optional<TextSpan> includeAtCursor(const CodePane& pane) {
    const TextSpan here = pane.selectedSpan();
    const document::Document& document = pane.model().document();
    const lang::Source line({}, trimmedLine(*document.code(here.file), here.begin),
                            document.openCart().includes().reader());
    const lang::Source::Origin origin = line.origin(0);
    return origin.file.empty() ? std::nullopt : std::optional(TextSpan{origin.file, origin.offset, origin.offset});
}

/// Goes to the first of `places` after the cursor, or the last before it, in the order of the tabs; and round.
bool stepThrough(CodePane& pane, const std::vector<TextSpan>& places, bool backward) {
    if (places.empty())
        return false;
    Places index(pane.model());
    const auto distance = [&, here = index.order(pane.selectedSpan())](const TextSpan& place) {
        const auto there = index.order(place);
        return std::pair(backward ? there < here : there <= here, there);
    };
    return pane.select(
        startOf(backward ? std::ranges::max(places, {}, distance) : std::ranges::min(places, {}, distance)));
}

/// The outermost function or table that holds a place, such as "player"; or empty.
QString surroundingsOf(const CodeModel& model, const TextSpan& place) {
    for (const Definition& definition : model.annotations().definitions) {
        if (definition.span.touches(place.file, place.begin) && !definition.name.touches(place.file, place.begin))
            return shownName(definition.item.name);
    }
    return {};
}

void chooseDefinition(CodePane& pane, const lang::NameAt& name, const std::vector<lang::Range>& found) {
    constexpr size_t mostChoices = 200;
    const CodeModel& model = pane.model();
    Places index(model);
    Results choices;
    for (const lang::Range range : found | std::views::take(mostChoices)) {
        const TextSpan place = spanOf(model.analysis()->source(), range);
        const QString outer = surroundingsOf(model, place);
        choices.add({.text = excerptOf(model, place).left(60),
                     .detail = outer.isEmpty() ? outer : CodePane::tr("in %1").arg(outer),
                     .note = index.label(place)},
                    startOf(place));
    }
    QuickPick::pick(&pane, CodePane::tr("'%1' may be any of these").arg(shownName(name.symbol->name)), choices.rows,
                    CodePane::tr("Nothing has such a name."),
                    [&pane, places = choices.places](int id) { pane.jumpTo(places[id]); });
}

} // namespace

bool isAtEmptyArgument(const CodePane& pane, qsizetype typed) {
    const QTextCursor cursor = pane.editor()->textCursor();
    const QString line = cursor.block().text();
    const QString lead = line.left(std::max<qsizetype>(cursor.positionInBlock() - typed, 0)).trimmed();
    const QString rest = line.mid(cursor.positionInBlock()).trimmed();
    return (lead.endsWith('(') || lead.endsWith(',')) &&
           (rest.isEmpty() || rest.startsWith(')') || rest.startsWith(','));
}

uint32_t cursorOffset(const CodePane& pane) {
    const TextSpan here = pane.selectedSpan();
    return pane.model().sourceOffset(here.file, here.begin).value_or(pane.model().analysis()->source().text().size());
}

std::optional<lang::NameAt> nameAtCursor(CodePane& pane) {
    const TextSpan here = pane.selectedSpan();
    const std::optional<uint32_t> offset = pane.model().sourceOffset(here.file, here.begin);
    const auto name = offset ? lang::nameAt(*pane.model().analysis(), *offset) : std::nullopt;
    if (!name)
        pane.say(CodePane::tr("Put the cursor on a name first."));
    return name;
}

void goToDefinition(CodePane& pane) {
    CodeModel& model = pane.model();
    model.check();
    if (const auto include = includeAtCursor(pane))
        return pane.jumpTo(*include);
    const auto analysis = model.analysis();
    const TextSpan here = pane.selectedSpan();
    const uint32_t offset = cursorOffset(pane);
    const auto chip = std::ranges::find_if(model.annotations().chips,
                                           [&](const Chip& each) { return each.span.touches(here.file, here.begin); });
    if (chip != model.annotations().chips.end() && !lang::nameAt(*analysis, offset)) {
        emit pane.chipChosen(Chip(*chip), Chip::Use::Open);
        return;
    }
    const auto name = nameAtCursor(pane);
    if (!name)
        return;
    const std::vector<lang::Range> found = lang::definitions(*model.shapes(), offset);
    if (found.empty() && name->symbol->builtin)
        showHelp(pane);
    else if (found.empty())
        goToDefinitionElsewhere(pane);
    else if (std::ranges::count(found, name->range) > 0)
        findReferences(pane);
    else if (found.size() > 1)
        chooseDefinition(pane, *name, found);
    else
        pane.jumpTo(startOf(spanOf(analysis->source(), found.front())));
}

void showCalls(CodePane& pane) {
    CodeModel& model = pane.model();
    const auto calls = lang::callHierarchy(*model.shapes(), cursorOffset(pane));
    if (!calls)
        return pane.say(CodePane::tr("Put the cursor on a function's name, or inside a function, first."));
    Places index(model);
    Results results;
    const auto addRows = [&](const QString& title, const QString& none,
                             const std::vector<lang::CallHierarchy::Row>& rows) {
        results.rows.append({.text = title.arg(shownName(calls->function)),
                             .detail = rows.empty() ? none : QString(),
                             .isHeading = true,
                             .id = -1});
        for (const lang::CallHierarchy::Row& row : rows | std::views::take(Results::mostRows)) {
            const TextSpan place = spanOf(model.analysis()->source(), row.call);
            results.add({.text = row.function.empty() ? CodePane::tr("The top level") : shownName(row.function),
                         .detail = row.count > 1 ? CodePane::tr("%1 calls").arg(row.count) : QString(),
                         .note = index.label(place),
                         .badge = "f",
                         .tone = Item::Tone::Accent,
                         .depth = 1 + row.depth},
                        place);
        }
    };
    addRows(CodePane::tr("Calls to %1"), CodePane::tr("none that are known"), calls->callers);
    addRows(CodePane::tr("Calls from %1"), CodePane::tr("none of the cart's functions"), calls->callees);
    emit pane.found(results);
}

void goToSymbol(CodePane& pane) {
    pane.model().check();
    Places index(pane.model());
    QList<Item> items;
    std::vector<TextSpan> places;
    const auto add = [&](Item item, const TextSpan& place) {
        item.id = static_cast<int>(places.size());
        items << item;
        places.push_back(startOf(place));
    };
    for (const Definition& definition : pane.model().annotations().definitions) {
        Item item = itemOf(definition);
        item.note = index.label(definition.name);
        add(item, definition.name);
    }
    const document::Project& project = pane.model().document().project();
    for (const EditorPage& page : pane.model().projectPages()) {
        const bool isOwn = page.file == pane.model().document().file();
        add({.text = index.title(page),
             .note = isOwn                                    ? CodePane::tr("tab")
                     : project.bufferNamed(page.file)->cart() ? CodePane::tr("cart")
                                                              : CodePane::tr("included file"),
             .badge = "#"},
            index.start(page));
    }
    QuickPick::pick(&pane, CodePane::tr("Go to a function, variable, tab or file"), items,
                    CodePane::tr("Nothing has such a name."), [&pane, places](int id) { pane.jumpTo(places[id]); });
}

void goToLine(CodePane& pane) {
    const int lines = pane.editor()->blockCount();
    const auto respond = [lines](const QString& text) -> QuickPick::Answer {
        const int line = text.toInt();
        if (line < 1 || line > lines)
            return {{}, CodePane::tr("Type a number from 1 to %1.").arg(lines), !text.isEmpty()};
        return {{{.text = CodePane::tr("Go to line %1").arg(line), .id = line}}};
    };
    QuickPick::ask(&pane, CodePane::tr("Line"), {}, respond, [&pane](const Item& item, const QString&) {
        pane.reveal({pane.editor()->page().file, pane.editor()->page().tab, item.id, 1});
        pane.setFocus();
    });
}

void goToFunction(CodePane& pane, bool backward) {
    pane.model().check();
    std::vector<TextSpan> places;
    for (const Definition& definition : pane.model().annotations().definitions) {
        if (definition.isFunction())
            places.push_back(definition.name);
    }
    if (!stepThrough(pane, places, backward))
        pane.say(CodePane::tr("The code has no functions yet."));
}

void goToProblem(CodePane& pane, bool backward) {
    pane.model().check();
    const std::vector<ProblemMark>& problems = pane.model().annotations().problems;
    std::vector<TextSpan> places;
    std::ranges::transform(problems, std::back_inserter(places), &ProblemMark::span);
    if (!stepThrough(pane, places, backward))
        return pane.say(CodePane::tr("No problems were found."));
    const auto reached = std::ranges::find(places, pane.selectedSpan(), startOf);
    if (reached != places.end())
        pane.say(common::shownMessage(problems[reached - places.begin()].finding.message));
}

void goToPartner(CodePane& pane) {
    const auto analysis = pane.model().analysis();
    const uint32_t offset = cursorOffset(pane);
    const std::vector<lang::Range> partners = lang::matchingTokens(*analysis, offset);
    if (partners.size() < 2)
        return pane.say(CodePane::tr("There is no bracket or keyword with a partner here."));
    const auto next = std::ranges::upper_bound(partners, offset, {}, &lang::Range::begin);
    pane.select(startOf(spanOf(analysis->source(), next == partners.end() ? partners.front() : *next)));
}

void showReference(CodePane& pane) {
    emit pane.helpRequested(helpAtCursor(pane));
}

void showHelp(CodePane& pane) {
    if (pane.isAncestorOf(QApplication::focusWidget()) && !helpAtCursor(pane).isEmpty())
        showReference(pane);
    else
        emit pane.manualRequested();
}

void offerFixes(CodePane& pane) {
    CodeModel& model = pane.model();
    model.check();
    const TextSpan here = pane.selectedSpan();
    const std::string& code = *model.document().code(here.file);
    const TextSpan line{here.file, lineStart(code, here.begin), lineEnd(code, here.begin)};
    std::vector<ProblemMark> problems;
    std::ranges::copy_if(model.annotations().problems, std::back_inserter(problems), [&](const ProblemMark& problem) {
        return (!problem.finding.fixes.empty() || problem.finding.severity != lang::Finding::Severity::Error) &&
               line.touches(problem.span.file, problem.span.begin);
    });
    if (problems.empty())
        return pane.say(CodePane::tr("There is nothing on this line that has a plain fix."));
    std::ranges::stable_partition(problems,
                                  [&](const ProblemMark& each) { return each.span.touches(here.file, here.begin); });

    constexpr size_t mostIgnored = 5;
    auto* menu = new QMenu(&pane);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const lang::Fix& fix, const QString& text) {
        menu->addAction(QString(text).replace('&', "&&"), &pane, [&model, analysis = model.analysis(), fix] {
            model.apply(*analysis, fix.edits, common::shownMessage(fix.title));
        });
    };
    for (const ProblemMark& problem : problems) {
        for (const lang::Fix& fix : problem.finding.fixes)
            offer(fix, common::shownMessage(fix.title));
    }
    menu->addSeparator();
    for (const ProblemMark& problem : problems | std::views::take(mostIgnored)) {
        if (problem.finding.severity != lang::Finding::Severity::Error)
            offer(lang::silencing(*model.analysis(), problem.finding),
                  CodePane::tr("Ignore: %1").arg(common::shownMessage(problem.finding.message)));
    }
    menu->popup(pane.editor()->viewport()->mapToGlobal(pane.editor()->cursorRect().bottomLeft()));
    menu->setActiveAction(menu->actions().at(menu->actions().constFirst()->isSeparator() ? 1 : 0));
}

void ignoreProblem(CodePane& pane, const QString& message) {
    CodeModel& model = pane.model();
    model.check();
    const TextSpan here = pane.selectedSpan();
    const std::vector<ProblemMark>& problems = model.annotations().problems;
    const auto found = std::ranges::find_if(problems, [&](const ProblemMark& problem) {
        return startOf(problem.span) == here && common::shownMessage(problem.finding.message) == message;
    });
    if (found == problems.end())
        return;
    const lang::Fix fix = lang::silencing(*model.analysis(), found->finding);
    model.apply(*model.analysis(), fix.edits, common::shownMessage(fix.title));
}

void stepNumber(CodePane& pane, int steps) {
    if (auto scrub = Scrub::start(pane, pane.editor()->page().file, pane.editor()->cursorOffset()))
        scrub->setSteps(steps);
    else
        pane.say(CodePane::tr("Put the cursor on a number first."));
}

} // namespace code
