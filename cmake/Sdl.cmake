# The static SDL that scripts/build-libraries has built, for the studio and the desktop player.
find_package(SDL3 REQUIRED PATHS ${CARTWRIGHT_LIBRARIES}/lib/cmake NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
set_property(TARGET SDL3::Headers PROPERTY SYSTEM ON)
set_property(GLOBAL APPEND PROPERTY cartwright_held ${CARTWRIGHT_LIBRARIES}/lib/libSDL3.a)
