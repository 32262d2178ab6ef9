#include "debug/place.h"

#include "cart/model/p8scii.h"
#include "lang/analysis/tree_queries.h"
#include "vm/runtime/program.h"

#include <algorithm>
#include <map>

namespace debug {
namespace {

constexpr std::string_view within = " › ";

/// An outline's label for a function that is an argument is "TARGET:CALLEE()", and TARGET may be empty.
std::string nameOf(const std::string& own, const std::string& label, const std::string& outer) {
    const std::string place = outer.empty() ? "" : outer + std::string(within);
    if (label.ends_with("()"))
        return place + label.substr(label.rfind(':') + 1);
    const bool isAnonymous = own == "(function)";
    if (label.empty() || label.starts_with(':') || label.starts_with('['))
        return isAnonymous ? place + "function" : place + own;
    if (label.starts_with('.'))
        return place + label.substr(1);
    return isAnonymous || label.size() > own.size() ? label : own;
}

} // namespace

const lang::Source* sourceOf(const Sources& sources, const std::string& cart) {
    const auto found = std::ranges::find(sources, cart, &Sources::value_type::first);
    return found == sources.end() ? nullptr : found->second.get();
}

LineMap::LineMap(const lang::Source& from, const lang::Source& to) : m_from(from), m_to(to) {
    const std::string& a = from.text();
    const std::string& b = to.text();
    m_head = std::ranges::mismatch(a, b).in1 - a.begin();
    m_tail = std::ranges::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).in1 - a.rbegin();
    m_isSame = m_head == a.size() && m_head == b.size() && from.files() == to.files();
    m_tail = std::min({m_tail, a.size() - m_head, b.size() - m_head});
}

lang::Position LineMap::operator()(const lang::Position& position) const {
    if (m_isSame)
        return position;
    const auto offset = position.line > 0 ? m_from.offset(position) : std::nullopt;
    if (!offset)
        return {};
    const std::string_view a = m_from.text();
    const std::string_view b = m_to.text();
    const lang::Range line = lang::lineAround(a, *offset);
    if (line.end <= m_head)
        return m_to.position(*offset);
    if (line.begin >= a.size() - m_tail)
        return m_to.position(*offset + b.size() - a.size());

    // Within what has changed, the nearest line with the same text is taken for it.
    const std::string_view text = a.substr(line.begin, line.end - line.begin);
    const auto distance = [&](size_t at) {
        return std::max<size_t>(at, line.begin) - std::min<size_t>(at, line.begin);
    };
    std::optional<size_t> nearest;
    for (size_t at = lang::lineAround(b, m_head).begin; at < b.size() && at <= b.size() - m_tail + text.size();) {
        const size_t end = lang::lineAround(b, at).end;
        if (b.substr(at, end - at) == text && (!nearest || distance(at) < distance(*nearest)))
            nearest = at;
        at = end + 1;
    }
    if (nearest)
        return m_to.position(*nearest + *offset - line.begin);
    if (line.begin <= m_head)
        return m_to.position(line.begin);
    return line.end >= a.size() - m_tail ? m_to.position(line.end + b.size() - a.size()) : lang::Position();
}

std::string lineText(const lang::Source& source, size_t offset) {
    constexpr size_t longest = 200;
    const lang::Range line = lang::lineAround(source.text(), offset);
    std::string_view text = std::string_view(source.text()).substr(line.begin, line.end - line.begin);
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    std::string shown(text.substr(0, longest));
    std::ranges::replace(shown, '\t', ' ');
    return cart::toUtf8(shown);
}

std::vector<std::string> routineNames(const vm::Program& program) {
    const auto& routines = program.routines();
    std::vector<std::string> names(routines.size());
    std::map<std::string, int> uses;
    // A routine comes after the one that holds it.
    for (size_t outer = 0; outer < routines.size(); ++outer) {
        for (const int index : routines[outer].inner) {
            const vm::Program::Routine& routine = routines[index];
            const std::string label = routine.entry < 0 ? "" : program.functionIndex().entries()[routine.entry].label;
            const std::string own = cart::toUtf8(routine.function->name);
            std::string name = routine.entry < 0 ? own : nameOf(own, cart::toUtf8(label), names[outer]);
            if (const int use = routine.entry < 0 ? 1 : ++uses[name]; use > 1)
                name += " #" + std::to_string(use);
            names[index] = std::move(name);
        }
    }
    if (!names.empty())
        names[0] = topLevelName;
    return names;
}

} // namespace debug
