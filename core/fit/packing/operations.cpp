#include "fit/packing/operations.h"

#include "lang/syntax/lexer.h"

#include <algorithm>
#include <span>

namespace fit {
namespace {

/// In the order of the enumeration.
constexpr auto unarySymbols = std::to_array<std::string_view>({"not", "-", "#", "~", "@", "%", "$"});
constexpr auto binarySymbols =
    std::to_array<std::string_view>({"and", "or", "==", "~=", "<", "<=", "+",  "-",  "*",   "/",   "\\",
                                     "%",   "^",  "..", "&",  "|", "^^", "<<", ">>", ">>>", "<<>", ">><"});

size_t placeAfter(Operation first, Operation operation) {
    return static_cast<size_t>(operation) - static_cast<size_t>(first);
}

Operation find(std::span<const std::string_view> symbols, Operation first, lang::TokenKind symbol) {
    const auto found =
        std::ranges::find(symbols, symbol, [](std::string_view each) { return lang::Lexer(each).next().kind; });
    return static_cast<Operation>(static_cast<int>(first) + (found - symbols.begin()));
}

std::string bodyOf(Operation operation) {
    using enum Operation;
    switch (operation) {
    case Nothing: return "";
    case Constant: return "return a";
    case Local: return "return e[a]";
    case Global: return "return _ENV[a]";
    case Table: return "return {a(e)}";
    case Extra: return "return unpack(e,a,e.n)";
    case Jump: return "return get(a)(e)";
    case Trace: return "local x=e[1][1] function TRACE() e=a(e) end x() return e";
    case LocalField: return "return e[a][b]";
    case Field: return "return a(e)[b]";
    case Index: return "return a(e)[b(e)]";
    case Call: return "return a(e)(b(e))";
    case List: return "return a(e),b(e)";
    case Then: return "a(e) return b(e)";
    case SetLocal: return "e[a]=b(e)";
    case SetGlobal: return "_ENV[a]=b(e)";
    case Closure: return "return PACKED(a,b(e))";
    case While: return "while a(e) do local x=b(e) if x then return x end end";
    case Leave: return "return (a(e) or b)(e)";
    case If: return "if a(e) then return b(e) end return c(e)";
    case Method: return "local x=a(e) return x[b](x,c(e))";
    case SetField: return "a(e)[b]=c(e)";
    case SetIndex: return "a(e)[b(e)]=c(e)";
    case Entry: return "local x=a(e) x[b]=c(e) return x";
    case NumericFor: return "local x,y,z=b(e) for x=x,y,z do e[a]=x x=c(e) if x then return x end end";
    case GenericFor: return "for x,y in b(e) do e[a],e[a+1]=x,y x=c(e) if x then return x end end";
    default: break;
    }
    if (operandsOf(operation) == 1)
        return std::string("return ").append(unarySymbols[placeAfter(Not, operation)]).append(" a(e)");
    return std::string("return a(e) ").append(binarySymbols[placeAfter(And, operation)]).append(" b(e)");
}

} // namespace

std::string closureOf(Operation operation) {
    const bool needsFrame =
        operation != Operation::Nothing && operation != Operation::Constant && operation != Operation::Global;
    return (needsFrame ? "function(e) " : "function() ") + bodyOf(operation) + " end";
}

Operation unaryOperation(lang::TokenKind symbol) {
    return find(unarySymbols, Operation::Not, symbol);
}

Operation binaryOperation(lang::TokenKind symbol) {
    return find(binarySymbols, Operation::And, symbol == lang::TokenKind::Tilde ? lang::TokenKind::CaretCaret : symbol);
}

} // namespace fit
