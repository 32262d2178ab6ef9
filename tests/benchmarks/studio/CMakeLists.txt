file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cartwright_program(cartwright-studio-benchmark SOURCES ${sources} LINK cartwright::playtest cartwright::studio::window Qt6::Test)
cartwright_use_headers(cartwright-studio-benchmark widget)
