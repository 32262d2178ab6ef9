#pragma once

#include "lang/analysis/analysis.h"

#include <map>
#include <optional>
#include <set>

namespace minify {

/// What comments in the source ask of the minifier. shrinko8's are understood, with or without their `$`.
class Hints {
public:
    Hints(const lang::Analysis& source, bool keepsTitle);

    /// Whether a global, a field or a local must keep its name.
    bool preserves(const lang::Symbol& symbol) const;
    /// For the name at that offset of the source: whether it is said to be a constant, or said not to be.
    std::optional<bool> isConstant(uint32_t offset) const;
    /// Comments for the top of the result, each with its line break.
    const std::string& heading() const { return m_heading; }
    /// The statements that `--$debug` marks, in the order of the code. None lies within another.
    const std::vector<lang::Range>& debugOnly() const { return m_debugOnly; }
    /// By the offset of the bracket before a function's parameters: whether it is to be packed, or not to be.
    const std::map<uint32_t, bool>& packing() const { return m_packing; }

private:
    struct Rule {
        /// Of all that fit a name, the one with the highest number decides.
        int number = 0;
        bool preserves = false;
    };

    /// False if it is no hint.
    bool read(const lang::Analysis& source, lang::Range comment);
    void readInline(const lang::Analysis& source, std::string_view word, uint32_t token);
    void addRules(const lang::Analysis& source, std::string_view list);
    void addRule(std::string pattern, bool preserves);
    void preserve(const lang::Symbol* symbol);
    void preserveKeys(const lang::Analysis& source, const lang::Symbol& table);
    /// For each variable or field, the fields that are named as its own.
    const std::map<const lang::Symbol*, std::set<const lang::Symbol*>>& keys(const lang::Analysis& source);
    void markDebugOnly(const lang::Analysis& source, lang::Range comment);
    void markPacking(const lang::Analysis& source, lang::Range comment, bool isPacked);

    /// A field has a dot before it. In a pattern, `*` fits any characters and `?` any one.
    std::map<std::string, Rule> m_names, m_patterns;
    int m_ruleCount = 0;
    std::optional<std::map<const lang::Symbol*, std::set<const lang::Symbol*>>> m_keys;
    std::set<std::string_view> m_locals;
    std::map<uint32_t, bool> m_constants, m_packing;
    std::string m_heading;
    std::vector<lang::Range> m_debugOnly;
};

} // namespace minify
