cartwright_library(QT PUBLIC cartwright::code::model PRIVATE third_party::highlighter)

# KSyntaxHighlighting reads these two folders as it starts; a search path of our own would make it load twice.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB languages CONFIGURE_DEPENDS ${resources}/syntax/*.xml)
qt_add_resources(cartwright_code_view syntax
    BASE ${resources}/syntax PREFIX /org.kde.syntax-highlighting/syntax-addons FILES ${languages})
qt_add_resources(cartwright_code_view syntax_themes
    BASE ${resources}/themes PREFIX /org.kde.syntax-highlighting/themes-addons
    FILES ${resources}/themes/dark.theme ${resources}/themes/light.theme)
