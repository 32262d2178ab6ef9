cartwright_library(PUBLIC cartwright::cart)

# One instruction puts 16 pixels through a palette (lanes.h). The inline drawing in the headers needs the same flag.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$" AND NOT EMSCRIPTEN)
    target_compile_options(cartwright_console PUBLIC -mssse3)
endif()
