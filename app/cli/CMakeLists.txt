cartwright_program(cartwright-cli
    SOURCES
        convert.cpp
        count.cpp
        input_script.cpp
        main.cpp
        open_cart.cpp
        recording.cpp
        report.cpp
        run.cpp
        run_outputs.cpp
    LINK cartwright::vm CLI11::CLI11 nlohmann_json::nlohmann_json
)
