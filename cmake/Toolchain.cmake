# Its name to our scripts, and the libraries that scripts/build-libraries has built for it.
if(WIN32)
    set(CARTWRIGHT_SYSTEM windows)
    enable_language(RC)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # As deep as on Linux, for every thread.
    add_link_options(-Wl,--stack,8388608)
elseif(APPLE)
    set(CARTWRIGHT_SYSTEM macos)
elseif(CMAKE_CROSSCOMPILING AND CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
    set(CARTWRIGHT_SYSTEM pi)
else()
    set(CARTWRIGHT_SYSTEM linux)
endif()
set(CARTWRIGHT_LIBRARIES ${CARTWRIGHT_DEPS}/${CARTWRIGHT_SYSTEM})
list(PREPEND CMAKE_PREFIX_PATH ${CARTWRIGHT_LIBRARIES})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)

# Each folder compiles as one file, which takes less than half the time. So the names that its files keep to themselves
# must differ too.
option(CMAKE_UNITY_BUILD "Compile each folder's sources together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>) # which takes those files for headers

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 gives these for correct uses of std::string.
    add_compile_options(-Wno-array-bounds -Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14.2 AND NOT CARTWRIGHT_FOR_LINT)
    # With this pass, GCC 12 leaves out the stores to a structure that a callee passes on by value.
    add_compile_options(-fno-ipa-modref)
endif()

# So that ARM64 computes the same as x86-64.
add_compile_options(-fsigned-char -ffp-contract=off)

if(APPLE OR CMAKE_CXX_FLAGS MATCHES libc[+][+])
    # Before version 20, libc++ has std::jthread and std::stop_token only with this.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
    add_link_options(-fexperimental-library)
endif()

# One instruction puts 16 pixels through a palette (core/console/lanes.h).
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$" AND NOT EMSCRIPTEN)
    add_compile_options(-mssse3)
endif()

if(EMSCRIPTEN)
    set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
    add_compile_options(-fwasm-exceptions -msimd128 -mssse3 -flto)
    add_link_options(-fwasm-exceptions -flto)
else()
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    # A program then keeps only what it calls of a folder, or of Lua.
    add_compile_options(-ffunction-sections)
    add_link_options($<IF:$<PLATFORM_ID:Darwin>,-Wl$<COMMA>-dead_strip,-Wl$<COMMA>--gc-sections>)
endif()

if(CARTWRIGHT_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -D_GLIBCXX_ASSERTIONS")
    add_compile_options(-fsanitize=${CARTWRIGHT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${CARTWRIGHT_SANITIZE})
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # What ccache needs in order to keep files that use precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
