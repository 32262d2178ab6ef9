#include "cart/pictures/gif.h"

#include "cart/model/palette.h"

#include <gif_lib.h>

#include <algorithm>
#include <new>
#include <vector>

namespace cart {
namespace {

/// The format counts in hundredths of a second, so frames last three or four, and the clock stays right.
int hundredthsBefore(ptrdiff_t frame) {
    constexpr int framesPerSecond = 30;
    return static_cast<int>((100 * frame + framesPerSecond / 2) / framesPerSecond);
}

int append(GifFileType* gif, const GifByteType* bytes, int length) {
    static_cast<std::string*>(gif->UserData)->append(bytes, bytes + length);
    return length;
}

void putLoopForever(GifFileType* gif) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> endless{1, 0, 0};
    EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif, application.size(), application.data());
    EGifPutExtensionBlock(gif, endless.size(), endless.data());
    EGifPutExtensionTrailer(gif);
}

void putFrame(GifFileType* gif, const Picture& frame, int scale, int hundredths) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data());

    const int side = layout::side * scale;
    EGifPutImageDesc(gif, 0, 0, side, side, false, nullptr);
    std::vector<GifPixelType> row(side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            row[x] = frame[y / scale * layout::side + x / scale];
        EGifPutLine(gif, row.data(), side);
    }
}

} // namespace

std::string encodeGif(std::span<const Picture> frames, int scale, const std::function<bool(size_t)>& goesOn) {
    std::array<GifColorType, palette.size()> colours{};
    std::ranges::transform(palette, colours.begin(), [](uint32_t rgb) {
        return GifColorType{static_cast<GifByteType>(rgb >> 16), static_cast<GifByteType>(rgb >> 8),
                            static_cast<GifByteType>(rgb)};
    });
    const ColorMapObject colourMap{colours.size(), GifBitSize(colours.size()), false, colours.data()};

    std::string bytes;
    GifFileType* const gif = EGifOpen(&bytes, append, nullptr);
    if (!gif)
        throw std::bad_alloc();
    EGifSetGifVersion(gif, true);
    EGifPutScreenDesc(gif, layout::side * scale, layout::side * scale, 8, 0, &colourMap);
    putLoopForever(gif);
    for (auto frame = frames.begin(); frame != frames.end();) {
        const auto changed = std::find_if(frame, frames.end(), [&](const Picture& next) { return next != *frame; });
        putFrame(gif, *frame, scale,
                 hundredthsBefore(changed - frames.begin()) - hundredthsBefore(frame - frames.begin()));
        frame = changed;
        if (goesOn && !goesOn(frame - frames.begin()))
            break;
    }
    EGifCloseFile(gif, nullptr);
    return bytes;
}

} // namespace cart
