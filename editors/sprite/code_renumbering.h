#pragma once

#include "canvas/notes.h"

class QWidget;

namespace sprite {

struct CodeRenumbering {
    std::vector<lang::FileEdit> edits;
    /// Places that may mean a moved sprite, and stay as they are.
    int left = 0;
};

/// If the code may use the sprites, shows where, and asks whether to change the numerals that surely mean them. Empty
/// if the user cancels.
std::optional<CodeRenumbering> offerRenumbering(document::Document& document, const canvas::Renumbering& numbers,
                                                QWidget* parent);

} // namespace sprite
