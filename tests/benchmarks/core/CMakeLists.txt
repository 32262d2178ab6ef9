file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cartwright_program(cartwright-benchmarks SOURCES ${sources} LINK cartwright::assets::building cartwright::debug
    cartwright::fit::planning cartwright::support benchmark::benchmark_main)
cartwright_use_headers(cartwright-benchmarks standard)
