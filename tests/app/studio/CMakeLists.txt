cartwright_tests(WINDOW LINK cartwright::studio::window cartwright::support cli_program races)
target_compile_definitions(studio_stored_files_test PRIVATE STORED_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/stored-by-version-1")
