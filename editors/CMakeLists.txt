add_subdirectory(document)
add_subdirectory(common)
add_subdirectory(code)
