#include "ship/shrinking.h"

#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "lang/savings/budget.h"
#include "playtest/checks.h"
#include "project/check_files.h"
#include "project/place_describer.h"
#include "ship/name_map.h"
#include "vm/runtime/program.h"

#include <algorithm>

namespace ship {
namespace {

using cart::Error;
using cart::Message;
using lang::CodeSize;

struct Limit {
    int CodeSize::* measure;
    Message excess;
};

/// The first of PICO-8's limits that is passed. Only a cart's image is compressed.
std::optional<Limit> limitPassed(const CodeSize& size, bool isImage) {
    const std::array<Limit, 3> limits{{
        {&CodeSize::tokens, Message::tr("%1: the code is %2 tokens over PICO-8's limit of %3. %4")},
        {&CodeSize::chars, Message::tr("%1: the code is %2 characters over PICO-8's limit of %3. %4")},
        {&CodeSize::compressed, Message::tr("%1: the code is %2 compressed bytes over PICO-8's limit of %3. %4")},
    }};
    for (const Limit& limit : std::span(limits).first(isImage ? 3 : 2)) {
        if (size.*limit.measure > lang::pico8Limits.*limit.measure)
            return limit;
    }
    return std::nullopt;
}

std::string largestParts(const vm::Game& game, int CodeSize::* measure) {
    using Part = lang::Budget::Part;
    constexpr size_t shown = 3;
    std::vector<Part> parts = lang::Budget(lang::Analysis(game.source)).parts();
    std::erase_if(parts, [](const Part& part) { return part.kind < Part::Kind::Function; });
    std::ranges::stable_sort(parts, std::greater(), [&](const Part& part) { return part.size.*measure; });
    std::string list;
    for (const Part& part : std::span(parts).first(std::min(shown, parts.size())))
        list += (list.empty() ? "" : ", ") + part.name + " (" + std::to_string(part.size.*measure) + ')';
    return list;
}

Message advice(const ShrinkJob& job, const ExportSpec& asked, const Shrunk& shrunk, int CodeSize::* measure) {
    ExportSpec spec = asked;
    spec.writesMap = false;
    for (const Shrink mode : {Shrink::Safe, Shrink::Fields}) {
        spec.shrink = mode;
        // Shorter names save no tokens.
        const bool mayHelp =
            mode == asked.shrink ? asked.writesMap : mode == Shrink::Safe || measure != &CodeSize::tokens;
        if (mode < asked.shrink || !mayHelp || limitPassed(shrink(job, spec).after, job.isImage))
            continue;
        if (mode == asked.shrink)
            return Message::tr("It fits without a name map, which takes some room.");
        return mode == Shrink::Safe ? Message::tr("It fits if it is minified.")
                                    : Message::tr("It fits if fields are renamed too.");
    }
    if (measure == &CodeSize::tokens && asked.shrink != Shrink::None)
        return tokenAdvice(shrunk.before, shrunk.report);
    const std::string parts = largestParts(job.games[job.index], measure);
    if (parts.empty())
        return Message::tr("Move some of it to another cart, or export for the web or the desktop, where it fits.");
    return Message::tr("Cut that much, or export for the web or the desktop, where it fits. The largest parts are %1.")
        .arg(parts);
}

fit::Fitted fitted(const ShrinkJob& job, const ExportSpec& spec) {
    const lang::Analysis analysis(job.games[job.index].source);
    const bool isCart = spec.target == Target::Cart;
    fit::FitOptions options{.minifying = {spec.shrink == Shrink::Fields, spec.writesMap, constantsOf(spec.constants),
                                          isCart && !job.isImage},
                            .maxTokens = isCart ? std::optional(lang::pico8Limits.tokens) : std::nullopt,
                            .limitsBytes = isCart && job.isImage,
                            .onProgress = job.onProgress,
                            .stop = job.stop};
    std::erase_if(options.minifying.constants, [&](const auto& constant) {
        return job.index > 0 && !minify::hasTopLevelName(analysis, constant.first);
    });
    fit::FitSubject subject{analysis, {}, job.index, {job.plays.begin(), job.plays.end()}, job.folder};
    std::ranges::transform(job.games, std::back_inserter(subject.game.carts), memberOf);
    return fit::fitCart(subject, options);
}

} // namespace

std::map<std::string, std::string> constantsOf(const std::vector<std::string>& texts) {
    std::map<std::string, std::string> constants;
    for (const std::string& given : texts) {
        const std::string text = cart::toP8scii(given);
        const size_t sign = text.find('=');
        if (sign == std::string::npos)
            throw Error(Message::tr("%1: a constant is a name and a value, such as debug=false").arg(given));
        constants[std::string(cart::trimmed(text.substr(0, sign)))] = cart::trimmed(text.substr(sign + 1));
    }
    return constants;
}

bundle::Member memberOf(const vm::Game& game) {
    return {game.name, game.data, cart::toUtf8(game.source.text())};
}

std::vector<replay::Recording> keptPlays(const std::filesystem::path& cart) {
    replay::Tick left = replay::Tick{600} * vm::ticksPerSecond;
    std::vector<replay::Recording> plays;
    for (const std::filesystem::path& file : project::checksOf(cart)) {
        try {
            replay::Recording play = playtest::readCheck(file);
            play.length = std::min(left, fit::lengthOf(play));
            left -= *play.length;
            if (play.length > 0)
                plays.push_back(std::move(play));
        } catch (const Error&) {
            continue; // running the checks says what is wrong with it
        }
    }
    return plays;
}

Shrunk shrink(const ShrinkJob& job, const ExportSpec& spec) {
    const vm::Game& game = job.games[job.index];
    const std::optional<vm::Fault> fault = vm::Program(game).fault();
    if (fault && job.index == 0) {
        const std::string text =
            project::PlaceDescriber(job.folder, game.name).describe(fault->position, fault->message.text());
        throw Error(Message::verbatim(text), Error::Kind::CartAtFault);
    }
    if (spec.shrink == Shrink::None && !spec.constants.empty())
        throw Error(Message::tr("constants can only be set in code that is minified"));

    minify::Result code{{game.source.text(), {}}, {}, {}};
    // Without its includes, the rest might run and go wrong unnoticed.
    if (!game.source.problems().empty())
        code.text.code = "assert(false,'an #include was missing')";
    const bool isMinified = spec.shrink != Shrink::None && !fault;
    fit::Fitted result = isMinified ? fitted(job, spec) : fit::measured(std::move(code), game.data);
    if (result.code.refusal)
        throw Error(result.code.refusal->message);
    return {{game.name, result.data, cart::toUtf8(result.code.text.code)},
            std::move(result.compressed),
            lang::measure(game.source),
            result.size,
            isMinified && spec.writesMap && !job.stop.stop_requested() ? writeMap(job.folder, game.source, result.code)
                                                                       : "",
            fault ? std::optional(fault->message) : std::nullopt,
            std::move(result.report)};
}

void requireFit(const ShrinkJob& job, const ExportSpec& spec, const Shrunk& shrunk) {
    const std::optional<Limit> limit = limitPassed(shrunk.after, job.isImage);
    if (!limit)
        return;
    const int most = lang::pico8Limits.*limit->measure;
    const Message help = advice(job, spec, shrunk, limit->measure);
    if (!job.stop.stop_requested())
        throw Error(
            limit->excess.arg(job.games[job.index].name).arg(shrunk.after.*limit->measure - most).arg(most).arg(help),
            Error::Kind::CartAtFault);
}

Message tokenAdvice(const CodeSize& source, const fit::FitReport& report) {
    if (source.tokens > fit::mostFittedTokens)
        return Message::tr("Code of more than %1 tokens is not packed. Move some of it to another cart.")
            .arg(fit::mostFittedTokens);
    if (report.largest.empty())
        return Message::tr("All that can be packed is packed. Move some of it to another cart.");
    return Message::tr("All is packed that can be without dropping frames. The largest functions left are %1: cut them "
                       "down, make them faster, or put --$pack before one.")
        .arg(fit::listOf(report.largest));
}

} // namespace ship
