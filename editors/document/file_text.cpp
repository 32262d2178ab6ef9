#include "document/file_text.h"

#include "cart/files/cart_file.h"
#include "cart/pictures/picture_text.h"

namespace document {

std::string textOfFile(std::string_view bytes, const std::filesystem::path& path) {
    return cart::isPictureFile(bytes, path) ? cart::pictureTextOfPng(bytes, path.string()) : cart::codeIn(bytes, path);
}

std::string fileWithText(std::string_view bytes, const std::filesystem::path& path, const std::string& text) {
    return cart::isPictureFile(bytes, path) && cart::isPictureText(text)
               ? cart::pngOfPictureText(text, bytes, path.string())
               : cart::withCode(bytes, path, text);
}

} // namespace document
