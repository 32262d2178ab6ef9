#pragma once

#include "lang/analysis.h"

#include <map>
#include <optional>
#include <set>

namespace minify {

/// What comments in the source ask of the minifier. shrinko8's are understood, with or without their `$`.
class Hints {
public:
    explicit Hints(const lang::Analysis& source);

    /// Whether a global, a field or a local must keep its name.
    bool preserves(const lang::Symbol& symbol) const;
    /// For the name at that offset of the source: whether it is said to be a constant, or said not to be.
    std::optional<bool> isConstant(uint32_t offset) const;
    /// Comments for the top of the result, each with its line break.
    const std::string& heading() const { return m_heading; }
    /// The statements that `--$debug` marks, in the order of the code. None lies within another.
    const std::vector<lang::Range>& debugOnly() const { return m_debugOnly; }

private:
    void read(const lang::Analysis& source, lang::Range comment);
    void readInline(const lang::Analysis& source, std::string_view word, uint32_t token);
    void addRules(const lang::Analysis& source, std::string_view list);
    void preserve(const lang::Symbol* symbol);
    void markDebugOnly(const lang::Analysis& source, lang::Range comment);

    /// In order; the last that fits decides. A field has a dot before it, and `*` fits any name.
    std::vector<std::pair<std::string, bool>> m_rules;
    std::set<std::string_view> m_locals;
    std::map<uint32_t, bool> m_constants;
    std::string m_heading;
    std::vector<lang::Range> m_debugOnly;
};

} // namespace minify
