#include "cart/pictures/png.h"

#include "cart/model/error.h"
#include "cart/model/palette.h"

#include <png.h>

#include <algorithm>

namespace cart {
namespace {

/// Twice the widest row. With the last row, libpng unpacks all the data that is left, however much that is.
constexpr size_t mostBytesForRow = 64 << 10;

/// Not libpng's simplified reader, which applies gamma and so would destroy a cart.
class PngReader {
public:
    PngReader(std::string_view bytes, std::string file)
        : m_rest(bytes), m_file(std::move(file)),
          m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {})),
          m_info(png_create_info_struct(m_png)) {}
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    Image read() {
        png_set_read_fn(m_png, this, supply);
        // Text and profiles are skipped unread, since they may unpack to any size.
        png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(m_png, m_info);
        Image image;
        image.width = static_cast<int>(png_get_image_width(m_png, m_info));
        image.height = static_cast<int>(png_get_image_height(m_png, m_info));
        if (std::max(image.width, image.height) > maxImageSide)
            throw Error(Message::tr("%1: the picture is %2x%3 pixels; the limit is %4 a side")
                            .arg(m_file)
                            .arg(image.width)
                            .arg(image.height)
                            .arg(maxImageSide));

        png_set_expand(m_png);
        png_set_scale_16(m_png);
        png_set_gray_to_rgb(m_png);
        png_set_add_alpha(m_png, 0xff, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(m_png);
        png_read_update_info(m_png, m_info);
        image.pixels.resize(image.width * image.height);
        for (int pass = 0; pass < passes; ++pass) {
            for (int y = 0; y < image.height; ++y) {
                m_allowance = mostBytesForRow;
                png_read_row(m_png, reinterpret_cast<png_bytep>(&image.pixels[y * image.width]), nullptr);
            }
        }
        return image;
    }

private:
    static void fail(png_structp png, png_const_charp cause) {
        const auto* const reader = static_cast<PngReader*>(png_get_error_ptr(png));
        throw Error(Message::tr("%1: the PNG is damaged: %2").arg(reader->m_file).arg(cause));
    }

    static void supply(png_structp png, png_bytep target, size_t count) {
        auto* const reader = static_cast<PngReader*>(png_get_io_ptr(png));
        if (count > reader->m_rest.size())
            throw Error(Message::tr("%1: the PNG ends too soon, so the file was cut short").arg(reader->m_file));
        if (count > reader->m_allowance)
            throw Error(Message::tr("%1: the PNG holds far more data than its size calls for").arg(reader->m_file));
        reader->m_allowance -= count;
        std::copy_n(reader->m_rest.begin(), count, target);
        reader->m_rest.remove_prefix(count);
    }

    std::string_view m_rest;
    size_t m_allowance = SIZE_MAX;
    std::string m_file;
    png_structp m_png;
    png_infop m_info;
};

} // namespace

Image decodePng(std::string_view bytes, const std::string& file) {
    if (!bytes.starts_with(pngSignature))
        throw Error(Message::tr("%1: this is not a PNG file").arg(file));
    return PngReader(bytes, file).read();
}

std::string encodePng(const Image& image) {
    const bool opaque = std::ranges::all_of(image.pixels, [](Rgba pixel) { return pixel.alpha == 0xff; });
    std::vector<uint8_t> channels;
    for (const Rgba pixel : image.pixels) {
        channels.insert(channels.end(), {pixel.red, pixel.green, pixel.blue});
        if (!opaque)
            channels.push_back(pixel.alpha);
    }

    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = image.width;
    header.height = image.height;
    header.format = opaque ? PNG_FORMAT_RGB : PNG_FORMAT_RGBA;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string bytes(size, '\0');
    if (!png_image_write_to_memory(&header, bytes.data(), &size, 0, channels.data(), 0, nullptr))
        throw Error(Message::tr("cannot make a PNG: %1").arg(header.message));
    bytes.resize(size);
    return bytes;
}

std::string encodePng(const Picture& picture, int scale) {
    const int side = layout::side * scale;
    Image image{side, side, {}};
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            image.pixels.push_back(
                Rgba::opaque(palette[picture[y / scale * layout::side + x / scale] % palette.size()]));
    return encodePng(image);
}

} // namespace cart
