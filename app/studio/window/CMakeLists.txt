cartwright_library(QT PUBLIC cartwright::studio::art cartwright::studio::coding cartwright::studio::debugging
    cartwright::studio::export cartwright::studio::files cartwright::studio::help cartwright::studio::keys
    cartwright::studio::project cartwright::studio::sound cartwright::studio::testing)
