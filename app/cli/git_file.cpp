#include "git_file.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/files/p8_text.h"
#include "cart/model/error.h"
#include "cart/pictures/png.h"
#include "platform/paths.h"

#include <algorithm>

namespace cli {

GitFile::GitFile(const std::filesystem::path& path)
    : bytes(platform::isNullDevice(path) ? std::string() : cart::readFile(path)), name(path) {
    if (!cart::formatOf(path))
        name += bytes.starts_with(cart::pngSignature)                  ? ".png"
                : bytes.size() == cart::layout::imageSize && !isText() ? ".rom"
                                                                       : ".p8";
    try {
        if (!bytes.empty())
            content.cart = cart::decode(bytes, name);
        stored = assets::takeStoredData(content.cart);
    } catch (const cart::Error& error) {
        fault = error.message();
    }
}

bool GitFile::isText() const {
    return cart::p8::hasSignature(bytes) || bytes.find('\0') == std::string::npos;
}

std::vector<std::string> GitFile::comments() const {
    std::vector<std::string> texts;
    if (content.cart.origin)
        std::ranges::transform(content.cart.origin->comments, std::back_inserter(texts),
                               &cart::P8Origin::Comment::text);
    return texts;
}

} // namespace cli
