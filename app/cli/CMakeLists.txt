file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cartwright_program(cartwright-cli SOURCES ${sources}
    LINK cartwright::assets::building cartwright::audio::editing cartwright::compare cartwright::playtest cartwright::ship
        third_party::cli11 third_party::json)
cartwright_use_headers(cartwright-cli standard)
# Optimising CLI11 harder takes longer than it could ever save. At -O0, the linker would take unoptimised copies of std's
# templates for the whole program.
set_source_files_properties(main.cpp export_options.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON
    SKIP_UNITY_BUILD_INCLUSION ON)
