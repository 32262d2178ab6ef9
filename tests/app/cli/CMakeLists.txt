cartwright_tests(NAMES commands LINK cartwright::cart)
target_compile_definitions(cli_commands_test PRIVATE CLI_PATH="$<TARGET_FILE:cartwright-cli>")
add_dependencies(cli_commands_test cartwright-cli)
