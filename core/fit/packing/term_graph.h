#pragma once

#include "fit/packing/operations.h"

#include <map>
#include <vector>

namespace fit {

/// Ends each item of the string that holds packed code.
constexpr char packedSeparator = '\xff';

using TermId = int;
constexpr TermId noTerm = -1;

/// An operation with its operands, or a plain value.
struct Term {
    enum class Kind {
        /// Lua code that gives the value, for what the string cannot hold.
        Native,
        /// As it stands in the string.
        Listed,
        /// The number by which the interpreter finds the term of a label. Its first operand is the label.
        Address,
        Operation,
    };

    Kind kind = Kind::Operation;
    Operation operation = Operation::Nothing;
    std::array<TermId, 3> operands{noTerm, noTerm, noTerm};
    std::string text{};

    auto operator<=>(const Term&) const = default;
};

/// The terms of all packed functions. Like terms are one, and each comes after its operands.
class TermGraph {
public:
    /// If it `isTraced`, it puts an Operation::Trace near enough to all that may fail for PICO-8 to list both.
    explicit TermGraph(bool isTraced = false) : m_isTraced(isTraced) {}

    TermId native(std::string code) { return add({.kind = Term::Kind::Native, .text = std::move(code)}); }
    TermId number(int32_t raw);
    TermId whole(int value) { return number(value * 0x10000); }
    TermId string(const std::string& value);
    TermId operation(Operation operation, TermId a, TermId b = noTerm, TermId c = noTerm);
    TermId nothing() { return operation(Operation::Nothing, whole(1)); }

    /// With a trace around it, if it needs one and the graph has them: for its first value, or for all its values.
    TermId traced(TermId term);
    TermId tracedList(TermId term);

    /// A place to start from or jump to, which may be named before its term is known.
    int addLabel();
    void place(int label, TermId term) { m_labels[label] = term; }
    TermId address(int label) { return add({.kind = Term::Kind::Address, .operands = {label, noTerm, noTerm}}); }

    const std::vector<Term>& terms() const { return m_terms; }
    const std::vector<TermId>& labels() const { return m_labels; }

private:
    TermId add(Term term);

    bool m_isTraced;
    /// By term: how many calls it may be deep in when it fails with no trace around that. 0 if it cannot.
    std::vector<int> m_depths;
    std::vector<Term> m_terms;
    std::map<Term, TermId> m_known;
    std::vector<TermId> m_labels;
};

} // namespace fit
