cartwright_library(QT
    SOURCES
        action_registry.cpp
        glyph_font.cpp
        glyph_text.cpp
        icons.cpp
        picture.cpp
        theme.cpp
    PUBLIC cartwright::cart Qt6::Widgets
    PRIVATE Qt6::Svg
)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(cartwright_common look BASE ${resources} PREFIX / FILES ${icons} ${resources}/themes/studio.qss)
