surefoot_tests(scenes)
