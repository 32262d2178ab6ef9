cartwright_tests(NAMES synth sequencer LINK cartwright::audio)
