#pragma once

#include "cart/model/fixed.h"
#include "lang/syntax/arithmetic.h"

#include <optional>
#include <string>

namespace assets {

/// Turns a sum of weights into odds, which come near 0 and 1 more slowly the more `softness` there is. Empty if the
/// arithmetic overflows.
inline std::optional<cart::fixed::Raw> oddsOf(cart::fixed::Raw sum, int softness) {
    namespace fixed = cart::fixed;
    const fixed::Raw root = lang::squareRoot(fixed::add(fixed::multiply(sum, sum), softness * fixed::one));
    const fixed::Raw odds = fixed::divide(fixed::divide(sum, root), 2 * fixed::one) + fixed::one / 2;
    return odds > 0 && odds < fixed::one ? std::optional(odds) : std::nullopt;
}

/// Spends bits on answers by their odds. The decoders in Lua must do this arithmetic to the bit.
class RangeCoder {
public:
    /// `odds` are those of a yes, above 0 and below 1.
    void put(bool isYes, cart::fixed::Raw odds) {
        for (; m_range < 64 * cart::fixed::one; m_range <<= 8)
            m_low += '\0';
        const cart::fixed::Raw part = cart::fixed::multiply(m_range, odds);
        m_range = isYes ? part : m_range - part;
        uint32_t carry = isYes ? 0 : part;
        for (auto byte = m_low.rbegin(); carry != 0; ++byte, carry >>= 8) {
            carry += static_cast<uint8_t>(*byte);
            *byte = static_cast<char>(carry);
        }
    }

    const std::string& bytes() const { return m_low; }

private:
    /// The bottom of the range, as one long number.
    std::string m_low;
    cart::fixed::Raw m_range = 1;
};

} // namespace assets
