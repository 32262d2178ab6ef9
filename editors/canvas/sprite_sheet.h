#pragma once

namespace canvas {

struct ArtContext;
class SheetPicker;

/// A picker of the cart's sprites, which shows what the map shares of them.
SheetPicker* newSpriteSheet(const ArtContext& context, bool rearranges);

} // namespace canvas
