unit_tests += {'source': 'core/test-board.c'}
