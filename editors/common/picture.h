#pragma once

#include "cart/cart.h"

#include <QImage>

namespace common {

QImage toImage(const cart::Picture& picture);

} // namespace common
