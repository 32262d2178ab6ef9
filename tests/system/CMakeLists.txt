# What tests need to know of the operating system.
cartwright_library()
