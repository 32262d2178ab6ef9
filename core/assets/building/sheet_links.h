#pragma once

#include "assets/sources/artwork.h"
#include "project/asset_list.h"

namespace assets {

using project::SheetLink;

/// Whether the file shows something else than when the link last took it.
bool hasChanged(const SheetLink& link, const Artwork& art);
/// Whether taking it would replace pixels that did not come from the file.
bool wouldReplaceWork(const cart::Data& data, const SheetLink& link, const Artwork& art);

/// Puts the artwork on the sheet, and makes its tags animations.
void putOnSheet(cart::Cart& cart, const std::string& file, const cart::Fitting& fitting, const Artwork& art);
/// The same, and notes the link.
void takeLinked(cart::Cart& cart, SheetLink link, const Artwork& art);

} // namespace assets
