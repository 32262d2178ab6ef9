#pragma once

#include "cart/pictures/pictures.h"
#include "cart/pictures/png.h"

#include <filesystem>

/// A small PNG as text: a heading, and then a line of hex digits for each row. In that form the studio edits it, keeps
/// its history and merges it, as it does any other file of a project.
namespace cart {

/// Whether it is a PNG that is no cart, by its name and size.
bool isPictureFile(std::string_view bytes, const std::filesystem::path& path);
bool isPictureText(std::string_view text);

std::string pictureText(const Bitmap& colours);
/// Empty if it is no such text.
std::optional<Bitmap> bitmapOfText(std::string_view text);

/// Throws cart::Error, naming `file`, if it is wider or higher than the screen.
void requireScreenSize(const Image& image, const std::string& file);
/// Each pixel has the nearest of the 16 colours, and a transparent one has 0. Throws cart::Error if the file is
/// damaged, or larger than the screen.
std::string pictureTextOfPng(std::string_view bytes, const std::string& file);
/// The way back. Pixels that have not changed keep the exact colour and the transparency that they have in `model`,
/// which may be empty.
std::string pngOfPictureText(std::string_view text, std::string_view model, const std::string& file);

} // namespace cart
