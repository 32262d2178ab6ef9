#pragma once

#include "playtest/sandbox.h"

namespace document {
class OpenCart;
} // namespace document

namespace studio {

/// The game that starts with that cart, as the project has it now, saved or not.
playtest::GameFiles gameFilesOf(document::OpenCart& first);
/// `name` is as in vm::Game. Null if the project has no such cart.
document::OpenCart* cartOfGame(document::OpenCart& first, const std::string& name);

} // namespace studio
