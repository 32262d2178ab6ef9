#pragma once

#include "cart/model/message.h"

/// What the studio and the command line both say when they leave something as it is.
namespace assets::problems {

cart::Message noIncludeLine(const std::string& cart);
cart::Message editedInclude(const std::string& file, std::string_view code);
cart::Message editedMemory(const std::string& cart);
cart::Message editedSheet(const std::string& linkedFile);
cart::Message sharedInclude(const std::string& file);

} // namespace assets::problems
