cartwright_library()
