cartwright_library(QT
    SOURCES
        application.cpp
        file_controller.cpp
        main_window.cpp
        menus.cpp
        run_controller.cpp
        settings.cpp
        welcome_page.cpp
        workspace.cpp
    PUBLIC cartwright::code cartwright::panels cartwright::player
)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(cartwright_studio examples BASE ${resources} PREFIX / FILES ${resources}/examples/moonhop.p8)

cartwright_program(cartwright SOURCES main.cpp LINK cartwright::studio)
