#include "project/cart_snapshot.h"

#include "cart/model/error.h"

namespace project {

lang::Source CodeSnapshot::expand() const {
    return {cart.name, *cart.code, [this](const std::string& spelling) {
                const auto found = includes.find(spelling);
                if (found == includes.end() || !found->second.code)
                    throw cart::Error(found == includes.end() ? cart::Message() : found->second.failure);
                return lang::IncludedCode{found->second.name, *found->second.code};
            }};
}

} // namespace project
