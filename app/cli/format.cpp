#include "lang/assist/format.h"

#include "cart/files/cart_file.h"
#include "commands.h"
#include "input_cart.h"
#include "project/includes.h"
#include "report.h"

namespace cli {

Exit format(const std::filesystem::path& path, bool onlyCheck) {
    using cart::Message;
    const InputCart open(path);
    const lang::Analysis analysis(open.source());
    const lang::Formatting formatting = lang::format(analysis);
    if (formatting.refusal) {
        say(describe(path, formatting.refusal->position, formatting.refusal->message.text()));
        return Exit::CartAtFault;
    }
    if (formatting.edits.empty())
        return Exit::Done;
    if (onlyCheck) {
        say(describe(path, open.source().position(formatting.edits.front().range.begin),
                     Message::tr("the code is not formatted, first here").text()));
        return Exit::CartAtFault;
    }

    cart::Cart cart = open.cart();
    cart.code = lang::applyEdits(cart.code, open.source().file(), lang::toFileEdits(open.source(), formatting.edits));
    const lang::CodeSize before = lang::measure(open.source());
    const lang::CodeSize after = lang::measure(project::withIncludes(open.folder(), open.source().file(), cart.code));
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

} // namespace cli
