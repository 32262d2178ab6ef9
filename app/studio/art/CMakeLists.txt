cartwright_library(QT PUBLIC cartwright::asset cartwright::font cartwright::map cartwright::panels::console
    cartwright::studio::shell cartwright::world)
