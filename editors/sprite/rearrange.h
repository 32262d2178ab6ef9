#pragma once

#include "canvas/context.h"
#include "canvas/notes.h"

namespace sprite {

/// The block's sprites go to `corner`, and those that were there take the places left free.
canvas::Renumbering renumbering(const QRect& block, QPoint corner);

/// Gives sprites the numbers of renumbering(), as one step: their flags, the map, animations and kept brushes follow.
/// Where it is not known whether shared rows hold map, and it matters, the user is asked. False if nothing was done.
bool rearrange(const canvas::ArtContext& context, const QRect& block, QPoint corner, QWidget* parent);

} // namespace sprite
