cartwright_library(PUBLIC cartwright::cart NOT_IN_PLAYER arrange bank clip midi_.* note_edits preview render starters)
