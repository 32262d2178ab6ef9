cartwright_library(
    SOURCES
        cart.cpp
        cart_file.cpp
        cart_image.cpp
        cartridge_picture.cpp
        compress.cpp
        copy_finder.cpp
        decompress.cpp
        files.cpp
        font.cpp
        gif.cpp
        message.cpp
        p8_reader.cpp
        p8_rows.cpp
        p8_writer.cpp
        p8scii.cpp
        palette.cpp
        png.cpp
        tabs.cpp
    PRIVATE GIF::GIF ${PNG_LDFLAGS} PkgConfig::MD
)
target_include_directories(cartwright_cart SYSTEM PRIVATE ${PNG_INCLUDE_DIRS})
