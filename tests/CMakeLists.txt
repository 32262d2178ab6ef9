set(CMAKE_UNITY_BUILD OFF)
cartwright_folders()
