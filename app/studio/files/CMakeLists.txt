cartwright_library(QT PUBLIC cartwright::history cartwright::studio::shell)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE examples CONFIGURE_DEPENDS ${resources}/examples/*)
qt_add_resources(cartwright_studio_files examples BASE ${resources} PREFIX / FILES ${examples})
