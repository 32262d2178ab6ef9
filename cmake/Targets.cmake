function(cartwright_warnings target)
    # Clang's -Wshadow objects to an alias that two files of a folder both declare.
    target_compile_options(${target} PRIVATE -Wall -Wextra $<$<CXX_COMPILER_ID:GNU>:-Wshadow> -Wnon-virtual-dtor
        -Woverloaded-virtual)
endfunction()

# Adds each folder here that has a CMakeLists.txt.
function(cartwright_folders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# The current folder's path below its top-level folder, such as lang/syntax.
function(cartwright_folder_path result)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(REGEX REPLACE "^[^/]+/(.*)" "\\1" path ${path})
    set(${result} ${path} PARENT_SCOPE)
endfunction()

# The current folder's headers are included by that path, and only by what links the target. So an include that points
# the wrong way fails the build.
function(cartwright_share_headers target)
    cartwright_folder_path(path)
    cmake_path(GET path PARENT_PATH parent)
    set(includes ${CMAKE_CURRENT_BINARY_DIR}/include)
    file(MAKE_DIRECTORY ${includes}/${parent})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${includes}/${path} SYMBOLIC)
    target_include_directories(${target} PUBLIC ${includes})
endfunction()

# A library of the current folder's sources: core/lang/syntax is cartwright::lang::syntax.
#   cartwright_library([QT] [PUBLIC library...] [PRIVATE library...])
function(cartwright_library)
    cmake_parse_arguments(PARSE_ARGV 0 arg QT "" "PUBLIC;PRIVATE")
    cartwright_folder_path(path)
    string(REPLACE / _ name ${path})
    string(REPLACE / :: alias ${path})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)

    add_library(cartwright_${name} STATIC ${sources})
    add_library(cartwright::${alias} ALIAS cartwright_${name})
    cartwright_share_headers(cartwright_${name})
    target_link_libraries(cartwright_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set_target_properties(cartwright_${name} PROPERTIES AUTOMOC ${arg_QT} AUTORCC ${arg_QT})
    cartwright_warnings(cartwright_${name})
    if(arg_QT)
        cartwright_use_headers(cartwright_${name} widget)
    elseif(NOT (WIN32 AND Qt6::Core IN_LIST arg_PUBLIC)) # there Qt defines macros that the set was not made with
        cartwright_use_headers(cartwright_${name} standard)
    endif()
endfunction()

# A program, left in bin.
#   cartwright_program(NAME SOURCES file... LINK library...)
function(cartwright_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_LINK} $<TARGET_NAME_IF_EXISTS:cartwright::platform>)
    target_compile_definitions(${name} PRIVATE CARTWRIGHT_VERSION="${PROJECT_VERSION}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    # The old kind of search path also serves the libraries' own needs.
    target_link_options(${name} PRIVATE $<$<PLATFORM_ID:Linux>:-Wl,--disable-new-dtags>)
    cartwright_warnings(${name})
endfunction()

# Leaves the notices of a player's program beside it, for exports to carry.
function(cartwright_player_notices program platform)
    set(script ${PROJECT_SOURCE_DIR}/scripts/player-notices)
    set(notices ${CARTWRIGHT_PLAYERS}/${platform}.notices.txt)
    add_custom_command(OUTPUT ${notices} DEPENDS ${script} COMMAND ${script} ${platform} > ${notices})
    target_sources(${program} PRIVATE ${notices})
endfunction()

# One QtTest program for each NAME_test.cpp in the current folder, known to CTest as FOLDER/NAME. WINDOW tests run one
# at a time, since they share the display's keyboard focus. CORE tests have the label "core", and the target core_tests
# builds them.
#   cartwright_tests([WINDOW | CORE] LINK library...)
function(cartwright_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "WINDOW;CORE" "" "LINK")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    file(GLOB names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
    list(TRANSFORM names REPLACE "_test.cpp$" "")
    set(seconds 300)
    if(CMAKE_CROSSCOMPILING)
        set(seconds 1500) # an emulator is slow
    endif()
    foreach(name IN LISTS names)
        set(target ${folder}_${name}_test)
        add_executable(${target} ${name}_test.cpp)
        target_link_libraries(${target} PRIVATE rapidcheck cartwright::platform cartwright::system ${arg_LINK})
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        # A test includes its own moc file, so this one is empty.
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp PROPERTIES
            SKIP_PRECOMPILE_HEADERS ON)
        cartwright_warnings(${target})
        cartwright_use_headers(${target} test)
        add_test(NAME ${folder}/${name} COMMAND ${target})
        # RC_PARAMS seeds RapidCheck.
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT ${seconds}
            ENVIRONMENT "RC_PARAMS=seed=1;CARTWRIGHT_PLAYERS=${CARTWRIGHT_PLAYERS}")
        if(arg_CORE)
            set_tests_properties(${folder}/${name} PROPERTIES LABELS core)
            add_dependencies(core_tests ${target})
        elseif(arg_WINDOW)
            set_tests_properties(${folder}/${name} PROPERTIES RESOURCE_LOCK display)
        endif()
    endforeach()
endfunction()
