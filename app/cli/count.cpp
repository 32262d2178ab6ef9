#include "commands.h"
#include "input_cart.h"
#include "platform/system.h"

#include <iostream>

namespace cli {

Exit count(const std::filesystem::path& path, bool asJson) {
    const InputCart inputCart(path);
    if (!inputCart.checkComplete())
        return Exit::CartAtFault;
    const lang::CodeSize size = inputCart.checkSize();
    if (asJson || !platform::isOutputATerminal()) {
        std::cout << R"({"tokens": )" << size.tokens << R"(, "chars": )" << size.chars << R"(, "compressed": )"
                  << size.compressed << "}\n";
        return Exit::Done;
    }
    const auto show = [](const cart::Message& line, int used, int limit) {
        std::cout << line.arg(used).arg(limit).arg(used * 100 / limit).text() << '\n';
    };
    show(cart::Message::tr("tokens      %1 of %2 (%3%)"), size.tokens, lang::pico8Limits.tokens);
    show(cart::Message::tr("characters  %1 of %2 (%3%)"), size.chars, lang::pico8Limits.chars);
    show(cart::Message::tr("compressed  %1 of %2 (%3%)"), size.compressed, lang::pico8Limits.compressed);
    return Exit::Done;
}

} // namespace cli
