#pragma once

#include "cart/model/cart.h"

#include <QImage>

namespace common {

QImage toImage(const cart::Picture& picture);

} // namespace common
