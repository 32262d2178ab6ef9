#pragma once

#include "lang/shapes/shapes.h"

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
        JoinedLine,
        WrongCall,
        MeantLocal,
    };
    /// An Error keeps the cart from running. A Hint is harmless but for its tokens, and is best shown faded.
    enum class Severity { Error, Warning, Hint };

    Kind kind = Kind::Syntax;
    Severity severity = Severity::Error;
    /// Where it starts.
    Position position;
    /// In characters, within that line; at least 1.
    int length = 1;
    /// Of its start in the analysis, for all but an Include.
    uint32_t offset = 0;
    cart::Message message;
    std::vector<Fix> fixes;
};

/// Errors first, and otherwise in the order of the code. While there are errors, findings that they may have caused
/// are held back. Names that are `given` come from data, so the code cannot tell whether they are set or used.
std::vector<Finding> lint(const Shapes& shapes, const std::set<std::string>& given = {});
std::vector<Finding> lint(const Analysis& analysis);

} // namespace lang
