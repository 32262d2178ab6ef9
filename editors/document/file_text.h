#pragma once

#include <filesystem>
#include <string>

/// A file as a Buffer holds it: its code or other text, or cart::pictureText(). These throw cart::Error.
namespace document {

std::string textOfFile(std::string_view bytes, const std::filesystem::path& path);
/// Those bytes with that text in them, as far as the rest can stay. They may be empty.
std::string fileWithText(std::string_view bytes, const std::filesystem::path& path, const std::string& text);

} // namespace document
