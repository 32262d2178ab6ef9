set(CMAKE_UNITY_BUILD OFF)
add_custom_target(core_tests)
cartwright_folders()
