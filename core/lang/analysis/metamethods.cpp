#include "lang/analysis/metamethods.h"

#include <array>

namespace lang {

std::span<const OperatorMetamethod> operatorMetamethods() {
    using enum TokenKind;
    static constexpr auto all = std::to_array<OperatorMetamethod>({
        {Minus, true, "__unm"},        {Hash, true, "__len"},          {Tilde, true, "__not"},
        {At, true, "__peek"},          {Percent, true, "__peek2"},     {Dollar, true, "__peek4"},
        {Plus, false, "__add"},        {Minus, false, "__sub"},        {Star, false, "__mul"},
        {Slash, false, "__div"},       {Backslash, false, "__idiv"},   {Percent, false, "__mod"},
        {Caret, false, "__pow"},       {DotDot, false, "__concat"},    {Ampersand, false, "__and"},
        {Bar, false, "__or"},          {CaretCaret, false, "__xor"},   {Tilde, false, "__xor"},
        {ShiftLeft, false, "__shl"},   {ShiftRight, false, "__shr"},   {ShiftRightLogical, false, "__lshr"},
        {RotateLeft, false, "__rotl"}, {RotateRight, false, "__rotr"}, {Equal, false, "__eq"},
        {NotEqual, false, "__eq"},     {Less, false, "__lt"},          {LessEqual, false, "__le"},
        {Greater, false, "__lt"},      {GreaterEqual, false, "__le"},
    });
    return all;
}

std::string_view metamethodOf(TokenKind symbol, bool isUnary) {
    for (const OperatorMetamethod& each : operatorMetamethods()) {
        if (each.symbol == symbol && each.isUnary == isUnary)
            return each.name;
    }
    return {};
}

} // namespace lang
