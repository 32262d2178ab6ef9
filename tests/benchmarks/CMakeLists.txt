add_executable(cartwright-benchmarks
    compression_benchmark.cpp
    drawing_benchmark.cpp
    sound_benchmark.cpp
)
target_link_libraries(cartwright-benchmarks PRIVATE cartwright::audio cartwright::console benchmark::benchmark_main)
set_target_properties(cartwright-benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
cartwright_warnings(cartwright-benchmarks)

add_executable(cartwright-studio-benchmark studio_benchmark.cpp)
target_link_libraries(cartwright-studio-benchmark PRIVATE cartwright::studio)
set_target_properties(cartwright-studio-benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
cartwright_warnings(cartwright-studio-benchmark)
