#pragma once

#include "compare/cart_content.h"

#include <QImage>

namespace history {

struct PartPicture {
    QImage image;
    /// The pixels that stand for one pixel, cell or note. Empty if differences are not to be marked.
    QSize cell;
    /// What the picture does not show.
    QString caption;
};

/// Empty for a part that is text.
std::optional<PartPicture> pictureOf(const compare::Part& part, const compare::CartContent& content);

} // namespace history
