#include "cart/model/p8scii.h"
#include "lang/analysis/shared_names.h"
#include "lang/analysis/tree_queries.h"
#include "lang/analysis/value_flow.h"
#include "lang/lint/finding_list.h"
#include "lang/syntax/numerals.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <ranges>
#include <utility>

// Numerals, sums and loops that pass 32767.
namespace lang {
namespace {

using cart::Message;
using N = NodeKind;
using T = TokenKind;

constexpr double lowest = -32768, pastHighest = 32768;

/// The values that an expression surely takes, if numbers did not wrap.
struct Extent {
    double low = 0, high = 0;
    /// A numeral in it is written as bits, so that wrapping is likely to be meant.
    bool isBits = false;
    /// The innermost whose variable it depends on.
    const Node* loop = nullptr;

    bool fits() const { return low >= lowest && high < pastHighest; }
};

class NumberChecker {
public:
    explicit NumberChecker(FindingList& list)
        : m_list(list), m_analysis(list.analysis), m_tree(list.tree), m_extents(m_tree.nodes.size()),
          m_onlySettings(m_analysis.symbols().all().size()) {}

    void run() {
        // A node's children come before it. The second time, constants that are set further down are known too.
        for (int pass = 0; pass < 2; ++pass) {
            for (const Node& node : m_tree.nodes) {
                if (node.kind >= N::Number && !extentOf(node))
                    extentOf(node) = measure(node);
            }
        }
        for (const Node& node : m_tree.nodes) {
            if (node.kind == N::Number)
                checkNumber(node);
            else if (node.kind == N::Binary && extentOf(node) && !extentOf(node)->fits())
                checkOverflow(node);
            else if (node.kind == N::NumericFor)
                checkLimit(node);
            else if (node.kind == N::While)
                checkCondition(m_tree.child(node, 0));
        }
    }

private:
    std::optional<Extent>& extentOf(const Node& node) { return m_extents[&node - m_tree.nodes.data()]; }
    std::optional<Extent> fitting(const Node& node) {
        return extentOf(node) && extentOf(node)->fits() ? extentOf(node) : std::nullopt;
    }

    std::optional<Extent> measure(const Node& node) {
        if (const auto raw = numberValue(m_tree, node)) {
            const bool isBits = numeralBase(m_tree.text(m_list.rangeOf(node.endToken - 1))) != 10;
            return Extent{*raw / 65536.0, *raw / 65536.0, isBits};
        }
        if (node.kind == N::Paren)
            return fitting(m_tree.child(node, 0));
        if (node.kind == N::Name)
            return measureName(*symbolOf(m_analysis, node));
        const auto left = node.kind == N::Binary ? fitting(m_tree.child(node, 0)) : std::nullopt;
        const auto right = left ? fitting(m_tree.child(node, 1)) : std::nullopt;
        return right ? combine(m_tree.token(node).kind, *left, *right) : std::nullopt;
    }

    /// Only where the result grows with each loop's variable, so that it does get to its ends.
    static std::optional<Extent> combine(T symbol, const Extent& a, const Extent& b) {
        const auto with = [&](double low, double high) {
            const bool isLater = !a.loop || (b.loop && b.loop->firstToken > a.loop->firstToken);
            return Extent{low, high, a.isBits || b.isBits, isLater ? b.loop : a.loop};
        };
        const bool isPositive = a.low >= 0 && b.low >= 0;
        if (symbol == T::Plus)
            return with(a.low + b.low, a.high + b.high);
        if (symbol == T::Minus && !b.loop)
            return with(a.low - b.low, a.high - b.low);
        if (symbol == T::Star && (isPositive || (!a.loop && !b.loop)))
            return with(a.low * b.low, a.high * b.high);
        if (symbol == T::Slash && !b.loop && b.low >= 1)
            return with(a.low / b.low, a.high / b.low);
        if (symbol == T::Caret && a.low >= 0 && !b.loop && b.low >= 1 && b.low <= 16)
            return with(std::pow(a.low, b.low), std::pow(a.high, b.low));
        return std::nullopt;
    }

    std::optional<Extent> measureName(const Symbol& symbol) {
        std::optional<const Reference*>& only = m_onlySettings[&symbol - m_analysis.symbols().all().data()];
        const auto sets = [](const Reference& reference) { return reference.access != Access::Read; };
        if (!only) {
            const bool isSetOnce = std::ranges::count_if(symbol.references, sets) == 1 && !isKey(m_analysis, symbol);
            only = isSetOnce ? &*std::ranges::find_if(symbol.references, sets) : nullptr;
        }
        const Reference* setting = *only;
        if (!setting || setting->value) {
            const auto constant = setting ? fitting(*setting->value) : std::nullopt;
            return constant && !constant->loop ? constant : std::nullopt;
        }
        const Node& loop = *m_analysis.parent(m_analysis.nodeOf(setting->token));
        const auto limits =
            loop.kind == N::NumericFor ? m_tree.children(m_tree.child(loop, 1)) : std::span<const Node>();
        const auto first = limits.size() >= 2 ? fitting(limits[0]) : std::nullopt;
        const auto last = first ? fitting(limits[1]) : std::nullopt;
        const auto step = limits.size() > 2 ? fitting(limits[2]) : Extent{1, 1};
        if (!last || !step || first->loop || last->loop || step->loop || step->low <= 0 || first->low > last->low)
            return std::nullopt;
        const double end = first->low + std::floor((last->low - first->low) / step->low) * step->low;
        return Extent{first->low, end, first->isBits || last->isBits, &loop};
    }

    /// Whether it is an address or a pattern of bits, or may be skipped before the loop gets that far.
    bool mayBeMeant(const Node& sum, const Node* loop) const {
        const Node* part = &sum;
        for (const Node* user = m_analysis.parent(sum); user && user != loop;
             part = std::exchange(user, m_analysis.parent(*user))) {
            const T symbol = m_tree.token(*user).kind;
            const Builtin* builtin = builtinNamedBy(m_tree, *user);
            const bool isOperator = user->kind == N::Binary || user->kind == N::Unary;
            if ((isOperator && (symbol == T::Percent || symbol == T::At || symbol == T::Dollar || symbol == T::And ||
                                (symbol >= T::Ampersand && symbol <= T::RotateRight))) ||
                (builtin &&
                 builtin->roleOf(part - &m_tree.child(*user, 0) - 1, user->childCount - 1) == Role::Address) ||
                (user->kind == N::If && loop))
                return true;
            if (user->kind == N::Block && !loop)
                break;
        }
        return false;
    }

    void checkOverflow(const Node& sum) {
        const Extent extent = *extentOf(sum);
        if (extent.isBits || !m_list.mayFix(Finding::Kind::NumberRange) || mayBeMeant(sum, extent.loop))
            return;
        const Range range = m_tree.range(sum);
        const auto reached = std::llround(std::clamp(extent.low < lowest ? extent.low : extent.high, -1e15, 1e15));
        const std::string text = cart::toUtf8(textOf(m_tree, sum).substr(0, 40));
        std::vector<Fix>& fixes =
            m_list.warn(Finding::Kind::NumberRange, range,
                        (extent.loop ? Message::tr("%1 gets to %2 in this loop, which is past 32767 and wraps around")
                                     : Message::tr("%1 is %2, which is past 32767 and wraps around"))
                            .arg(text)
                            .arg(reached));
        if (!extent.loop)
            fixes.push_back(m_list.changeTo(range, reached < 0 ? "-32768" : "32767"));
        else
            addLowerLimit(sum, *extent.loop, fixes);
    }

    /// Offers to end the loop at the last value for which the sum fits.
    void addLowerLimit(const Node& sum, const Node& loop, std::vector<Fix>& fixes) {
        const Symbol* variable = symbolOf(m_analysis, m_tree.child(loop, 0));
        const Node& limit = m_tree.child(m_tree.child(loop, 1), 1);
        const auto fitsUpTo = [&](int last) {
            const std::function<std::optional<Extent>(const Node&)> part =
                [&](const Node& node) -> std::optional<Extent> {
                if (node.kind == N::Paren)
                    return part(m_tree.child(node, 0));
                if (node.kind == N::Binary && extentOf(node)->loop)
                    return combine(m_tree.token(node).kind, *part(m_tree.child(node, 0)), *part(m_tree.child(node, 1)));
                Extent extent = *extentOf(node);
                extent.high = symbolOf(m_analysis, node) == variable ? last : extent.high;
                return extent;
            };
            return part(sum)->fits();
        };
        const Extent all = *measureName(*variable);
        if (sum.endToken - sum.firstToken > 50 || all.low != std::floor(all.low))
            return;
        const auto lasts = std::views::iota(static_cast<int>(all.low), static_cast<int>(all.high) + 1);
        if (const auto past = std::ranges::partition_point(lasts, fitsUpTo);
            past != lasts.begin() && past != lasts.end())
            fixes.push_back({Message::tr("End the loop at %1").arg(*past - 1),
                             {padded(m_analysis, {m_tree.range(limit), std::to_string(*past - 1)})}});
    }

    /// Such as 0x8000, which looks like a high address and is negative.
    bool isWrappedBits(const Node& node) {
        const std::optional<Extent>& extent = extentOf(node);
        return extent && extent->isBits && !extent->loop &&
               ((node.kind == N::Number && extent->low < 0) || extent->low >= pastHighest);
    }

    void reportWrappedLimit(const Node& limit) {
        const auto value = static_cast<cart::fixed::Raw>(std::llround(std::fmod(extentOf(limit)->low, 65536) * 65536));
        m_list
            .warn(Finding::Kind::NumberRange, m_tree.range(limit),
                  Message::tr("this loop never runs, since %1 is past 32767 and wraps around to %2")
                      .arg(cart::toUtf8(textOf(m_tree, limit).substr(0, 40)))
                      .arg(numberText(value)))
            .push_back(m_list.changeTo(m_tree.range(limit), "0x7fff"));
    }

    void checkLimit(const Node& loop) {
        const auto limits = m_tree.children(m_tree.child(loop, 1));
        const auto first = limits.size() >= 2 ? fitting(limits[0]) : std::nullopt;
        const auto step = limits.size() > 2 ? fitting(limits[2]) : Extent{1, 1};
        if (first && first->low >= 0 && step && step->low > 0 && isWrappedBits(limits[1]))
            reportWrappedLimit(limits[1]);
    }

    void checkCondition(const Node& whole) {
        const Node& condition = whole.kind == N::Paren ? m_tree.child(whole, 0) : whole;
        if (condition.kind != N::Binary)
            return;
        const T symbol = m_tree.token(condition).kind;
        const Node& limit = m_tree.child(condition, 1);
        const auto value = numberValue(m_tree, limit);
        if (symbol == T::Less && value == INT32_MIN && isWrappedBits(limit)) {
            reportWrappedLimit(limit);
        } else if (symbol == T::LessEqual && value == 32767 << 16) {
            m_list
                .warn(Finding::Kind::NumberRange, m_tree.range(condition),
                      Message::tr("no whole number is past 32767, so counting up never ends this loop"))
                .push_back(m_list.changeTo(m_tree.token(condition).range, "<"));
        }
    }

    void checkNumber(const Node& node) {
        const std::string_view numeral = m_tree.spelling(node);
        const int base = numeralBase(numeral);
        const std::string_view whole = numeral.substr(0, numeral.find('.')).substr(base == 10 ? 0 : 2);
        const int size = std::accumulate(whole.begin(), whole.end(), 0, [base](int sum, char digit) {
            return std::min(sum * base + digitValue(digit), 1 << 20);
        });
        const auto value = parseNumber(numeral);
        const bool isLowest = value == INT32_MIN && size == 32768 && numberValue(m_tree, *m_analysis.parent(node));
        if (!value || size <= (base == 10 ? 32767 : 0xffff) || isLowest)
            return;
        const Range range = m_tree.range(node);
        std::vector<Fix>& fixes = m_list.warn(Finding::Kind::NumberRange, range,
                                              Message::tr("%1 is past 32767, so it wraps around to %2")
                                                  .arg(numeral.substr(0, 40))
                                                  .arg(numberText(*value)));
        fixes.push_back(m_list.changeTo(range, "32767"));
        if (size <= 0xffff && whole.size() == numeral.size()) {
            std::string hex = "0x";
            for (int shift = 12; shift >= 0; shift -= 4)
                hex += "0123456789abcdef"[size >> shift & 15];
            fixes.push_back(m_list.changeTo(range, hex));
        }
    }

    FindingList& m_list;
    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    /// By node.
    std::vector<std::optional<Extent>> m_extents;
    /// By symbol, once it is known. Null for one that is not set just once.
    std::vector<std::optional<const Reference*>> m_onlySettings;
};

} // namespace

void checkNumbers(FindingList& list) {
    NumberChecker(list).run();
}

} // namespace lang
