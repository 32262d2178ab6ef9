add_subdirectory(core)
add_subdirectory(editors)
add_subdirectory(app)
add_subdirectory(benchmarks)
