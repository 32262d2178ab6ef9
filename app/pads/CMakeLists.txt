# Whoever links this chooses the SDL: the studio a shared one, and the desktop player one that it carries.
cartwright_library(PUBLIC cartwright::console PRIVATE SDL3::Headers)
