cartwright_library(SOURCES test_console.cpp PUBLIC cartwright::vm Qt6::Core)
