#pragma once

#include "assets/sources/artwork.h"

#include <QString>

class QWidget;

namespace sprite {

/// A PNG, or the frames of an Aseprite file. These two throw cart::Error.
assets::Artwork readArtwork(const QString& path);
/// Only the first frame.
cart::Image readPicture(const QString& path);
/// Whether it is larger than the screen, or has other colours than the 16.
bool needsFitting(const cart::Image& image);
/// Empty if the user cancels.
QString askPicturePath(QWidget* parent, const QString& title, const QString& folder);

} // namespace sprite
