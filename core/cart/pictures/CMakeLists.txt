cartwright_library(PUBLIC cartwright::cart::model PRIVATE third_party::gif third_party::png)
