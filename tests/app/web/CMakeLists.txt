add_test(NAME web/page COMMAND ${CARTWRIGHT_DEPS}/emscripten/bin/node ${CMAKE_CURRENT_SOURCE_DIR}/page_test.mjs)
set_tests_properties(web/page PROPERTIES TIMEOUT 300 RESOURCE_LOCK display
    ENVIRONMENT CARTWRIGHT_CLI=$<TARGET_FILE:cartwright-cli>)
