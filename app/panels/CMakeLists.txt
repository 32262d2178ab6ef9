cartwright_library(QT
    SOURCES
        console_panel.cpp
        gauge.cpp
        status_meters.cpp
    PUBLIC cartwright::common cartwright::lang cartwright::vm
)
