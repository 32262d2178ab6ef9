cartwright_folders()

cartwright_program(cartwright-studio-benchmark SOURCES studio_benchmark.cpp LINK cartwright::studio)
cartwright_use_headers(cartwright-studio-benchmark widget)
