#pragma once

#include "lang/diagnostic.h"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace lang {

/// Gives the code of an included file as UTF-8 with LF line ends: all of a text file, or the code of a cart.
/// Throws cart::Error if it cannot.
using IncludeReader = std::function<std::string(const std::string& name)>;

/// Reads includes relative to `folder`. An empty folder, that of a cart not saved yet, holds no files.
IncludeReader includesFrom(std::filesystem::path folder);

/// A cart's code with its includes expanded, and the way back from there to what the user sees.
class Source {
public:
    Source() = default;
    /// `code` is as in cart::Cart. An include that fails is left out, and reported in problems().
    Source(std::string_view code, const IncludeReader& read);

    /// What PICO-8 would compile, in P8SCII.
    const std::string& text() const { return m_text; }
    Position position(size_t offset) const;
    const std::vector<Diagnostic>& problems() const { return m_problems; }

private:
    std::string m_text;
    std::vector<Diagnostic> m_problems;
};

} // namespace lang
