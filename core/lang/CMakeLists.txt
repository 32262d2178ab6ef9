cartwright_library(PUBLIC cartwright::cart
    NOT_IN_PLAYER analysis assist budget completion describer edits effects expressions format includes lint navigation
        rename savings.* symbols syntax_fixes tree_queries)
