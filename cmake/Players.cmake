# The players that exports are made from. Those for other platforms are builds of their own, of this same project.
include(ExternalProject)
add_custom_target(players ALL)
if(NOT CARTWRIGHT_SYSTEM STREQUAL linux)
    return()
endif()
add_dependencies(players cartwright-player)

#   cartwright_cross_player(PLATFORM FOLDER TOOLCHAIN [PATH])
function(cartwright_cross_player platform folder toolchain)
    set(cmake ${CMAKE_COMMAND} -E env "PATH=${ARGN}:$ENV{PATH}" ${CMAKE_COMMAND})
    ExternalProject_Add(${platform}_player
        SOURCE_DIR ${PROJECT_SOURCE_DIR} PREFIX ${PROJECT_BINARY_DIR}/${platform} BINARY_DIR ${PROJECT_BINARY_DIR}/${platform}/build
        CONFIGURE_COMMAND ${cmake} -S <SOURCE_DIR> -G ${CMAKE_GENERATOR} --toolchain ${toolchain} --log-level=WARNING
            -DCMAKE_BUILD_TYPE=Release -DCARTWRIGHT_PLAYER=${folder} -DCARTWRIGHT_PLAYERS=${CARTWRIGHT_PLAYERS}
            -DCMAKE_COMPILE_WARNING_AS_ERROR=${CMAKE_COMPILE_WARNING_AS_ERROR}
        BUILD_COMMAND ${cmake} --build . BUILD_ALWAYS ON INSTALL_COMMAND "")
    add_dependencies(players ${platform}_player)
endfunction()

file(GLOB emscripten CONFIGURE_DEPENDS ${CARTWRIGHT_DEPS}/emscripten/lib/emscripten-*)
if(emscripten)
    cartwright_cross_player(web web ${emscripten}/cmake/Modules/Platform/Emscripten.cmake ${CARTWRIGHT_DEPS}/emscripten/bin)
endif()

foreach(system IN ITEMS windows pi)
    file(GLOB sdl CONFIGURE_DEPENDS ${CARTWRIGHT_DEPS}/${system}/built/sd[l])
    if(sdl)
        cartwright_cross_player(${system} desktop ${PROJECT_SOURCE_DIR}/cmake/toolchains/${system}.cmake /usr/bin)
    endif()
endforeach()
