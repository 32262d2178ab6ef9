#include "project/cart_write.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"

#include <fstream>

namespace project {

namespace fs = std::filesystem;

void CartWrite::applyTo(cart::Data& data) const {
    cart::applyDifference(data, *before, *after);
}

void CartWrite::absorb(const CartWrite& later) {
    if (later.isStore()) {
        // One that starts from the same data has all of this one in it.
        auto data = std::make_shared<cart::Data>(*later.before == *before ? *before : *after);
        later.applyTo(*data);
        after = std::move(data);
    } else if (later.append) {
        text += later.text;
    } else {
        *this = later;
    }
}

void writeToDisk(const fs::path& file, const CartWrite& write) {
    std::error_code ignored; // writing says what is wrong
    fs::create_directories(file.parent_path(), ignored);
    const bool isThere = fs::exists(file, ignored);
    if (write.isStore()) {
        cart::Cart cart = isThere ? cart::load(file) : cart::Cart();
        const cart::Data old = cart.data;
        write.applyTo(cart.data);
        if (!isThere || cart.data != old)
            cart::save(cart, file);
    } else if (!write.append) {
        cart::writeAtomically(file, write.text);
    } else if ((isThere && !fs::is_regular_file(file, ignored)) ||
               !(std::ofstream(file, std::ios::binary | std::ios::app) << write.text << std::flush)) {
        throw cart::Error(cart::Message::tr("%1: cannot write the file").arg(file.string()));
    }
}

} // namespace project
