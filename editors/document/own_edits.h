#pragma once

#include "document/document.h"
#include "lang/syntax/edits.h"

namespace document {

struct OwnEdits {
    std::vector<lang::TextEdit> edits;
    /// How many were left out.
    int shared = 0;
};

/// For edits of source() that follow a change to the cart in front alone. Leaves out those in a file that another cart
/// has too, since there the code means that cart's sprites, sounds and assets as well.
OwnEdits ownEdits(const Document& document, std::vector<lang::TextEdit> edits);

} // namespace document
