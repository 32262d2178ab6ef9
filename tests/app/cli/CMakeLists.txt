add_library(cli_program INTERFACE)
target_compile_definitions(cli_program INTERFACE CLI_PATH="$<TARGET_FILE:cartwright-cli>"
    EXAMPLES_FOLDER="${PROJECT_SOURCE_DIR}/resources/examples")
add_dependencies(cli_program cartwright-cli)
cartwright_tests(LINK cartwright::cart::files cartwright::support cli_program)
