#pragma once

#include "cart/model/message.h"
#include "lang/syntax/measure.h"

#include <optional>

/// What the studio and the command line both say when they leave something as it is.
namespace assets::problems {

cart::Message noIncludeLine(const std::string& cart);
cart::Message editedInclude(const std::string& file, std::string_view code);
cart::Message editedMemory(const std::string& cart);
cart::Message editedSheet(const std::string& linkedFile);
cart::Message sharedInclude(const std::string& file);
/// By how much code of that size is more than a cart holds; or nothing. Tokens are left aside, since data takes none.
std::optional<cart::Message> tooMuchData(const lang::CodeSize& size);

} // namespace assets::problems
