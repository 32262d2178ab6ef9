add_library(races INTERFACE)
if(NOT CARTWRIGHT_SYSTEM STREQUAL linux)
    return()
endif()

# Compiled in every build, so that it cannot rot and the linter sees it.
add_library(qt_ordering OBJECT qt_ordering.cpp)
target_link_libraries(qt_ordering PRIVATE Qt6::Core)
cartwright_warnings(qt_ordering)

foreach(definition IN ITEMS
        POOL_START=_ZN11QThreadPool5startEP9QRunnablei
        POOL_WAIT=_ZN11QThreadPool11waitForDoneE14QDeadlineTimer
        POOL_END=_ZN11QThreadPoolD1Ev
        INVOKE=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE)
    target_compile_definitions(qt_ordering PRIVATE ${definition})
    string(REGEX REPLACE ".*=" "" symbol ${definition})
    list(APPEND wraps -Wl,--wrap=${symbol})
endforeach()
if(CARTWRIGHT_SANITIZE STREQUAL thread)
    target_link_libraries(races INTERFACE qt_ordering $<TARGET_OBJECTS:qt_ordering> ${wraps})
endif()

# scripts/races passes a test program that fails, but not one that dies.
set(run ${PROJECT_SOURCE_DIR}/scripts/run-to-end sh -c)
add_test(NAME races/failure COMMAND ${run} "echo Totals && exit 2")
add_test(NAME races/crash COMMAND ${run} "echo Totals && kill -SEGV $$")
add_test(NAME races/early_exit COMMAND ${run} "exit 0")
set_tests_properties(races/crash races/early_exit PROPERTIES WILL_FAIL ON)
