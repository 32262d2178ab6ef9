# The stand-alone player. It carries SDL and the C++ runtime, and export appends a game to it.
if(WIN32)
    set(name windows)
    set(platform_sources icon.rc)
    set(platform_libraries -static -mwindows)
else()
    set(name linux)
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
        set(name pi)
    endif()
    set(platform_libraries -static-libstdc++ -static-libgcc -Wl,--as-needed)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cartwright_program(cartwright-player SOURCES ${sources} ${platform_sources}
    LINK cartwright::bundle cartwright::pads cartwright::platform SDL3::SDL3 ${platform_libraries})
cartwright_player_notices(cartwright-player ${name})
cartwright_use_headers(cartwright-player standard)
target_link_options(cartwright-player PRIVATE -s)
set_target_properties(cartwright-player PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${CARTWRIGHT_PLAYERS}
    SKIP_BUILD_RPATH ON)
