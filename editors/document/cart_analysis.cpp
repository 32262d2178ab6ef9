#include "document/cart_analysis.h"

#include "cart/model/error.h"

namespace document {

lang::Source CodeSnapshot::expand() const {
    return {cart.name, *cart.code, [this](const std::string& spelling) {
                const auto found = includes.find(spelling);
                if (found == includes.end() || !found->second.code)
                    throw cart::Error(found == includes.end() ? cart::Message() : found->second.failure);
                return lang::IncludedCode{found->second.name, *found->second.code};
            }};
}

CartAnalysis::CartAnalysis(const CodeSnapshot& code)
    : Analysis(code.expand()), m_version(code.version), m_codes{{code.cart.name, code.cart.code}} {
    for (const auto& [spelling, file] : code.includes) {
        if (file.code)
            m_codes.emplace(file.name, file.code);
    }
}

} // namespace document
