#include "sound/sound_uses.h"

#include "audio/editing/bank.h"
#include "lang/analysis/tree_queries.h"

#include <map>

namespace sound {
namespace {

using lang::Node;
using N = lang::NodeKind;

class Finder {
public:
    explicit Finder(const lang::Source& source) : m_analysis(source), m_tree(m_analysis.tree()) {}

    std::vector<SoundUse> find() {
        lang::walk(m_tree, m_tree.root, [this](const Node& node) {
            learnFrom(node);
            return true;
        });
        for (const Node* call : m_calls) {
            const auto kind = builtinKind(*call);
            const auto function = m_firstParameters.find(symbolOf(m_tree.child(*call, 1)));
            if (kind && function != m_firstParameters.end())
                m_wrappers[function->second] = *kind;
        }
        std::vector<SoundUse> uses;
        for (const Node* call : m_calls) {
            if (auto use = useIn(*call))
                uses.push_back(std::move(*use));
        }
        return uses;
    }

private:
    const lang::Symbol* symbolOf(const Node& node) const { return lang::symbolOf(m_analysis, node); }

    std::optional<int> numberIn(const Node& node) const {
        const auto value = node.kind == N::Number ? lang::numberValue(m_tree, node) : std::nullopt;
        return value && *value >> 16 >= 0 && *value >> 16 < audio::sfxCount ? std::optional(*value >> 16)
                                                                            : std::nullopt;
    }

    void learnFrom(const Node& node) {
        if (node.kind == N::Call && node.childCount > 1) {
            m_calls.push_back(&node);
        } else if (node.kind == N::CompoundAssign) {
            noteValue(m_tree.child(node, 0), std::nullopt);
        } else if ((node.kind == N::Assign || node.kind == N::Local) && node.childCount == 2) {
            const auto values = m_tree.children(m_tree.child(node, 1));
            size_t at = 0;
            for (const Node& target : m_tree.children(m_tree.child(node, 0)))
                noteValue(target, at < values.size() ? numberIn(values[at++]) : std::nullopt);
        } else if (node.kind == N::Function && node.childCount > 0) {
            const Node& parameters = m_tree.child(node, 0);
            const Node* holder = lang::holderOf(m_analysis, node);
            if (parameters.childCount > 0 && holder && symbolOf(*holder) && symbolOf(m_tree.child(parameters, 0)))
                m_firstParameters[symbolOf(m_tree.child(parameters, 0))] = symbolOf(*holder);
        }
    }

    void noteValue(const Node& target, std::optional<int> value) {
        if (const lang::Symbol* symbol = symbolOf(target); symbol && !m_constants.try_emplace(symbol, value).second)
            m_constants[symbol].reset();
    }

    std::optional<Kind> builtinKind(const Node& call) const {
        const lang::Symbol* callee = symbolOf(m_tree.child(call, 0));
        const std::string_view name = callee && callee->builtin ? callee->builtin->name : "";
        return name == "sfx" ? Kind::Sfx : name == "music" ? std::optional(Kind::Pattern) : std::nullopt;
    }

    std::optional<SoundUse> useIn(const Node& call) const {
        const auto wrapper = m_wrappers.find(symbolOf(m_tree.child(call, 0)));
        const auto kind = wrapper == m_wrappers.end() ? builtinKind(call) : wrapper->second;
        if (!kind)
            return std::nullopt;
        const Node& argument = m_tree.child(call, 1);
        const lang::Position position = m_analysis.source().position(m_tree.range(call).begin);
        if (const auto number = numberIn(argument))
            return SoundUse{*kind, *number, position, m_tree.range(argument)};
        const lang::Symbol* symbol = symbolOf(argument);
        const auto constant = m_constants.find(symbol);
        if (constant == m_constants.end() || !constant->second || m_firstParameters.contains(symbol))
            return std::nullopt;
        return SoundUse{*kind, *constant->second, position, std::nullopt};
    }

    lang::Analysis m_analysis;
    const lang::SyntaxTree& m_tree;
    std::vector<const Node*> m_calls;
    /// Empty for a variable that is set to anything else, or twice.
    std::map<const lang::Symbol*, std::optional<int>> m_constants;
    /// The function of which each is the first parameter.
    std::map<const lang::Symbol*, const lang::Symbol*> m_firstParameters;
    std::map<const lang::Symbol*, Kind> m_wrappers;
};

} // namespace

std::vector<SoundUse> findSoundUses(const lang::Source& source) {
    return Finder(source).find();
}

} // namespace sound
