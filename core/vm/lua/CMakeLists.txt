# Lua 5.4's core, from its pinned archive, with the patches in this folder. None of Lua's libraries is built.
set(archive ${CARTWRIGHT_DEPS}/lua-5.4.7.tar.gz)
if(NOT EXISTS ${archive})
    set(archive ${CMAKE_CURRENT_BINARY_DIR}/lua-5.4.7.tar.gz)
    if(NOT EXISTS ${archive})
        file(DOWNLOAD https://www.lua.org/ftp/lua-5.4.7.tar.gz ${archive})
    endif()
endif()
file(SHA256 ${archive} hash)
if(NOT hash STREQUAL 9fbf5e28ef86c69858f6d3d34eccc32e911c1a28b4120ff3e84aaa70cfbf1e30)
    message(FATAL_ERROR "${archive} is not the source of Lua 5.4.7. Delete it and try again.")
endif()

# Patched in a scratch folder, so that only the files that came out differently are compiled again.
set(scratch ${CMAKE_CURRENT_BINARY_DIR}/scratch)
set(source ${CMAKE_CURRENT_BINARY_DIR}/source)
file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${scratch})
find_program(PATCH patch REQUIRED)
file(GLOB patches CONFIGURE_DEPENDS *.patch)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
foreach(patch IN LISTS patches)
    execute_process(COMMAND ${PATCH} --quiet --fuzz=0 --strip=1 --input=${patch}
        WORKING_DIRECTORY ${scratch}/lua-5.4.7 COMMAND_ERROR_IS_FATAL ANY)
endforeach()
file(GLOB files RELATIVE ${scratch}/lua-5.4.7/src ${scratch}/lua-5.4.7/src/*.[ch])
foreach(file IN LISTS files)
    configure_file(${scratch}/lua-5.4.7/src/${file} ${source}/${file} COPYONLY)
endforeach()
file(REMOVE_RECURSE ${scratch})

# One translation unit, so that table look-ups are inlined into the interpreter.
set(modules lapi lcode lctype ldebug ldo ldump lfunc lgc llex lmem lobject lopcodes lparser lstate lstring ltable ltm
    lundump lvm lzio)
list(TRANSFORM modules REPLACE "(.+)" "#include \"\\1.c\"\n")
string(JOIN "" includes ${modules})
file(CONFIGURE OUTPUT ${source}/lua_core.cpp CONTENT "#define LUA_CORE\n${includes}#include \"extensions.h\"\n")

add_library(cartwright_lua STATIC ${source}/lua_core.cpp)
target_include_directories(cartwright_lua SYSTEM PUBLIC ${source})
target_include_directories(cartwright_lua PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
cartwright_share_headers(cartwright_lua)
target_compile_definitions(cartwright_lua PUBLIC LUA_USER_H="configuration.h" LUA_COMPAT_LT_LE)
target_link_libraries(cartwright_lua PUBLIC cartwright::lang::syntax cartwright::console)
# These keep the interpreter's jumps apart, for the branch predictor.
target_compile_options(cartwright_lua PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-crossjumping -fno-gcse>)
