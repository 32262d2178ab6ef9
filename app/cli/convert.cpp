#include "cart/files/cart_file.h"
#include "cart/files/cart_image.h"
#include "cart/model/p8scii.h"
#include "commands.h"
#include "input_cart.h"

namespace cli {

Exit convert(const std::filesystem::path& from, const std::filesystem::path& to, bool isTiny) {
    const InputCart inputCart(from);
    cart::Cart cart = inputCart.cart();
    if (cart::formatOf(to).value_or(cart::Format::P8) != cart::Format::P8) {
        if ((inputCart.hasAssets() && !checkAssets(from)) || !inputCart.checkComplete())
            return Exit::CartAtFault;
        cart.code = cart::toUtf8(inputCart.source().text());
    }
    inputCart.outputGuard().write(to, isTiny ? cart::writeTinyRom(cart, to.string()) : cart::encode(cart, to),
                                  project::OutputGuard::Kind::Cart);
    inputCart.checkSize();
    return Exit::Done;
}

} // namespace cli
