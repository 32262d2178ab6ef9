#include "cart/files/cart_file.h"
#include "cart/files/cart_image.h"
#include "cart/model/p8scii.h"
#include "commands.h"
#include "input_cart.h"

namespace cli {

Exit convert(const std::filesystem::path& from, const std::filesystem::path& to, bool isTiny) {
    const InputCart open(from);
    cart::Cart cart = open.cart();
    if (cart::formatOf(to).value_or(cart::Format::P8) != cart::Format::P8) {
        if ((open.hasAssets() && !checkAssets(from)) || !open.checkComplete())
            return Exit::CartAtFault;
        cart.code = cart::toUtf8(open.source().text());
    }
    open.outputGuard().write(to, isTiny ? cart::writeTinyRom(cart, to.string()) : cart::encode(cart, to),
                             project::OutputGuard::Kind::Cart);
    open.checkSize();
    return Exit::Done;
}

} // namespace cli
