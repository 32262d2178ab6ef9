#pragma once

#include "cart/model/cart.h"
#include "cart/model/live_assets.h"
#include "lang/syntax/source.h"

namespace vm {

/// A cart that is ready to run.
struct Game {
    /// The cart's path from the folder of the first cart, such as "jelpi.p8" or "levels/two.p8".
    std::string name;
    cart::Data data{};
    lang::Source source;
    /// The data as its author has it, if what cstore() wrote has been laid over that.
    std::shared_ptr<const cart::Data> authored{};
    /// As their author has them now; and as its code has, which may be a stroke behind.
    cart::LiveAssets assets{}, packedAssets{};

    const cart::Data& authoredData() const { return authored ? *authored : data; }
};

/// `edit`, with what cstore() wrote to `loaded` in the bytes that the author has not changed since.
Game withStoredData(Game edit, const Game& loaded);

} // namespace vm
