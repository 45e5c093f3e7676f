window_tests += {'source': 'gui/play/test-play-view.c', 'with': files('../../play/gw-play-test.c')}
