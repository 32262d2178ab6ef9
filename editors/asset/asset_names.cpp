#include "asset/asset_names.h"

#include "asset/name_dialog.h"
#include "assets/building/asset_include.h"
#include "canvas/surface.h"
#include "cart/model/format.h"
#include "common/glyph_text.h"
#include "document/links.h"
#include "document/own_edits.h"
#include "lang/syntax/edits.h"

namespace asset {
namespace {

bool isGenerated(const lang::Analysis& analysis, const lang::Reference& reference) {
    return cart::isAssetInclude(analysis.source().origin(analysis.tree().tokens[reference.token].range.begin).file);
}

/// Where the cart's own code reads that global. None if it sets it too, since they may then mean something else.
std::vector<lang::TextEdit> editsOfUses(const document::Document& document, const std::string& from,
                                        const std::string& to) {
    const document::SharedAnalysis analysis = document.analysis();
    const lang::Symbol* const global = analysis->symbols().global(from);
    std::vector<lang::TextEdit> edits;
    if (!global || !doubtAboutName(document, from).isEmpty())
        return edits;
    for (const lang::Reference& reference : global->references) {
        if (!isGenerated(*analysis, reference))
            edits.push_back({analysis->tree().tokens[reference.token].range, to});
    }
    return edits;
}

/// What follows an asset's name in those of the globals that are generated for it. The first is empty.
std::vector<std::string> endingsOf(document::CartAssets& all, const std::string& name) {
    std::vector<std::string> endings{""};
    if (const project::Asset* const asset = all.list().find(name); asset && asset->kind == project::AssetKind::World) {
        for (const std::string_view ending : assets::PackedWorld::helperEndings)
            endings.emplace_back(ending);
    }
    if (const assets::SharedAsset prepared = all.build().find(name)) {
        for (const std::string& function : assets::animationNames(*prepared))
            endings.push_back(function.substr(name.size()));
    }
    return endings;
}

} // namespace

QString refusalOfName(const document::Document& document, const std::string& name) {
    if (const std::optional<cart::Message> refusal = project::refusalOfAssetName(name))
        return common::translated(*refusal);
    return document.openCart().assets().list().find(name) ? NameDialog::tr("There is an asset of that name already.")
                                                          : QString();
}

QString doubtAboutName(const document::Document& document, const std::string& name) {
    const document::SharedAnalysis analysis = document.analysis();
    const lang::Symbol* const global = analysis->symbols().global(name);
    const bool isSet = global && std::ranges::any_of(global->references, [&](const lang::Reference& reference) {
                           return reference.access != lang::Access::Read && !isGenerated(*analysis, reference);
                       });
    return isSet ? NameDialog::tr("The code sets a variable of that name, which would take the asset's place.")
                 : QString();
}

bool isUsedInCode(const document::Document& document, const std::string& name) {
    const document::SharedAnalysis analysis = document.analysis();
    const lang::Symbol* const global = analysis->symbols().global(name);
    return global && std::ranges::any_of(global->references, [&](const lang::Reference& reference) {
               return !isGenerated(*analysis, reference);
           });
}

void renameAsset(const canvas::ArtContext& context, const std::string& key, QWidget* parent) {
    document::Document& document = context.document;
    const std::string old = key.substr(key.find('.') + 1);
    const auto refusalOf = [&](const QString& typed) {
        const std::string name = typed.toStdString();
        const bool isVariable =
            std::ranges::any_of(document.analysis()->symbols().all(),
                                [&](const lang::Symbol& symbol) { return symbol.isVariable() && symbol.name == name; });
        const QString doubt =
            isVariable ? NameDialog::tr("The code has a local of that name.") : doubtAboutName(document, name);
        return name == old ? QString() : doubt.isEmpty() ? refusalOfName(document, name) : doubt;
    };
    NameDialog dialog(
        {NameDialog::tr("Rename the Asset"),
         doubtAboutName(document, old).isEmpty()
             ? NameDialog::tr("Its uses in this cart's code follow. Its file keeps its name.")
             : NameDialog::tr("The code has a variable of its old name too, so change its uses yourself."),
         QString::fromStdString(old), refusalOf},
        parent);
    if (dialog.exec() != QDialog::Accepted || dialog.name() == old || !document.cart().notes.contains(key))
        return;
    const QString step = NameDialog::tr("Rename the Asset");
    document.openCart().assets().finish();
    std::vector<lang::TextEdit> all;
    for (const std::string& ending : endingsOf(document.openCart().assets(), old))
        std::ranges::move(editsOfUses(document, old + ending, dialog.name() + ending), std::back_inserter(all));
    const auto [edits, shared] = document::ownEdits(document, std::move(all));
    document.history().beginMacro(step);
    document.editCode(lang::toFileEdits(document.analysis()->source(), edits),
                      {step, canvas::nameOf(canvas::Surface::Picture)});
    cart::Cart wanted = document.cart();
    wanted.notes[project::Asset{dialog.name(), {}, {}}.key()] = wanted.notes.extract(key).mapped();
    document.openCart().takeArt(wanted, {step});
    document.history().endMacro();
    document.openCart().assets().finish();
    emit context.links.showAsset(project::Asset{dialog.name(), {}, {}}.key());
    if (shared > 0)
        emit document.project().noticed(
            NameDialog::tr("Uses that keep the old name, in files that other carts include too: %1.").arg(shared));
}

} // namespace asset
