#include "fit/planning/fit.h"

#include "cart/compression/compress.h"
#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "fit/planning/moved_strings.h"
#include "fit/planning/test_plays.h"
#include "fit/planning/token_search.h"
#include "lang/analysis/effects.h"
#include "lang/analysis/tree_queries.h"
#include "lang/assist/navigation.h"
#include "minify/pruning.h"
#include "vm/runtime/pacer.h"

namespace fit {
namespace {

using cart::Message;

/// Each is tried if the one before has made the game drop a frame.
constexpr std::array<Caution, 3> cautions{{{0.005, {7, 0.8}}, {0.001, {10, 0.6}}, {0.0001, {16, 0.4}}}};
/// What a start-up may grow by, if the cart cannot fit otherwise.
constexpr double longerStartUp = vm::Pacer::cyclesPerSecond;

class Fitter {
public:
    Fitter(const FitSubject& subject, const FitOptions& options)
        : m_subject(subject), m_source(subject.source), m_options(options),
          m_data(subject.game.carts[subject.cart].data), m_hints(m_source, options.minifying.keepsTitle),
          m_limit(options.maxTokens.value_or(INT32_MAX)), m_mayPack(options.mayPack && options.maxTokens),
          m_isForced(m_mayPack &&
                     std::ranges::any_of(m_hints.packing(), [](const auto& hint) { return hint.second; })) {}

    Fitted run() {
        // Every cycle shows in the pace of a cart without frames, so that is changed only if it must be.
        const bool mustSave = m_options.packsAll || (m_options.focusesOnTokens && !lang::isPacedByCpu(m_source));
        const bool isTooLarge = m_source.tokensIn(m_source.tree().root) > mostFittedTokens;
        if (mustSave && !isTooLarge)
            return rewritten();
        const Fitted minified = measured(minify::run(m_source, m_options.minifying, m_options.stop), m_data);
        Fitted plain = minified.size.tokens <= m_limit ? withStringsMoved(minified) : minified;
        if ((fits(plain) && !m_isForced) || isTooLarge || isStopped())
            return plain;
        Fitted other = rewritten();
        other.report.bytesAdded = other.size.compressed - minified.size.compressed;
        const bool isBetter = m_isForced || fits(other) || plain.size.tokens > m_limit ||
                              (other.size.tokens <= m_limit && other.size.compressed < plain.size.compressed);
        return isBetter ? other : plain;
    }

private:
    bool isStopped() const { return m_options.stop.stop_requested(); }
    int bytesOver(const Fitted& fitted) const {
        return m_options.limitsBytes ? fitted.size.compressed - lang::pico8Limits.compressed : 0;
    }
    bool fits(const Fitted& fitted) const { return fitted.size.tokens <= m_limit && bytesOver(fitted) <= 0; }

    /// How far there is to go is not known, so each step takes a share of the rest.
    void tell(const Message& step) {
        m_percent += (100 - m_percent) / 7;
        if (m_options.onProgress && !isStopped())
            m_options.onProgress(m_percent, step);
    }

    Fitted rewritten() {
        const Draft pruned = minify::pruned(m_source, m_hints, m_options.minifying.constants, m_options.stop);
        if (m_options.packsAll) {
            TokenSearch search(pruned, m_hints, m_options.minifying, nullptr, {}, m_options.stop);
            return withStringsMoved(written(search, search.order().steps().size()));
        }
        tell(Message::tr("Measuring the game"));
        TestPlays plays(m_subject, pruned, m_options.stop);
        plays.addQuickOnes();
        Fitted fitted;
        for (Caution caution : cautions) {
            fitted = weighed(pruned, plays, caution);
            const bool mayStartLater = fitted.size.tokens > m_limit && m_mayPack;
            if (mayStartLater) {
                caution.packing.startUp = longerStartUp;
                fitted = weighed(pruned, plays, caution);
            }
            if (fitted.size.tokens > m_limit && m_mayPack)
                break;
            tell(Message::tr("Playing both versions"));
            const PlayCheck& check = fitted.report.check.emplace(plays.check(fitted.code.text.code, fitted.data));
            const bool isToBlame = check.delay > 0 && !mayStartLater && fitted.report.stringsMoved == 0;
            if ((!check.isSlower && !isToBlame) || isStopped())
                break;
        }
        return fitted;
    }

    /// The savings that cost bytes are a second resort; and where bytes are short, packing is cheaper than they are.
    Fitted weighed(const Draft& pruned, TestPlays& plays, Caution caution) {
        Caution sparing = caution;
        sparing.sparesBytes = true;
        if (!m_options.focusesOnTokens && !m_isForced) {
            tell(Message::tr("Saving tokens"));
            TokenSearch search(pruned, m_hints, m_options.minifying, &plays.use(), sparing, m_options.stop);
            if (Fitted light = search.tokensWith(0) <= m_limit ? withStringsMoved(written(search, 0)) : Fitted();
                !light.compressed.empty() && fits(light))
                return light;
        }
        Fitted thorough = attempt(pruned, plays, caution);
        if (thorough.size.tokens > m_limit || bytesOver(thorough) <= 0 || isStopped())
            return thorough;
        Fitted other = attempt(pruned, plays, sparing);
        return other.size.tokens <= m_limit && other.size.compressed < thorough.size.compressed ? other : thorough;
    }

    Fitted attempt(const Draft& pruned, TestPlays& plays, Caution caution) {
        tell(Message::tr("Saving tokens"));
        std::optional<TokenSearch> search;
        search.emplace(pruned, m_hints, m_options.minifying, &plays.use(), caution, m_options.stop);
        Fitted fitted;
        // Moving strings takes tokens, which packing must then find.
        for (int limit = m_limit, tries = 0; tries < 3 && !isStopped(); ++tries) {
            if (m_mayPack && (search->tokensWith(0) > limit || m_isForced) && !std::exchange(m_hasToured, true)) {
                tell(Message::tr("Playtesting the game"));
                plays.addTour();
                search.emplace(pruned, m_hints, m_options.minifying, &plays.use(), caution, m_options.stop);
            }
            const size_t steps =
                m_mayPack ? search->stepsFor(limit, [this] { tell(Message::tr("Packing the least busy code")); }) : 0;
            const Fitted unmoved = written(*search, steps);
            if (unmoved.size.tokens > limit)
                return tries == 0 ? unmoved : fitted;
            fitted = withStringsMoved(unmoved, m_mayPack ? INT32_MAX : m_limit);
            if (fitted.size.tokens <= m_limit)
                break;
            limit = m_limit - (fitted.size.tokens - unmoved.size.tokens);
        }
        return fitted;
    }

    Fitted written(TokenSearch& search, size_t steps) const {
        TokenSearch::Written code = search.write(steps);
        Fitted fitted = measured(std::move(code.code), m_data);
        FitReport& report = fitted.report;
        report.tokensSaved = m_source.tokensIn(m_source.tree().root) - search.tokensWith(0);
        if (code.interpreterTokens > 0) {
            report.tokensPacked = search.tokensWith(0) - fitted.size.tokens;
            report.interpreterTokens = code.interpreterTokens;
            report.packed = partsOf(search.order().outermost(steps));
        }
        if (fitted.size.tokens > m_limit && m_mayPack)
            report.largest = partsOf(search.order().leftOut());
        return fitted;
    }

    std::vector<CodePart> partsOf(std::span<const PackingCandidate> candidates) const {
        std::unordered_map<uint32_t, std::string> names;
        const std::vector<lang::OutlineItem> items = lang::outlineItems(m_source);
        for (const lang::OutlineItem& item : items) {
            const bool isField = item.parent >= 0 && items[item.parent].kind == lang::OutlineItem::Kind::Table;
            names[item.range.end] = cart::toUtf8(isField ? items[item.parent].name + '.' + item.name : item.name);
        }
        std::vector<CodePart> parts;
        for (const PackingCandidate& candidate : candidates) {
            const lang::Node& node = m_source.nodeOf(m_source.tokenFrom(candidate.key));
            const auto name = candidate.statements ? names.end() : names.find(m_source.tree().range(node).end);
            constexpr size_t longestName = 24;
            const std::string_view line =
                cart::trimmed(m_source.tree().text(lang::lineAround(m_source.tree().code, candidate.key)));
            parts.push_back({name == names.end() ? cart::toUtf8(line.substr(0, longestName)) + "…" : name->second,
                             candidate.tokens, candidate.hasRun});
        }
        std::ranges::stable_sort(parts, std::greater(), &CodePart::tokens);
        return parts;
    }

    Fitted withStringsMoved(const Fitted& fitted) { return withStringsMoved(fitted, m_limit); }

    /// As it is if its bytes fit, or if that would take it past `mostTokens`.
    Fitted withStringsMoved(const Fitted& fitted, int mostTokens) {
        if (bytesOver(fitted) <= 0 || isStopped() || isDataShared())
            return fitted;
        tell(Message::tr("Moving text into unused memory"));
        const FreeMemory memory = freeMemoryOf(m_data, m_source, m_subject.game.carts[m_subject.cart].name);
        Draft draft = Draft(m_source).replaced(fitted.code.text);
        draft = draft.replaced(minify::layOut(draft.analysis()));
        minify::SpellingStyle style = minify::styleOf(m_options.minifying);
        style.renaming = minify::RenamedNames::Nothing;
        style.fixedHabits.set(minify::QuestionMark);
        Fitted best = fitted;
        for (int wanted = 0; bytesOver(best) > 0 && !isStopped();) {
            wanted += bytesOver(best) + 50;
            const MovedStrings moved = moveStrings(draft, m_data, memory, wanted);
            if (moved.count == 0 || (moved.bytes == best.report.bytesMoved && wanted > moved.bytes) ||
                minify::refusalOf(moved.draft.analysis(), {}))
                break;
            if (moved.bytes == best.report.bytesMoved)
                continue;
            Fitted next = measured(minify::Speller(m_hints, style, m_options.stop).write(moved.draft), moved.data);
            if (next.size.tokens > mostTokens || next.size.compressed >= fitted.size.compressed)
                break;
            next.code.names = fitted.code.names;
            next.report = fitted.report;
            next.report.stringsMoved = moved.count;
            next.report.bytesMoved = moved.bytes;
            best = std::move(next);
        }
        return best;
    }

    /// Whether another cart may read or write this one's data.
    bool isDataShared() const {
        const bundle::Member& own = m_subject.game.carts[m_subject.cart];
        return std::ranges::any_of(m_subject.game.carts, [&](const bundle::Member& other) {
            return &other != &own && reachesDataOf(lang::Analysis(lang::Source(other.name, other.code)), own.name);
        });
    }

    const FitSubject& m_subject;
    const lang::Analysis& m_source;
    const FitOptions& m_options;
    const cart::Data& m_data;
    minify::Hints m_hints;
    int m_limit;
    bool m_mayPack;
    /// A hint asks for packing.
    bool m_isForced;
    bool m_hasToured = false;
    int m_percent = 0;
};

} // namespace

Fitted measured(minify::Result code, const cart::Data& data) {
    Fitted fitted{std::move(code), data};
    const std::string& text = fitted.code.text.code;
    if (text.size() <= cart::maxCodeLength)
        fitted.compressed = cart::packCodeTightly(text);
    fitted.size = {lang::countTokens(text), static_cast<int>(text.size()),
                   fitted.compressed.empty() ? cart::compressedSize(text) : static_cast<int>(fitted.compressed.size())};
    return fitted;
}

Fitted fitCart(const FitSubject& subject, const FitOptions& options) {
    if (auto refusal = minify::refusalOf(subject.source, options.minifying))
        return {{{}, {}, std::move(refusal)}};
    return Fitter(subject, options).run();
}

std::optional<lang::CodeSize> estimateSize(const lang::Analysis& source, const std::stop_token& stop) {
    minify::Result minified = minify::run(source, {}, stop);
    if (minified.refusal)
        return std::nullopt;
    if (source.tokensIn(source.tree().root) > mostFittedTokens)
        return measured(std::move(minified), {}).size;
    const minify::Hints hints(source, false);
    const Draft pruned = minify::pruned(source, hints, {}, stop);
    const CpuUse unplayed(pruned, {});
    TokenSearch search(pruned, hints, {}, &unplayed, cautions[0], stop);
    const int tokens = lang::countTokens(minified.text.code);
    if (tokens > lang::pico8Limits.tokens)
        minified = search.write(search.stepsFor(lang::pico8Limits.tokens, [] {})).code;
    lang::CodeSize size = measured(std::move(minified), {}).size;
    size.tokens = std::min(tokens, search.tokensWith(0));
    return size;
}

} // namespace fit
