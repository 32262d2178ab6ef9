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

} // namespace cli
