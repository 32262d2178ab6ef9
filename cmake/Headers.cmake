# Three sets of precompiled headers, each shared by many targets: without them most of a build is spent reading Qt.

# clang-tidy cannot read GCC's, but finds one of Clang's that lies beside it. scripts/lint builds this target.
add_custom_target(lint_headers)
function(cartwright_headers_for_lint target)
    set(header ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/cmake_pch.hxx)
    if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        add_dependencies(lint_headers ${target})
        return()
    endif()
    add_custom_command(OUTPUT ${header}.pch DEPENDS ${header} COMMAND_EXPAND_LISTS VERBATIM
        COMMAND ${CARTWRIGHT_DEPS}/clang/bin/clang++-22 -w -std=c++20 -O2 -DNDEBUG -fvisibility=hidden
            -fpch-instantiate-templates "$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>"
            "-D$<JOIN:NDEBUG;$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>,;-D>"
            "-isystem$<JOIN:${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles;$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>,;-isystem>"
            -x c++-header ${header} -o ${header}.pch)
    add_custom_target(${target}_for_lint DEPENDS ${header}.pch)
    add_dependencies(lint_headers ${target}_for_lint)
endfunction()

# A compiler takes a precompiled header only with the options that made it, so these come with the set.
#   cartwright_headers(SET HEADERS name... [OPTIONS option...] [LINK library...])
function(cartwright_headers set)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;OPTIONS;LINK")
    add_library(${set}_options INTERFACE)
    target_compile_options(${set}_options INTERFACE $<$<PLATFORM_ID:Linux>:-fPIC> ${arg_OPTIONS})
    target_link_libraries(${set}_options INTERFACE ${arg_LINK})

    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(${set}_headers OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    list(TRANSFORM arg_HEADERS REPLACE ".+" "<\\0>")
    target_precompile_headers(${set}_headers PRIVATE ${arg_HEADERS})
    target_link_libraries(${set}_headers PRIVATE ${set}_options)
    cartwright_headers_for_lint(${set}_headers)
endfunction()

function(cartwright_use_headers target set)
    target_link_libraries(${target} PRIVATE ${set}_options)
    target_precompile_headers(${target} REUSE_FROM ${set}_headers)
endfunction()

set(standard algorithm array cmath filesystem functional map memory optional ranges set span string unordered_map vector)
cartwright_headers(standard HEADERS ${standard})
if(CARTWRIGHT_PLAYER)
    return()
endif()
# Widgets spend their time inside Qt, so optimising them harder only slows the build.
if(CARTWRIGHT_STUDIO)
    set(widgets QAction QApplication QBoxLayout QKeyEvent QLabel QPainter QTimer QToolButton QUndoStack QWidget)
    cartwright_headers(widget HEADERS ${standard} ${widgets} OPTIONS -O1 LINK Qt6::Widgets)
endif()
if(CARTWRIGHT_TESTS)
    # Qt would also define each test's own folders, which no shared header can agree with.
    set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
    cartwright_headers(test HEADERS ${standard} ${widgets} QTest OPTIONS -O0
        LINK $<TARGET_NAME_IF_EXISTS:Qt6::Widgets> Qt6::Test)
endif()
