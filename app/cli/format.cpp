#include "lang/assist/format.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "commands.h"
#include "input_cart.h"
#include "platform/paths.h"
#include "project/includes.h"
#include "project/named_carts.h"
#include "report.h"

#include <set>

namespace cli {
namespace {

namespace fs = std::filesystem;
using cart::Message;

Exit formatInclude(const fs::path& path, const fs::path& file, bool onlyCheck) {
    const std::string name = project::nameIn(platform::absolutePath(path).parent_path(), file);
    const std::string bytes = cart::readFile(file);
    const std::string code = cart::codeIn(bytes, file);
    if (project::isGenerated(code))
        return Exit::Done;
    const auto [edits, refusal] = lang::formatFile(name, code);
    if (refusal)
        warn(file, Message::tr("this is not whole code by itself, so it was left as it is"));
    if (edits.empty())
        return Exit::Done;
    if (onlyCheck) {
        const lang::Source source(name, code);
        const uint32_t first = source.offset(lang::Source::Origin{name, edits.back().offset}).value_or(0);
        say(describe(path, source.position(first), Message::tr("the code is not formatted, first here").text()));
        return Exit::CartAtFault;
    }
    cart::writeAtomically(file, cart::withCode(bytes, file, lang::applyEdits(code, name, edits)));
    return Exit::Done;
}

Exit formatOwnCode(const fs::path& path, const InputCart& inputCart, bool onlyCheck) {
    const lang::Analysis analysis(inputCart.source());
    const lang::Formatting formatting = lang::format(analysis);
    if (formatting.refusal) {
        say(describe(path, formatting.refusal->position, formatting.refusal->message.text()));
        return Exit::CartAtFault;
    }
    if (formatting.edits.empty())
        return Exit::Done;
    if (onlyCheck) {
        say(describe(path, inputCart.source().position(formatting.edits.front().range.begin),
                     Message::tr("the code is not formatted, first here").text()));
        return Exit::CartAtFault;
    }

    cart::Cart cart = inputCart.cart();
    cart.code =
        lang::applyEdits(cart.code, inputCart.source().file(), lang::toFileEdits(inputCart.source(), formatting.edits));
    const lang::CodeSize before = lang::measure(inputCart.source());
    const lang::CodeSize after =
        lang::measure(project::withIncludes(inputCart.folder(), inputCart.source().file(), cart.code));
    const std::vector<Message> warnings = lang::limitWarnings(after);
    if (warnings.size() > lang::limitWarnings(before).size()) {
        for (const Message& warning : warnings)
            warn(path, warning);
        if (cart::formatOf(path) != cart::Format::P8) {
            say(Message::tr("%1: formatted, the code would not fit, so the file was left as it is")
                    .arg(path.string())
                    .text());
            return Exit::CartAtFault;
        }
    }
    cart::save(cart, path);
    return Exit::Done;
}

} // namespace

Exit format(const fs::path& path, const FormatOptions& options) {
    const InputCart inputCart(path);
    Exit status = formatOwnCode(path, inputCart, options.onlyChecks);
    if (!options.withIncludes || (status != Exit::Done && !options.onlyChecks))
        return status;
    std::set<fs::path> done{platform::realPath(path)};
    for (const fs::path& file : project::includedFiles(inputCart.folder(), inputCart.source())) {
        if (fs::exists(file) && done.insert(platform::realPath(file)).second)
            status = std::max(status, formatInclude(path, file, options.onlyChecks));
    }
    return status;
}

} // namespace cli
