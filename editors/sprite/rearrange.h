#pragma once

#include "canvas/context.h"
#include "canvas/notes.h"

namespace sprite {

/// The block's sprites go to `corner`, and those that were there take the places left free.
canvas::Renumbering renumbering(const QRect& block, QPoint corner);

/// Gives sprites the numbers of renumbering(), as one step: their flags and names, the map, animations and kept brushes
/// follow, and the code if the user wants. Where it is not known whether shared rows hold map, and it matters, the user
/// is asked. Returns what to tell the user; or nothing, if nothing was done.
std::optional<QString> rearrange(const canvas::ArtContext& context, const QRect& block, QPoint corner, QWidget* parent);

} // namespace sprite
