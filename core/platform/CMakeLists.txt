cartwright_library(PRIVATE $<IF:$<PLATFORM_ID:Windows>,crypt32,resolv>)
# Apart from the rest, so that the desktop player does not need its library.
set_source_files_properties(base64.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(WIN32)
    # For windows_text.cpp.
    set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
    target_compile_definitions(cartwright_platform PRIVATE WIDEN=__wrap_${widen})
    target_link_options(cartwright_platform INTERFACE -Wl,--wrap=${widen},--undefined=__wrap_${widen})
    target_sources(cartwright_platform INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${CMAKE_CURRENT_SOURCE_DIR}/manifest.rc>)
endif()
if(NOT CARTWRIGHT_PLAYER) # which has it already, since the web player has no other part of this folder
    add_subdirectory(memory)
endif()
if(TARGET Qt6::Gui)
    add_subdirectory(qt)
endif()
