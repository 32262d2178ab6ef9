#include "code/pane/project_tools.h"

#include "cart/model/error.h"
#include "cart/model/p8scii.h"
#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "code/pane/code_tools.h"
#include "code/pane/rename_preview.h"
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
    /// `front` has the shapes of the cart in front. Throws cart::Error if the carts cannot all be had.
    Reach(document::Document& document, SharedShapes front, uint32_t offset) {
        document::Project& project = document.project();
        add(document.openCart(), std::move(front));
        std::set<std::string> followed;
        const auto follow = [&](const std::string& name) {
            const document::Buffer& file = *project.bufferNamed(name);
            if (!followed.insert(name).second)
                return;
            for (const auto& users : {project.cartsUsing(file), project.openOutsiders(file)})
                std::ranges::for_each(users, [this](OpenCart* cart) { add(*cart, nullptr); });
        };
        for (size_t known = 0; std::exchange(known, m_carts.size()) < m_carts.size();) {
            const auto [sure, doubts] = lang::referencesInAll(carts(), offset);
            for (const lang::FileRange& place : sure)
                follow(place.file);
            for (const lang::FileDoubt& doubt : doubts)
                follow(doubt.place.file);
        }
    }

    lang::CartShapes carts() const { return m_shapes; }
    /// Whether the code is still as it was.
    bool isCurrent() const {
        return std::ranges::all_of(m_carts,
                                   [](const Cart& one) { return one.cart && one.cart->codeVersion() == one.version; });
    }

private:
    struct Cart {
        QPointer<OpenCart> cart;
        int version;
        SharedShapes shapes;
    };

    void add(OpenCart& cart, SharedShapes shapes) {
        if (std::ranges::any_of(m_carts, [&](const Cart& one) { return one.cart == &cart; }))
            return;
        m_carts.push_back({&cart, cart.analysis()->version(), shapes ? std::move(shapes) : shapesOf(cart.analysis())});
        m_shapes.push_back(m_carts.back().shapes.get());
    }

    std::vector<Cart> m_carts;
    std::vector<const lang::Shapes*> m_shapes;
};

std::optional<Reach> reachOf(CodePane& pane, SharedShapes front, uint32_t offset) try {
    return Reach(pane.model().document(), std::move(front), offset);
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
    const auto reach = name ? reachOf(pane, pane.model().shapes(), name->range.begin) : std::nullopt;
    if (!reach)
        return;
    const auto [sure, doubts] = lang::referencesInAll(reach->carts(), name->range.begin);
    std::vector<TextSpan> places;
    std::vector<TextSpan> possible;
    std::ranges::transform(sure, std::back_inserter(places), spanOfPlace);
    for (const lang::FileDoubt& doubt : doubts) {
        if (lang::Doubt::isName(doubt.kind))
            possible.push_back(spanOfPlace(doubt.place));
    }
    Results results;
    results.addAll(pane.model(), CodePane::tr("References to %1").arg(shownName(name->symbol->name)), places);
    if (!possible.empty())
        results.addAll(pane.model(), CodePane::tr("May be the same"), possible);
    emit pane.found(results);
}

void goToDefinitionElsewhere(CodePane& pane) {
    const auto name = nameAtCursor(pane);
    const auto reach = name ? reachOf(pane, pane.model().shapes(), name->range.begin) : std::nullopt;
    if (!reach)
        return;
    const lang::Source::Origin here = pane.model().analysis()->source().origin(name->range.begin);
    for (const lang::Shapes* cart : reach->carts()) {
        const lang::Source& source = cart->analysis().source();
        const std::optional<uint32_t> offset = source.offset(here);
        if (const auto found = offset ? lang::definitions(*cart, *offset) : std::vector<lang::Range>(); !found.empty())
            return pane.jumpTo(spanOf(source, {found.front().begin, found.front().begin}));
    }
    pane.say(CodePane::tr("Nothing in the code sets '%1'.").arg(shownName(name->symbol->name)));
}

void renameSymbol(CodePane& pane) {
    const auto name = nameAtCursor(pane);
    // What was seen proves nothing.
    const auto reach = name ? reachOf(pane, shapesOf(pane.model().analysis()), name->range.begin) : std::nullopt;
    if (!reach)
        return;
    const uint32_t offset = name->range.begin;
    if (const auto obstacle = lang::renameObstacleInAll(reach->carts(), offset))
        return pane.say(common::shownMessage(*obstacle));
    const QString old = shownName(name->symbol->name);
    const auto renaming = [reach, offset](const QString& text) {
        return lang::renameInAll(reach->carts(), offset, cart::toP8scii(common::fromShown(text)));
    };
    const auto respond = [renaming, old](const QString& text) -> QuickPick::Answer {
        if (text.isEmpty() || text == old)
            return {{}, CodePane::tr("Type a new name for '%1'.").arg(old)};
        const auto [edits, doubts, carts, refusal] = renaming(text);
        if (refusal)
            return {{}, common::shownMessage(*refusal), true};
        const QString count = edits.size() == 1 ? CodePane::tr("1 place") : CodePane::tr("%1 places").arg(edits.size());
        if (!doubts.empty())
            return {{{.text = CodePane::tr("See what renaming '%1' to '%2' would change…").arg(old, text)}}};
        return {{{.text = CodePane::tr("Rename '%1' to '%2'").arg(old, text),
                  .note = carts > 1 ? CodePane::tr("%1, in %2 carts").arg(count).arg(carts) : count}}};
    };
    const auto apply = [&pane, reach](std::vector<lang::FileEdit> edits) {
        pane.setFocus();
        if (!reach->isCurrent() || !pane.model().document().editCode(std::move(edits), {CodePane::tr("Rename")}))
            pane.say(CodePane::tr("The code has changed in the meantime, so nothing was renamed."));
    };
    QuickPick::ask(&pane, CodePane::tr("New name"), old, respond, [=, &pane](const Item&, const QString& text) {
        lang::RenamingInAll found = renaming(text);
        if (found.doubts.empty() || !reach->isCurrent())
            return apply(std::move(found.edits));
        (new RenamePreview(pane, CodePane::tr("Rename '%1' to '%2'").arg(old, text), std::move(found), apply))->open();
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
