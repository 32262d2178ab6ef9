#pragma once

#include "lang/assist/navigation.h"
#include "lang/assist/rename.h"

#include <set>

namespace support {

/// Code in which each field that can be renamed with no doubt has a name of its own.
struct RenamedFields {
    explicit RenamedFields(const lang::Analysis& analysis) {
        const lang::Shapes shapes(analysis);
        std::vector<lang::TextEdit> edits;
        std::set<uint32_t> done;
        for (uint32_t token = 0; token < analysis.tree().tokens.size(); ++token) {
            const lang::Symbol* symbol = analysis.symbols().ofToken(token);
            const uint32_t offset = analysis.tree().tokens[token].range.begin;
            if (!symbol || symbol->kind != lang::SymbolKind::Field || done.contains(offset))
                continue;
            for (const lang::Occurrence& use : lang::references(shapes, offset).sure)
                done.insert(use.range.begin);
            // No cart has such names, so that none is taken.
            const lang::Renaming renaming = lang::rename(shapes, offset, "Q" + std::to_string(allowed) + "Z");
            ++(renaming.refusal ? refused : renaming.doubts.empty() ? allowed : shown);
            if (renaming.doubts.empty())
                edits.insert(edits.end(), renaming.edits.begin(), renaming.edits.end());
        }
        code = lang::applyEdits(analysis.tree().code, edits);
    }

    /// P8SCII.
    std::string code;
    /// Those of one name in different tables count apart.
    int allowed = 0, shown = 0, refused = 0;
};

} // namespace support
