#pragma once

#include "lang/analysis/analysis.h"

namespace lang {

struct Fix {
    /// Such as "Change to 'player'".
    cart::Message title;
    std::vector<TextEdit> edits;
};

struct Finding {
    enum class Kind {
        Syntax,
        Include,
        Undefined,
        Unused,
        BuiltinOverwritten,
        NumberRange,
        Duplicate,
        Unportable,
        JoinedLine
    };
    /// An Error keeps the cart from running. A Hint is harmless but for its tokens, and is best shown faded.
    enum class Severity { Error, Warning, Hint };

    Kind kind = Kind::Syntax;
    Severity severity = Severity::Error;
    /// Where it starts.
    Position position;
    /// In characters, within that line; at least 1.
    int length = 1;
    cart::Message message;
    std::vector<Fix> fixes;
};

/// Errors first, and otherwise in the order of the code. While there are errors, findings that they may have caused
/// are held back.
std::vector<Finding> lint(const Analysis& analysis);

} // namespace lang
