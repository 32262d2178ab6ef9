add_executable(cartwright-benchmarks
    drawing_benchmark.cpp
)
target_link_libraries(cartwright-benchmarks PRIVATE cartwright::console benchmark::benchmark_main)
set_target_properties(cartwright-benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
cartwright_warnings(cartwright-benchmarks)
