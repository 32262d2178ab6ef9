#include "cart/files/files.h"
#include "cart/pictures/pictures.h"
#include "commands.h"
#include "input_cart.h"
#include "report.h"

namespace cli {

Exit exportPicture(const std::filesystem::path& from, const std::filesystem::path& to, const PictureExport& options) {
    using Part = PictureExport::Part;
    const InputCart inputCart(from);
    const cart::Cart& cart = inputCart.cart();
    inputCart.outputGuard().claim(to);
    if (options.part != Part::Label) {
        const cart::Bitmap picture = options.part == Part::Map
                                         ? cart::pixelsOfTiles(cart::mapTiles(cart.data), cart.data)
                                         : cart::sheetBitmap(cart.data);
        cart::writeAtomically(to, cart::encodePng(picture, options.scale));
        return Exit::Done;
    }
    if (!cart.label) {
        say(cart::Message::tr("%1: the cart has no label; capture one in the studio with Ctrl+7 while it runs")
                .arg(from.string())
                .text());
        return Exit::CartAtFault;
    }
    cart::writeAtomically(to, cart::encodePng(*cart.label, options.scale));
    return Exit::Done;
}

} // namespace cli
