#include "document/cart_analysis.h"

namespace document {

CartAnalysis::CartAnalysis(const CodeSnapshot& code)
    : Analysis(code.expand()), m_version(code.version), m_codes{{code.cart.name, code.cart.code}} {
    for (const auto& [spelling, file] : code.includes) {
        if (file.code)
            m_codes.emplace(file.name, file.code);
    }
}

} // namespace document
