cartwright_tests(WINDOW LINK cartwright::cart::files cartwright::support cli_program)
target_compile_definitions(desktop_package_test PRIVATE CMAKE_PATH="${CMAKE_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}"
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
