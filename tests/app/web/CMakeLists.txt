foreach(browser IN ITEMS chromium firefox webkit)
    add_test(NAME web/${browser}
        COMMAND ${CARTWRIGHT_DEPS}/emscripten/bin/node ${CMAKE_CURRENT_SOURCE_DIR}/page_test.mjs ${browser})
    set_tests_properties(web/${browser} PROPERTIES TIMEOUT 600 RESOURCE_LOCK display
        ENVIRONMENT CARTWRIGHT_CLI=$<TARGET_FILE:cartwright-cli>
        ENVIRONMENT_MODIFICATION PATH=path_list_append:${CARTWRIGHT_DEPS}/geckodriver/bin)
endforeach()
