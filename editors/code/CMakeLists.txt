cartwright_library(QT PUBLIC cartwright::common cartwright::document PRIVATE KF6::SyntaxHighlighting)

# KSyntaxHighlighting reads these two folders as it starts; a search path of our own would make it load twice.
set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(cartwright_code syntax
    BASE ${resources}/syntax PREFIX /org.kde.syntax-highlighting/syntax-addons FILES ${resources}/syntax/pico8.xml)
qt_add_resources(cartwright_code syntax_themes
    BASE ${resources}/themes PREFIX /org.kde.syntax-highlighting/themes-addons
    FILES ${resources}/themes/dark.theme ${resources}/themes/light.theme)
qt_add_resources(cartwright_code api BASE ${resources} PREFIX / FILES ${resources}/api/reference.txt)

# KSyntaxHighlighting needs Qt Network, but the loader looks in a private Qt only for what the program itself names.
target_link_libraries(cartwright_code PRIVATE -Wl,--push-state,--no-as-needed $<TARGET_FILE:Qt6::Network> -Wl,--pop-state)
