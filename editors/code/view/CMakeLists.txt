cartwright_library(QT PUBLIC cartwright::code::model PRIVATE KF6::SyntaxHighlighting)

# KSyntaxHighlighting reads these two folders as it starts; a search path of our own would make it load twice.
set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(cartwright_code_view syntax
    BASE ${resources}/syntax PREFIX /org.kde.syntax-highlighting/syntax-addons FILES ${resources}/syntax/pico8.xml)
qt_add_resources(cartwright_code_view syntax_themes
    BASE ${resources}/themes PREFIX /org.kde.syntax-highlighting/themes-addons
    FILES ${resources}/themes/dark.theme ${resources}/themes/light.theme)

# KSyntaxHighlighting needs Qt Network, but the loader looks in a private Qt only for what the program itself names.
target_link_libraries(cartwright_code_view
    PRIVATE -Wl,--push-state,--no-as-needed $<TARGET_FILE:Qt6::Network> -Wl,--pop-state)
