cartwright_library(PUBLIC cartwright::minify cartwright::replay cartwright::vm::hosts Qt6::Core
    PRIVATE cartwright::support third_party::zlib)
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH folder)
target_compile_definitions(cartwright_reference_checks PUBLIC REFERENCE_FOLDER="${folder}")
