#include "report.h"

#include "project/place_describer.h"

#include <algorithm>
#include <iostream>

namespace cli {

using cart::Message;

std::string printable(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](uint8_t byte) { return byte < ' ' && byte != '\n' && byte != '\t'; }, '?');
    return line;
}

void say(std::string_view text) {
    std::cerr << printable(text) + '\n';
}

void warn(const std::filesystem::path& cart, const Message& message) {
    say(Message::tr("%1: warning: %2").arg(cart.string()).arg(message.text()).text());
}

std::string describe(const std::filesystem::path& cart, const lang::Position& position, std::string_view text) {
    return project::PlaceDescriber(cart.parent_path(), cart.filename().string()).describe(position, text);
}

void report(const vm::Fault& fault, const std::filesystem::path& firstCart) {
    constexpr size_t maxShown = 20;
    project::PlaceDescriber describer(firstCart.parent_path(), fault.cart);
    say(describer.describe(fault.position, fault.message.text()));
    for (size_t depth = 0; depth < std::min(fault.stack.size(), maxShown); ++depth) {
        const vm::StackEntry& entry = fault.stack[depth];
        const cart::Message place = entry.function.empty() ? cart::Message::tr("at the top level")
                                                           : cart::Message::tr("in %1").arg(entry.function);
        say("  " + describer.describe(entry.position, place.text()));
    }
    if (fault.stack.size() > maxShown)
        say("  " + cart::Message::tr("and %1 more calls").arg(fault.stack.size() - maxShown).text());
}

void sayHowToForce() {
    say(Message::tr("With --force it is replaced, and the edit is lost.").text());
}

} // namespace cli
