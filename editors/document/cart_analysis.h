#pragma once

#include "lang/analysis/analysis.h"
#include "project/cart_snapshot.h"

#include <map>
#include <memory>

namespace lang {
class Shapes;
}

namespace document {

using project::CodeSnapshot;

/// What one version of a cart's code means. It never changes, and every editor and panel reads the same one.
class CartAnalysis : public lang::Analysis {
public:
    explicit CartAnalysis(const CodeSnapshot& code);

    int version() const { return m_version; }
    /// By the code alone.
    const lang::Shapes& shapes() const { return *m_shapes; }
    /// For one of source().files().
    const std::string& codeOf(const std::string& file) const { return *m_codes.at(file); }

private:
    int m_version;
    std::map<std::string, std::shared_ptr<const std::string>> m_codes;
    std::shared_ptr<const lang::Shapes> m_shapes;
};

using SharedAnalysis = std::shared_ptr<const CartAnalysis>;

} // namespace document
