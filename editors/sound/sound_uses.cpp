#include "sound/sound_uses.h"

#include "cart/model/layout.h"
#include "lang/analysis/value_flow.h"

namespace sound {

std::vector<SoundUse> findSoundUses(const lang::Analysis& analysis) {
    const lang::SyntaxTree& tree = analysis.tree();
    std::vector<SoundUse> uses;
    for (const lang::BuiltinCall& call : lang::builtinCalls(analysis)) {
        for (const auto& [node, role, constant, value] : call.arguments) {
            const int number = constant ? cart::fixed::toInt(*constant) : -1;
            if ((role != lang::Role::Sfx && role != lang::Role::Pattern) || number < 0 ||
                number >= cart::layout::sfxCount)
                continue;
            const bool isQuoted = node->kind == lang::NodeKind::String;
            uses.push_back(
                {role == lang::Role::Sfx ? Kind::Sfx : Kind::Pattern, number,
                 analysis.source().position(tree.range(*call.node).begin),
                 isQuoted || node->kind == lang::NodeKind::Number ? std::optional(tree.range(*node)) : std::nullopt,
                 isQuoted});
        }
    }
    return uses;
}

} // namespace sound
