#include "lang/assist/call_hierarchy.h"

#include "lang/analysis/tree_queries.h"
#include "lang/assist/navigation.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace lang {
namespace {

constexpr int deepestCall = 4;

struct Link {
    int function;
    Range call;
    int count;
};
/// By function, in the order of the calls.
using Links = std::vector<std::vector<Link>>;

std::string labelOf(const FunctionIndex& index, int function) {
    const std::string& label = index.entries()[function].label;
    return function == 0   ? ""
           : label.empty() ? "function"
                           : label.substr(label.starts_with('.') || label.starts_with(':') ? 1 : 0);
}

Links linksOf(const Shapes& shapes, bool leadsToCallers) {
    const SyntaxTree& tree = shapes.analysis().tree();
    std::vector<std::tuple<uint32_t, int, int>> calls;
    for (const Inferred::CallEdge& call : shapes.inferred().calls) {
        const Node& named = call.site->kind == NodeKind::Call ? tree.child(*call.site, 0) : *call.site;
        calls.emplace_back(named.token, shapes.functions().around(call.site->token), call.function);
    }
    std::ranges::sort(calls);
    calls.erase(std::ranges::unique(calls).begin(), calls.end());
    Links links(shapes.functions().all().size());
    std::map<std::pair<int, int>, size_t> known;
    for (const auto& [token, caller, callee] : calls) {
        std::vector<Link>& list = links[leadsToCallers ? callee : caller];
        const auto [entry, isNew] = known.try_emplace({caller, callee}, list.size());
        if (isNew)
            list.push_back({leadsToCallers ? caller : callee, tree.tokens[token].range, 0});
        ++list[entry->second].count;
    }
    return links;
}

class RowLister {
public:
    RowLister(Links links, const FunctionIndex& index, const std::vector<int>& roots)
        : m_links(std::move(links)), m_index(index), m_depths(m_links.size(), INT32_MAX) {
        std::vector<int> waiting = roots;
        for (const int root : roots)
            m_depths[root] = 0;
        for (size_t next = 0; next < waiting.size(); ++next) {
            for (const Link& link : m_links[waiting[next]]) {
                if (m_depths[link.function] == INT32_MAX) {
                    m_depths[link.function] = m_depths[waiting[next]] + 1;
                    waiting.push_back(link.function);
                }
            }
        }
        for (const int root : roots)
            addBelow(root, 0);
    }

    std::vector<CallHierarchy::Row> take() { return std::move(m_rows); }

private:
    void addBelow(int function, int depth) {
        if (depth >= deepestCall || m_depths[function] != depth)
            return;
        m_depths[function] = -1;
        for (const Link& link : m_links[function]) {
            m_rows.push_back({depth, labelOf(m_index, link.function), link.call, link.count});
            addBelow(link.function, depth + 1);
        }
    }

    Links m_links;
    const FunctionIndex& m_index;
    std::vector<int> m_depths;
    std::vector<CallHierarchy::Row> m_rows;
};

} // namespace

std::optional<CallHierarchy> callHierarchy(const Shapes& shapes, uint32_t offset) {
    const Analysis& analysis = shapes.analysis();
    std::vector<int> roots;
    if (const auto name = nameAt(analysis, offset)) {
        const Node& node = analysis.nodeOf(analysis.tokenFrom(name->range.begin));
        const Node* user = analysis.parent(node);
        if (node.kind == NodeKind::NamedItem)
            roots = shapes.functionsIn(shapes.valuesOf(analysis.tree().child(node, 0)));
        else if (user->kind == NodeKind::FunctionStatement)
            roots = {shapes.functions().indexOf(&analysis.tree().child(*user, 1))};
        else
            roots = shapes.functionsIn(shapes.valuesNamedBy(node));
    }
    if (roots.empty())
        roots = {shapes.functions().around(analysis.tokenFrom(offset))};
    if (roots.front() == 0)
        return std::nullopt;
    const FunctionIndex index(analysis.tree());
    std::vector<std::string> names;
    std::ranges::transform(roots | std::views::take(3), std::back_inserter(names),
                           [&](int root) { return labelOf(index, root); });
    return CallHierarchy{listed(names) + (roots.size() > names.size() ? ", ..." : ""),
                         RowLister(linksOf(shapes, true), index, roots).take(),
                         RowLister(linksOf(shapes, false), index, roots).take()};
}

} // namespace lang
