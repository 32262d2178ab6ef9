#include "cart/files/cart_file.h"

#include "cart/files/cart_image.h"
#include "cart/files/files.h"
#include "cart/files/p8_text.h"
#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "cart/pictures/png.h"

#include <algorithm>

namespace cart {
namespace {

namespace fs = std::filesystem;

Format requireFormat(const fs::path& path) {
    if (const std::optional<Format> format = formatOf(path))
        return *format;
    throw Error(Message::tr("%1: the name of a cart ends in .p8, .p8.png or .p8.rom").arg(path.string()));
}

/// Names the cause when a file is plainly not what its name says.
void requireMatchingContent(std::string_view bytes, Format format, const std::string& file) {
    if (bytes.empty())
        throw Error(Message::tr("%1: the file is empty").arg(file));
    // A whole ROM may start with any bytes.
    if (format == Format::Rom && bytes.size() == layout::imageSize)
        return;
    if (format != Format::Png && bytes.starts_with(pngSignature))
        throw Error(Message::tr("%1: this is a PNG file; if it is a cart, rename it to end in .p8.png").arg(file));
    if (format != Format::P8 && p8::hasSignature(bytes))
        throw Error(Message::tr("%1: this is a cart in text form; rename it to end in .p8").arg(file));
    if (bytes.starts_with("\xff\xd8\xff"))
        throw Error(Message::tr("%1: this is a JPEG picture, which holds no game; get the original .p8.png").arg(file));
    if (format == Format::P8 && (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")))
        throw Error(Message::tr("%1: the file is in UTF-16; save it as UTF-8").arg(file));
}

} // namespace

Cart decode(std::string_view bytes, const fs::path& path) {
    const Format format = requireFormat(path);
    const std::string file = path.string();
    requireMatchingContent(bytes, format, file);
    if (format == Format::P8)
        return p8::read(bytes, file);
    return format == Format::Png ? readPngCart(bytes, file) : readRom(bytes, file);
}

std::string encode(const Cart& cart, const fs::path& path) {
    const Format format = requireFormat(path);
    const std::string file = path.string();
    if (format != Format::P8)
        return format == Format::Png ? writePngCart(cart, file) : writeRom(cart, file);
    std::string text = p8::write(cart, file);
    if (text.size() > maxFileSize)
        throw Error(
            Message::tr("%1: the file would be larger than the limit of %2 MiB").arg(file).arg(maxFileSize >> 20),
            Error::Kind::TooLarge);
    return text;
}

Cart load(const fs::path& path) {
    return decode(readFile(path), path);
}

void save(const Cart& cart, const fs::path& path) {
    writeAtomically(path, encode(cart, path));
}

std::string codeIn(std::string_view bytes, const fs::path& path) {
    if (formatOf(path).value_or(Format::P8) != Format::P8)
        return decode(bytes, path).code;
    return p8::hasSignature(bytes) ? p8::read(bytes, path.string()).code : textIn(bytes, path);
}

Cart cartOfCode(std::string_view bytes, const fs::path& path) {
    if (p8::hasSignature(bytes))
        return p8::read(bytes, path.string());
    Cart cart;
    cart.code = textIn(bytes, path);
    return cart;
}

std::string withCode(std::string_view bytes, const fs::path& path, const std::string& code) {
    if (bytes.empty() && formatOf(path)) {
        Cart blank;
        blank.code = code;
        return encode(blank, path);
    }
    const bool isImage = formatOf(path).value_or(Format::P8) != Format::P8;
    if (isImage || p8::hasSignature(bytes)) {
        Cart cart = isImage ? decode(bytes, path) : p8::read(bytes, path.string());
        cart.code = code;
        return isImage ? encode(cart, path) : p8::write(cart, path.string());
    }
    std::string text(bytes.starts_with(byteOrderMark) ? byteOrderMark : "");
    const std::string_view lineEnd = lineEndOf(bytes);
    for (const char& character : code)
        text += character == '\n' ? lineEnd : std::string_view(&character, 1);
    return text;
}

int linesBeforeCode(const Cart& cart) {
    if (!cart.origin)
        return 0;
    ptrdiff_t lines = 0;
    for (const P8Origin::Section& section : cart.origin->sections) {
        lines += section.heading.empty() ? 0 : 1;
        if (section.name == p8::codeSection)
            break;
        lines += std::ranges::count(section.body, '\n');
    }
    return static_cast<int>(lines);
}

std::vector<Message> warningsAbout(const Cart& cart) {
    std::vector<Message> warnings;
    if (cart.version > currentVersion)
        warnings.push_back(
            Message::tr("this cart is from a PICO-8 newer than 0.2.7 (format %1), and may need what that one added")
                .arg(cart.version));
    if (cart.origin && !cart.origin->comments.empty())
        warnings.push_back(Message::tr("line %1 of the file has a comment among its rows of data. It is skipped and "
                                       "kept here, but PICO-8 may read it as data")
                               .arg(cart.origin->comments.front().line));
    return warnings;
}

} // namespace cart
