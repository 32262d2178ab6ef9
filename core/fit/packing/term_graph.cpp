#include "fit/packing/term_graph.h"

#include "lang/analysis/expressions.h"
#include "lang/syntax/numerals.h"
#include "minify/layout.h"

namespace fit {

TermId TermGraph::number(int32_t raw) {
    return add({.kind = Term::Kind::Listed, .text = lang::decimalNumeral(raw)});
}

TermId TermGraph::string(const std::string& value) {
    if (lang::mayBeNumeral(value) || value.find(packedSeparator) != std::string::npos ||
        value.find('\0') != std::string::npos)
        return native(minify::shortestString(value));
    return add({.kind = Term::Kind::Listed, .text = value});
}

int TermGraph::addLabel() {
    m_labels.push_back(noTerm);
    return static_cast<int>(m_labels.size()) - 1;
}

TermId TermGraph::add(Term term) {
    const auto [entry, isNew] = m_known.try_emplace(term, static_cast<TermId>(m_terms.size()));
    if (isNew)
        m_terms.push_back(std::move(term));
    return entry->second;
}

} // namespace fit
