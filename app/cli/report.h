#pragma once

#include "cart/model/message.h"
#include "vm/runtime/fault.h"

#include <filesystem>
#include <string>
#include <string_view>

/// What the command line says on standard error.
namespace cli {

/// Replaces control characters, which a cart could use to command the terminal.
std::string printable(std::string_view text);

/// Makes the text printable, and adds a line end.
void say(std::string_view text);

void warn(const std::filesystem::path& cart, const cart::Message& message);

/// After refusing to replace a file that was edited by hand.
void sayHowToForce();

/// As project::PlaceDescriber does it.
std::string describe(const std::filesystem::path& cart, const lang::Position& position, std::string_view text);

/// With its calls. `firstCart` is the one that was started.
void report(const vm::Fault& fault, const std::filesystem::path& firstCart);

} // namespace cli
