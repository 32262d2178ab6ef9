# Two libraries that are compiled here, since their usual builds bring much that the studio does not use, under other
# licences: JACK and Berkeley DB with RtMidi; Qt Network and some 400 languages with KSyntaxHighlighting.
set(sources ${CARTWRIGHT_DEPS}/sources)
set_property(GLOBAL APPEND PROPERTY cartwright_held rtmidi highlighter)

add_library(rtmidi STATIC ${sources}/rtmidi/RtMidi.cpp)
add_library(third_party::rtmidi ALIAS rtmidi)
target_include_directories(rtmidi SYSTEM PUBLIC ${sources}/rtmidi)
target_compile_options(rtmidi PRIVATE -w)
if(WIN32)
    target_compile_definitions(rtmidi PRIVATE __WINDOWS_MM__ UNICODE)
    target_link_libraries(rtmidi PRIVATE winmm)
elseif(APPLE)
    target_compile_definitions(rtmidi PRIVATE __MACOSX_CORE__)
    target_link_libraries(rtmidi PRIVATE "$<LINK_LIBRARY:FRAMEWORK,CoreMIDI,CoreAudio,CoreServices,CoreFoundation>")
else()
    target_compile_definitions(rtmidi PRIVATE __LINUX_ALSA__)
    target_link_libraries(rtmidi PRIVATE asound)
endif()

block()
    set(source ${sources}/kf6-syntax-highlighting/src/lib)
    set(made ${PROJECT_BINARY_DIR}/highlighter)
    # What its own build would generate.
    file(CONFIGURE OUTPUT ${made}/ksyntaxhighlighting_export.h CONTENT
        "#define KSYNTAXHIGHLIGHTING_EXPORT\n#define KSYNTAXHIGHLIGHTING_NO_EXPORT\n")
    file(CONFIGURE OUTPUT ${made}/ksyntaxhighlighting_version.h CONTENT
        "#define KSYNTAXHIGHLIGHTING_VERSION_MAJOR 6\n#define KSYNTAXHIGHLIGHTING_VERSION_MINOR 13\n")
    file(CONFIGURE OUTPUT ${made}/ksyntaxhighlighting_logging.h CONTENT [[
#pragma once
#include <QLoggingCategory>
namespace KSyntaxHighlighting {
inline const QLoggingCategory& Log() {
    static const QLoggingCategory category("highlighter", QtInfoMsg);
    return category;
}
}
]])
    file(CONFIGURE OUTPUT ${made}/no_themes.cpp CONTENT "int qInitResources_theme_data() { return 0; }\n")
    foreach(name IN ITEMS AbstractHighlighter Definition Format Repository State Theme)
        string(TOLOWER ${name} file)
        file(CONFIGURE OUTPUT ${made}/KSyntaxHighlighting/${name} CONTENT "#include \"${source}/${file}.h\"\n")
    endforeach()

    file(GLOB files ${source}/*.cpp)
    list(FILTER files EXCLUDE REGEX "(definitiondownloader|ansihighlighter|htmlhighlighter|syntaxhighlighter)\\.cpp$")
    add_library(highlighter STATIC ${files} ${made}/no_themes.cpp)
    add_library(third_party::highlighter ALIAS highlighter)
    target_include_directories(highlighter SYSTEM PUBLIC ${made})
    target_compile_definitions(highlighter PRIVATE NO_STANDARD_PATHS QT_USE_QSTRINGBUILDER)
    target_compile_options(highlighter PRIVATE -w)
    target_link_libraries(highlighter PUBLIC Qt6::Gui)
    set_target_properties(highlighter PROPERTIES AUTOMOC ON)
endblock()
