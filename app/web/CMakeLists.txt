if(NOT EMSCRIPTEN)
    # Only so that the linter knows how to read it.
    add_library(cartwright_web OBJECT EXCLUDE_FROM_ALL exports.cpp)
    target_link_libraries(cartwright_web PRIVATE cartwright::bundle)
    return()
endif()

# Plain WebAssembly, with none of Emscripten's JavaScript: the scripts here are all that loads it.
cartwright_program(web SOURCES exports.cpp LINK cartwright::bundle)
cartwright_player_notices(web web)
target_link_options(web PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sFILESYSTEM=0)
# From -O2 on, Emscripten runs Binaryen, and the one that it is packaged with is too old for it.
target_link_options(web PRIVATE -O1 -Wl,--lto-O2,--strip-all -Wno-version-check)
set_target_properties(web PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${CARTWRIGHT_PLAYERS})
set(pad_calls ${CMAKE_CURRENT_SOURCE_DIR}/pad_calls.mjs)
set_property(TARGET web APPEND PROPERTY LINK_DEPENDS ${pad_calls})
add_custom_command(TARGET web POST_BUILD COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${pad_calls} $<TARGET_FILE:web> VERBATIM)

# One classic script, whose names stay out of the page's way.
set(scripts clipboard.js console.js failure.js pacer.js sound.js input.js player.js)
set(text "// Played by Cartwright. The page that loads this has the notices of the work that it holds.\n")
string(APPEND text "(() => {\n'use strict';\n")
foreach(script IN LISTS scripts)
    file(READ ${script} part)
    string(APPEND text "${part}")
endforeach()
file(WRITE ${CARTWRIGHT_PLAYERS}/web.js "${text}})();\n")

file(READ plate.js plate_script)
configure_file(${PROJECT_SOURCE_DIR}/resources/player/plate.html ${CARTWRIGHT_PLAYERS}/plate.html @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts} plate.js)
