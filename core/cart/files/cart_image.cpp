#include "cart/files/cart_image.h"

#include "cart/compression/compress.h"
#include "cart/files/cartridge_picture.h"
#include "cart/model/error.h"
#include "cart/model/format.h"
#include "cart/model/p8scii.h"
#include "cart/model/tagged_text.h"

#include <sha1.h>

#include <algorithm>

namespace cart {
namespace {

/// In a PNG, after the format's version: release 0.2.7, the platform's letter and the release's letter.
constexpr std::string_view release{"\0\2\7l\0", 5};
constexpr size_t versionAddress = layout::imageSize;
constexpr size_t hashAddress = versionAddress + 1 + release.size();

std::string sha1(std::string_view bytes) {
    SHA1_CTX context;
    SHA1Init(&context);
    SHA1Update(&context, reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
    std::array<uint8_t, SHA1_DIGEST_LENGTH> digest{};
    SHA1Final(digest.data(), &context);
    return {digest.begin(), digest.end()};
}

std::string hiddenBytes(const Image& image) {
    std::string bytes;
    for (const Rgba pixel : image.pixels)
        bytes += static_cast<char>((pixel.alpha & 3) << 6 | (pixel.red & 3) << 4 | (pixel.green & 3) << 2 |
                                   (pixel.blue & 3));
    return bytes;
}

void hideBytes(Image& image, std::string bytes) {
    bytes.resize(image.pixels.size());
    for (size_t at = 0; at < bytes.size(); ++at) {
        const auto hide = [&](uint8_t& channel, int shift) { channel = (channel & ~3) | (bytes[at] >> shift & 3); };
        Rgba& pixel = image.pixels[at];
        hide(pixel.alpha, 6);
        hide(pixel.red, 4);
        hide(pixel.green, 2);
        hide(pixel.blue, 0);
    }
}

} // namespace

Cart readRom(std::string_view bytes, const std::string& file) {
    if (bytes.size() > layout::imageSize)
        throw Error(Message::tr("%1: this is not a cart ROM: it has %2 bytes, and a ROM at most %3")
                        .arg(file)
                        .arg(bytes.size())
                        .arg(layout::imageSize));
    Cart cart;
    if (bytes.size() > codeRegionSize) {
        const std::string_view data = bytes.substr(0, layout::dataSize);
        cart.data = {};
        std::ranges::copy(data, cart.data.begin());
        bytes.remove_prefix(data.size());
    }
    // A short file may lack the zeros that its code ends in, of which there are at most three.
    const std::optional<std::string> code = unpackCode(std::string(bytes) + std::string(3, '\0'));
    if (!code)
        throw Error(Message::tr("%1: the compressed code is damaged or cut short").arg(file));
    cart.code = toUtf8(*code);
    return cart;
}

std::string writeRom(const Cart& cart, const std::string& file, const Packer& pack) {
    const std::string code = toP8scii(cart.code);
    if (code.size() > maxCodeLength)
        throw Error(Message::tr("%1: the code has %2 characters, and this format holds %3; a .p8 file has no limit")
                        .arg(file)
                        .arg(code.size())
                        .arg(maxCodeLength),
                    Error::Kind::TooLarge);
    const std::string packed = pack(code);
    if (packed.size() > codeRegionSize)
        throw Error(
            Message::tr("%1: the code compresses to %2 bytes, and this format holds %3; a .p8 file has no limit")
                .arg(file)
                .arg(packed.size())
                .arg(codeRegionSize),
            Error::Kind::TooLarge);
    std::string image = std::string(cart.data.begin(), cart.data.end()) + packed;
    image.resize(layout::imageSize);
    return image;
}

std::string writeTinyRom(const Cart& cart, const std::string& file) {
    if (formatOf(file) != Format::Rom)
        throw Error(Message::tr("%1: the name of a tiny ROM ends in .p8.rom").arg(file));
    const Packer shortest = [](std::string_view code) {
        const std::string packed = packCode(code);
        const bool isPlainShorter = code.size() < packed.size() && unpackCode(std::string(code) + '\0') == code;
        return isPlainShorter ? std::string(code) : packed;
    };
    std::string code = writeRom(cart, file, shortest).substr(layout::dataSize);
    return code.erase(std::max<size_t>(code.find_last_not_of('\0') + 1, 1));
}

Cart readPngCart(std::string_view bytes, const std::string& file) {
    const Image image = decodePng(bytes, file);
    if (image.width != cartridge::width || image.height != cartridge::height)
        throw Error(Message::tr("%1: the picture is %2x%3 pixels, but a cart is %4x%5; a scaled copy or a screenshot "
                                "holds no game")
                        .arg(file)
                        .arg(image.width)
                        .arg(image.height)
                        .arg(cartridge::width)
                        .arg(cartridge::height));
    const std::string hidden = hiddenBytes(image);
    const std::string_view rom = std::string_view(hidden).substr(0, layout::imageSize);
    const std::string hash = hidden.substr(hashAddress, SHA1_DIGEST_LENGTH);
    // Carts from before PICO-8 0.2.1 have zeros there.
    if (hash != std::string(SHA1_DIGEST_LENGTH, '\0') && hash != sha1(rom))
        throw Error(
            Message::tr("%1: the picture holds no intact cart, as its checksum is wrong; editing, converting or "
                        "recompressing a .p8.png destroys the game in it, so get the original file")
                .arg(file));
    Cart cart = readRom(rom, file);
    cart.version = static_cast<uint8_t>(hidden[versionAddress]);
    cart.label = cartridge::findLabel(image);
    return cart;
}

std::string writePngCart(const Cart& cart, const std::string& file, const Packer& pack, const Cart* cover) {
    const std::string rom = writeRom(cart, file, pack);
    Image image = cartridge::draw(cover ? *cover : cart);
    hideBytes(image, rom + static_cast<char>(std::min(cart.version, 0xff)) + std::string(release) + sha1(rom));
    return encodePng(image);
}

std::string toCartText(const Cart& cart, const std::string& file) {
    std::vector<uint8_t> digits;
    for (const uint8_t byte : writePngCart(cart, file))
        digits.insert(digits.end(), {static_cast<uint8_t>(byte >> 4), static_cast<uint8_t>(byte & 15)});
    return taggedText(digits, "cart");
}

std::optional<Cart> fromCartText(std::string_view text, const std::string& file) {
    const std::optional<std::vector<uint8_t>> digits = taggedDigits(text, "cart");
    if (!digits)
        return std::nullopt;
    std::string bytes;
    for (size_t at = 0; at + 1 < digits->size(); at += 2)
        bytes += static_cast<char>((*digits)[at] << 4 | (*digits)[at + 1]);
    return readPngCart(bytes, file);
}

} // namespace cart
