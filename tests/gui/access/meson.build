window_tests += {'source': 'gui/access/test-access.c', 'with': shell_support}
