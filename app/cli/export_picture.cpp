#include "cart/cart_file.h"
#include "cart/error.h"
#include "cart/files.h"
#include "cart/lines.h"
#include "cart/pictures.h"
#include "commands.h"
#include "report.h"

namespace cli {

Exit exportPicture(const std::filesystem::path& from, const std::filesystem::path& to, const PictureExport& options) {
    using Part = PictureExport::Part;
    const cart::Cart cart = cart::load(from);
    if (std::error_code absent; std::filesystem::equivalent(from, to, absent))
        throw cart::Error(cart::Message::tr("%1: this is the cart; export will not write over it").arg(to.string()));
    if (cart::lowerCase(to.filename().string()).ends_with(".p8.png"))
        throw cart::Error(cart::Message::tr("%1: this is the name of a cart, not of a picture").arg(to.string()));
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
