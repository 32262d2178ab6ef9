cartwright_library(QT
    SOURCES
        audio_output.cpp
        console_thread.cpp
        controls_dialog.cpp
        game_input.cpp
        game_panel.cpp
        game_view.cpp
        gamepads.cpp
        input_latch.cpp
        key_bindings.cpp
        key_positions.cpp
        player.cpp
        report.cpp
        session.cpp
        sound_queue.cpp
    PUBLIC cartwright::common cartwright::console cartwright::vm Qt6::OpenGLWidgets
    PRIVATE Qt6::Multimedia SDL3::SDL3
)
