surefoot_tests()
