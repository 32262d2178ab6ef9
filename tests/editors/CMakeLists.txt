cartwright_folders()
