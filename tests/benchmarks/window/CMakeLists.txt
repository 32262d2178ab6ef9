file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cartwright_program(cartwright-window-benchmarks SOURCES ${sources} LINK cartwright::studio::window Qt6::Test
    benchmark::benchmark)
# Not the tests' set: the linker would take its unoptimised copies of std's templates for the whole program.
cartwright_use_headers(cartwright-window-benchmarks widget)
