cartwright_library(PRIVATE $<$<PLATFORM_ID:Linux>:resolv>)
# Apart from the rest, so that the desktop player does not need its library.
set_source_files_properties(posix_base64.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
