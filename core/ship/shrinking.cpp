#include "ship/shrinking.h"

#include "cart/compression/compress.h"
#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "lang/savings/budget.h"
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

Message advice(const vm::Game& game, ExportSpec spec, bool isImage, int CodeSize::* measure,
               const std::stop_token& stop) {
    spec.writesMap = false;
    const Shrink ordered = spec.shrink;
    for (const Shrink mode : {Shrink::Safe, Shrink::Fields}) {
        spec.shrink = mode;
        if (mode < ordered ||
            limitPassed(shrink(game, {}, spec, {.isFirst = false, .isImage = isImage}, stop).after, isImage))
            continue;
        if (mode == ordered)
            return Message::tr("It fits without the line breaks that a name map needs.");
        return mode == Shrink::Safe ? Message::tr("It fits if it is minified.")
                                    : Message::tr("It fits if fields are renamed too.");
    }
    const std::string parts = largestParts(game, measure);
    if (parts.empty())
        return Message::tr("Move some of it to another cart, or export for the web or the desktop, where it fits.");
    return Message::tr("Cut that much, or export for the web or the desktop, where it fits. The largest parts are %1.")
        .arg(parts);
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

Shrunk shrink(const vm::Game& game, const std::filesystem::path& folder, const ExportSpec& spec, CartRole role,
              const std::stop_token& stop) {
    const std::optional<vm::Fault> fault = vm::Program(game).fault();
    if (fault && role.isFirst) {
        const std::string text =
            project::PlaceDescriber(folder, game.name).describe(fault->position, fault->message.text());
        throw Error(Message::verbatim(text), Error::Kind::CartAtFault);
    }
    if (spec.shrink == Shrink::None && !spec.constants.empty())
        throw Error(Message::tr("constants can only be set in code that is minified"));

    Shrunk shrunk{memberOf(game), {}, lang::measure(game.source), {}, {}};
    std::string code = game.source.text();
    if (fault)
        shrunk.fault = fault->message;
    // Without its includes, the rest might run and go wrong unnoticed.
    if (!game.source.problems().empty())
        shrunk.cart.code = code = "assert(false,'an #include was missing')";
    if (spec.shrink != Shrink::None && !fault) {
        const lang::Analysis analysis(game.source);
        minify::Options options{spec.shrink == Shrink::Fields, spec.writesMap, constantsOf(spec.constants)};
        options.keepsTitle = spec.target == Target::Cart && !role.isImage;
        std::erase_if(options.constants, [&](const auto& constant) {
            return !role.isFirst && !minify::hasTopLevelName(analysis, constant.first);
        });
        const minify::Result result = minify::run(analysis, options, stop);
        if (result.refusal)
            throw Error(result.refusal->message);
        code = result.text.code;
        shrunk.cart.code = cart::toUtf8(code);
        if (spec.writesMap)
            shrunk.map = writeMap(folder, game.source, result);
    }
    const bool isPacked = code.size() <= cart::maxCodeLength;
    if (isPacked)
        shrunk.packed = cart::packCodeTightly(code);
    shrunk.after = {lang::countTokens(code), static_cast<int>(code.size()),
                    isPacked ? static_cast<int>(shrunk.packed.size()) : cart::compressedSize(code)};
    return shrunk;
}

void requireFit(const vm::Game& game, const ExportSpec& spec, const Shrunk& shrunk, bool isImage,
                const std::stop_token& stop) {
    const std::optional<Limit> limit = limitPassed(shrunk.after, isImage);
    if (!limit)
        return;
    const int most = lang::pico8Limits.*limit->measure;
    throw Error(limit->excess.arg(game.name)
                    .arg(shrunk.after.*limit->measure - most)
                    .arg(most)
                    .arg(advice(game, spec, isImage, limit->measure, stop)),
                Error::Kind::CartAtFault);
}

} // namespace ship
