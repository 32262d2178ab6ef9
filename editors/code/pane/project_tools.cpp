#include "code/pane/project_tools.h"

#include "cart/model/error.h"
#include "cart/model/p8scii.h"
#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "code/pane/code_tools.h"
#include "code/popups/quick_pick.h"
#include "common/glyph_text.h"
#include "lang/assist/across_carts.h"
#include "lang/assist/format.h"
#include "project/includes.h"

#include <QPointer>

namespace code {
namespace {

using document::OpenCart;

/// The carts in which a name may stand, with the one in front first.
class Reach {
public:
    /// Throws cart::Error if they cannot all be had.
    Reach(document::Document& document, uint32_t offset) {
        document::Project& project = document.project();
        add(document.openCart());
        std::set<std::string> followed;
        for (size_t known = 0; std::exchange(known, m_carts.size()) < m_carts.size();) {
            for (const lang::FileRange& place : lang::referencesInAll(analyses(), offset)) {
                if (!followed.insert(place.file).second)
                    continue;
                const document::Buffer& file = *project.bufferNamed(place.file);
                for (const auto& users : {project.cartsUsing(file), project.openOutsiders(file)})
                    std::ranges::for_each(users, [this](OpenCart* cart) { add(*cart); });
            }
        }
    }

    lang::Analyses analyses() const { return m_analyses; }
    /// Whether the code is still as it was.
    bool isCurrent() const {
        return std::ranges::all_of(
            m_carts, [](const auto& one) { return one.first && one.first->codeVersion() == one.second->version(); });
    }

private:
    void add(OpenCart& cart) {
        if (std::ranges::none_of(m_carts, [&](const auto& one) { return one.first == &cart; }))
            m_analyses.push_back(m_carts.emplace_back(&cart, cart.analysis()).second.get());
    }

    std::vector<std::pair<QPointer<OpenCart>, document::SharedAnalysis>> m_carts;
    std::vector<const lang::Analysis*> m_analyses;
};

std::optional<Reach> reachOf(CodePane& pane, uint32_t offset) try {
    return Reach(pane.model().document(), offset);
} catch (const cart::Error& error) {
    pane.say(common::translated(error.message()));
    return std::nullopt;
}

void sayWhyNotFormatted(CodePane& pane, const lang::Diagnostic& refusal) {
    pane.reveal(refusal.position);
    pane.say(CodePane::tr("This must be fixed before the code can be formatted: %1")
                 .arg(common::shownMessage(refusal.message)));
}

} // namespace

void findReferences(CodePane& pane) {
    const auto name = nameAtCursor(pane);
    const auto reach = name ? reachOf(pane, name->range.begin) : std::nullopt;
    if (!reach)
        return;
    std::vector<TextSpan> places;
    for (const auto& [file, begin, end] : lang::referencesInAll(reach->analyses(), name->range.begin))
        places.push_back({file, begin, end});
    emit pane.found(CodePane::tr("References to %1").arg(shownName(name->symbol->name)), places);
}

void goToDefinitionElsewhere(CodePane& pane) {
    const auto name = nameAtCursor(pane);
    const auto reach = name ? reachOf(pane, name->range.begin) : std::nullopt;
    if (!reach)
        return;
    const lang::Source::Origin here = reach->analyses().front()->source().origin(name->range.begin);
    for (const lang::Analysis* cart : reach->analyses()) {
        const std::optional<uint32_t> offset = cart->source().offset(here);
        if (const auto found = offset ? lang::definitions(*cart, *offset) : std::vector<lang::Range>(); !found.empty())
            return pane.jumpTo(spanOf(cart->source(), {found.front().begin, found.front().begin}));
    }
    pane.say(CodePane::tr("Nothing in the code sets '%1'.").arg(shownName(name->symbol->name)));
}

void renameSymbol(CodePane& pane) {
    const auto name = nameAtCursor(pane);
    const auto reach = name ? reachOf(pane, name->range.begin) : std::nullopt;
    if (!reach)
        return;
    const uint32_t offset = name->range.begin;
    if (const auto obstacle = lang::renameObstacleInAll(reach->analyses(), offset))
        return pane.say(common::shownMessage(*obstacle));
    const QString old = shownName(name->symbol->name);
    const auto renaming = [reach, offset](const QString& text) {
        return lang::renameInAll(reach->analyses(), offset, cart::toP8scii(common::fromShown(text)));
    };
    const auto respond = [renaming, old](const QString& text) -> QuickPick::Answer {
        if (text.isEmpty() || text == old)
            return {{}, CodePane::tr("Type a new name for '%1'.").arg(old)};
        const auto [edits, carts, refusal] = renaming(text);
        if (refusal)
            return {{}, common::shownMessage(*refusal), true};
        const QString count = edits.size() == 1 ? CodePane::tr("1 place") : CodePane::tr("%1 places").arg(edits.size());
        return {{{.text = CodePane::tr("Rename '%1' to '%2'").arg(old, text),
                  .note = carts > 1 ? CodePane::tr("%1, in %2 carts").arg(count).arg(carts) : count}}};
    };
    QuickPick::ask(&pane, CodePane::tr("New name"), old, respond,
                   [&pane, reach, renaming](const Item&, const QString& text) {
                       pane.setFocus();
                       if (!reach->isCurrent() ||
                           !pane.model().document().editCode(renaming(text).edits, {CodePane::tr("Rename")}))
                           pane.say(CodePane::tr("The code has changed in the meantime, so nothing was renamed."));
                   });
}

void formatCode(CodePane& pane) {
    CodeModel& model = pane.model();
    document::Document& document = model.document();
    const TextSpan here = pane.selectedSpan();
    const bool isAll = here.begin == here.end;
    lang::FileFormatting formatting;
    if (here.file == document.file()) {
        const lang::Range range{isAll ? 0 : model.sourceOffset(here.file, here.begin).value_or(0),
                                isAll ? UINT32_MAX : model.sourceOffset(here.file, here.end).value_or(UINT32_MAX)};
        const auto [edits, refusal] = lang::format(*model.analysis(), {}, range);
        formatting = {lang::toFileEdits(*document.source(), edits), refusal};
    } else if (!document.isPico8Code(here.file)) {
        return pane.say(CodePane::tr("Only PICO-8's Lua can be formatted."));
    } else if (const std::string& code = *document.code(here.file); project::isGenerated(code)) {
        return pane.say(CodePane::tr("Its first line says that this file is generated, so it is left as it is."));
    } else {
        formatting = lang::formatFile(here.file, code, isAll ? 0 : here.begin, isAll ? SIZE_MAX : here.end);
    }
    if (formatting.refusal)
        sayWhyNotFormatted(pane, *formatting.refusal);
    else if (formatting.edits.empty() || !document.editCode(formatting.edits, {CodePane::tr("Format")}))
        pane.say(CodePane::tr("The code is already formatted."));
}

void formatProject(CodePane& pane) {
    document::Project& project = pane.model().document().project();
    std::vector<lang::FileEdit> edits;
    std::set<const document::Buffer*> done;
    int changed = 0;
    const auto take = [&](const std::vector<lang::FileEdit>& more) {
        changed += more.empty() ? 0 : 1;
        edits.insert(edits.end(), more.begin(), more.end());
    };
    for (OpenCart* cart : project.carts()) {
        const auto [own, refusal] = lang::format(*cart->analysis());
        if (refusal)
            return sayWhyNotFormatted(pane, *refusal);
        take(lang::toFileEdits(cart->analysis()->source(), own));
        for (const document::Buffer* file : cart->includedFiles()) {
            if (!file->cart() && !project::isGenerated(file->code()) && done.insert(file).second)
                take(lang::formatFile(file->name(), file->code()).edits);
        }
    }
    project.editCode(edits, {CodePane::tr("Format")});
    pane.say(changed == 0 ? CodePane::tr("The code is already formatted.")
                          : CodePane::tr("Files formatted: %1. Undo takes it back.").arg(changed));
}

} // namespace code
