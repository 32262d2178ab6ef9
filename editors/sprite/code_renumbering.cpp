#include "sprite/code_renumbering.h"

#include "cart/model/p8scii.h"
#include "common/glyph_text.h"
#include "document/own_edits.h"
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

constexpr int mostLines = 6;

QString lineText(const document::Document& document, const lang::Position& place, const std::string& code) {
    constexpr int longestLine = 48;
    return RenumberingTexts::tr("%1, line %2: %3")
        .arg(document::pageName(document, place), QString::number(place.line),
             common::toShown(code).simplified().left(longestLine));
}

QStringList changedLines(const document::Document& document, const lang::Analysis& analysis,
                         std::span<const lang::TextEdit> edits) {
    const lang::SyntaxTree& tree = analysis.tree();
    QStringList lines;
    for (auto edit = edits.begin(); edit != edits.end() && lines.size() <= mostLines;) {
        const lang::Range line = lang::lineAround(tree.code, edit->range.begin);
        const auto next =
            std::find_if(edit, edits.end(), [&](const lang::TextEdit& one) { return one.range.end > line.end; });
        lines << lineText(document, analysis.source().position(line.begin),
                          cart::toUtf8(lang::editedText(tree, line, {edit, next})));
        edit = next;
    }
    return lines;
}

QString listUnder(const QString& heading, const QStringList& lines) {
    return lines.isEmpty()
               ? QString()
               : heading + '\n' + lines.mid(0, mostLines).join('\n') + (lines.size() > mostLines ? "\n…\n\n" : "\n\n");
}

std::vector<SpriteUse> usesOfOldNumbers(const lang::Analysis& analysis, const canvas::Renumbering& numbers,
                                        std::span<const lang::TextEdit> edits) {
    const lang::Analysis edited(lang::Source("", cart::toUtf8(lang::applyEdits(analysis.tree().code, edits))));
    const std::vector<SpriteUse> before = findSpriteUses(analysis).uses;
    const std::vector<SpriteUse> after = findSpriteUses(edited).uses;
    Sprites moved;
    for (int sprite = 0; sprite < cart::spriteCount; ++sprite)
        moved[sprite] = numbers[sprite] != sprite;
    std::vector<SpriteUse> uses;
    for (size_t at = 0; at < std::min(before.size(), after.size()); ++at) {
        if ((before[at].sprites & moved).any() && before[at].sprites == after[at].sprites &&
            before[at].text == after[at].text)
            uses.push_back(before[at]);
    }
    return uses;
}

} // namespace

std::optional<CodeRenumbering> offerRenumbering(document::Document& document, const canvas::Renumbering& numbers,
                                                QWidget* parent) {
    const document::SharedAnalysis analysis = document.analysis();
    std::vector<lang::TextEdit> edits = document::ownEdits(document, lang::renumberSprites(*analysis, numbers)).edits;
    QStringList doubtful;
    for (const SpriteUse& use : usesOfOldNumbers(*analysis, numbers, edits))
        doubtful << lineText(document, use.position, use.text);
    int left = static_cast<int>(doubtful.size());
    if (!edits.empty() || !doubtful.isEmpty()) {
        QMessageBox box(QMessageBox::Question, RenumberingTexts::tr("Move Sprites"),
                        edits.empty() ? RenumberingTexts::tr("The code may use these sprites. Move them anyway?")
                                      : RenumberingTexts::tr("The code uses these sprites. Change its numbers too?"),
                        QMessageBox::Cancel, parent);
        const QString lists =
            listUnder(RenumberingTexts::tr("These lines would become:"), changedLines(document, *analysis, edits)) +
            listUnder(RenumberingTexts::tr("These would keep the old numbers, for you to check:"), doubtful);
        box.setInformativeText(Qt::convertFromPlainText(lists.trimmed(), Qt::WhiteSpaceNormal));
        if (edits.empty()) {
            box.setDefaultButton(box.addButton(RenumberingTexts::tr("&Move the Sprites"), QMessageBox::YesRole));
        } else {
            box.setDefaultButton(box.addButton(RenumberingTexts::tr("&Change the Code"), QMessageBox::YesRole));
            box.addButton(RenumberingTexts::tr("&Leave the Code"), QMessageBox::NoRole);
        }
        box.exec();
        const QMessageBox::ButtonRole answer = box.buttonRole(box.clickedButton());
        // The code may be reloaded while the question stands.
        if (answer == QMessageBox::RejectRole || document.source()->text() != analysis->source().text())
            return std::nullopt;
        if (answer != QMessageBox::YesRole) {
            edits.clear();
            left = static_cast<int>(usesOfOldNumbers(*analysis, numbers, edits).size());
        }
    }
    return CodeRenumbering{lang::toFileEdits(analysis->source(), edits), left};
}

} // namespace sprite
