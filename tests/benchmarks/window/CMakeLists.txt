file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cartwright_program(cartwright-window-benchmarks SOURCES ${sources} LINK cartwright::studio::window benchmark::benchmark)
cartwright_use_headers(cartwright-window-benchmarks test)
