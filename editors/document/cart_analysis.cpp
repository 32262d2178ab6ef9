#include "document/cart_analysis.h"

#include "lang/shapes/shapes.h"

namespace document {

CartAnalysis::CartAnalysis(const CodeSnapshot& code)
    : Analysis(code.expand()), m_version(code.version), m_codes{{code.cart.name, code.cart.code}},
      m_shapes(std::make_shared<const lang::Shapes>(*this)) {
    for (const auto& [spelling, file] : code.includes) {
        if (file.code)
            m_codes.emplace(file.name, file.code);
    }
}

} // namespace document
