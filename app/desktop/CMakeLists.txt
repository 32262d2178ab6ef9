# The stand-alone player. It carries SDL and the C++ runtime, and export appends a game to it.
if(WIN32)
    set(sdl ${CARTWRIGHT_DEPS}/sdl-windows)
    add_library(SDL3::Headers INTERFACE IMPORTED GLOBAL)
    target_include_directories(SDL3::Headers INTERFACE ${sdl}/include)
    add_subdirectory(../pads pads)
    enable_language(RC)
    set(name windows)
    set(platform_sources icon.rc)
    set(platform_libraries -static -mwindows advapi32 dinput8 imm32 ole32 oleaut32 setupapi shell32 uuid version winmm)
else()
    set(sdl ${CARTWRIGHT_DEPS}/sdl-linux)
    set(name linux)
    set(platform_libraries -static-libstdc++ -static-libgcc -Wl,--as-needed)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cartwright_program(cartwright-player SOURCES ${sources} ${platform_sources}
    LINK cartwright::bundle cartwright::pads ${sdl}/lib/libSDL3.a ${platform_libraries})
cartwright_use_headers(cartwright-player standard)
target_include_directories(cartwright-player SYSTEM PRIVATE ${sdl}/include)
target_link_options(cartwright-player PRIVATE -s -Wl,--gc-sections)
set_target_properties(cartwright-player PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${CARTWRIGHT_PLAYERS}
    SKIP_BUILD_RPATH ON)
