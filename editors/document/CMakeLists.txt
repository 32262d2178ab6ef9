cartwright_library(QT
    SOURCES
        code_meter.cpp
        commands.cpp
        disk_watcher.cpp
        document.cpp
    PUBLIC cartwright::cart cartwright::lang Qt6::Gui
)
