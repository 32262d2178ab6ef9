add_subdirectory(lua)

cartwright_library(PUBLIC cartwright::lang cartwright::console cartwright::audio cartwright_lua NOT_IN_PLAYER folder_host)
