#include "sprite/code_renumbering.h"

#include "cart/model/p8scii.h"
#include "common/glyph_text.h"
#include "document/page_name.h"
#include "lang/analysis/tree_queries.h"
#include "lang/literals/spelling.h"
#include "lang/literals/sprite_numerals.h"
#include "sprite/sprite_uses.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QTextDocument>

namespace sprite {
namespace {

struct RenumberingTexts {
    Q_DECLARE_TR_FUNCTIONS(sprite::RenumberingTexts)
};

/// A file that another cart has too means that cart's sprites as well.
std::vector<lang::TextEdit> ownEdits(document::Document& document, const lang::Analysis& analysis,
                                     const canvas::Renumbering& numbers) {
    std::map<std::string, bool> isShared;
    for (const std::string& name : analysis.source().files()) {
        const document::Buffer* const file = document.openCart().file(name);
        isShared[name] = name != document.file() && (!file || document.project().cartsUsing(*file).size() > 1 ||
                                                     document.project().hasOutsiders(*file));
    }
    std::vector<lang::TextEdit> edits = lang::renumberSprites(analysis, numbers);
    std::erase_if(
        edits, [&](const lang::TextEdit& edit) { return isShared[analysis.source().origin(edit.range.begin).file]; });
    return edits;
}

QString changesText(const document::Document& document, const lang::Analysis& analysis,
                    std::span<const lang::TextEdit> edits) {
    constexpr int mostLines = 8;
    constexpr int longestLine = 48;
    const lang::SyntaxTree& tree = analysis.tree();
    QStringList lines;
    for (auto edit = edits.begin(); edit != edits.end() && lines.size() < mostLines;) {
        const lang::Range line = lang::lineAround(tree.code, edit->range.begin);
        const lang::Position place = analysis.source().position(line.begin);
        const auto next =
            std::find_if(edit, edits.end(), [&](const lang::TextEdit& one) { return one.range.end > line.end; });
        const QString code = common::toShown(cart::toUtf8(lang::editedText(tree, line, {edit, next}))).simplified();
        lines << RenumberingTexts::tr("%1, line %2: %3")
                     .arg(document::pageName(document, place), QString::number(place.line), code.left(longestLine));
        edit = next;
        if (lines.size() == mostLines && edit != edits.end())
            lines << QStringLiteral("…");
    }
    return lines.join('\n');
}

int usesOfOldNumbers(const lang::Analysis& analysis, const canvas::Renumbering& numbers,
                     std::span<const lang::TextEdit> edits) {
    const lang::Analysis edited(lang::Source("", cart::toUtf8(lang::applyEdits(analysis.tree().code, edits))));
    const std::vector<SpriteUse> before = findSpriteUses(analysis).uses;
    const std::vector<SpriteUse> after = findSpriteUses(edited).uses;
    Sprites moved;
    for (int sprite = 0; sprite < cart::spriteCount; ++sprite)
        moved[sprite] = numbers[sprite] != sprite;
    int count = 0;
    for (size_t at = 0; at < std::min(before.size(), after.size()); ++at)
        count += (before[at].sprites & moved).any() && before[at].sprites == after[at].sprites &&
                 before[at].text == after[at].text;
    return count;
}

} // namespace

std::optional<CodeRenumbering> offerRenumbering(document::Document& document, const canvas::Renumbering& numbers,
                                                QWidget* parent) {
    const document::SharedAnalysis analysis = document.analysis();
    std::vector<lang::TextEdit> edits = ownEdits(document, *analysis, numbers);
    if (!edits.empty()) {
        QMessageBox box(QMessageBox::Question, RenumberingTexts::tr("Move Sprites"),
                        RenumberingTexts::tr("Numbers in the code that surely mean these sprites: %1. Change them too?")
                            .arg(edits.size()),
                        QMessageBox::Cancel, parent);
        box.setInformativeText(Qt::convertFromPlainText(changesText(document, *analysis, edits), Qt::WhiteSpaceNormal));
        box.setDefaultButton(box.addButton(RenumberingTexts::tr("&Change the Code"), QMessageBox::YesRole));
        box.addButton(RenumberingTexts::tr("&Leave the Code"), QMessageBox::NoRole);
        box.exec();
        const QMessageBox::ButtonRole answer = box.buttonRole(box.clickedButton());
        // The code may be reloaded while the question stands.
        if (answer == QMessageBox::RejectRole || document.source()->text() != analysis->source().text())
            return std::nullopt;
        edits.resize(answer == QMessageBox::YesRole ? edits.size() : 0);
    }
    return CodeRenumbering{lang::toFileEdits(analysis->source(), edits), usesOfOldNumbers(*analysis, numbers, edits)};
}

} // namespace sprite
