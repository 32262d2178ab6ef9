#pragma once

#include "lang/analysis/analysis.h"
#include "lang/syntax/measure.h"

namespace lang {

/// Where the tokens, characters and compressed bytes of some code go.
class Budget {
public:
    struct Part {
        enum class Kind { Whole, Tab, Include, Function, Table };

        Kind kind = Kind::Whole;
        /// UTF-8. For a tab it is the title, which may be empty.
        std::string name;
        /// For a Tab, its number from 0.
        int tab = 0;
        /// Where to show it in the code.
        uint32_t offset = 0;
        /// With all that is in it. `compressed` is its share of the whole, rounded.
        CodeSize size;
        int parent = -1;
        /// In the order of the code.
        std::vector<int> children;
    };

    explicit Budget(const Analysis& analysis);

    /// The Whole comes first, with the tabs and included files as its children.
    const std::vector<Part>& parts() const { return m_parts; }
    /// The share of the compressed code that a range of the text accounts for.
    double bitsIn(Range range) const { return m_bitsBefore[range.end] - m_bitsBefore[range.begin]; }
    CodeSize sizeOf(const Analysis& analysis, Range range) const;

private:
    int add(Part part);

    std::vector<double> m_bitsBefore;
    std::vector<Part> m_parts;
};

} // namespace lang
