play_helpers = files('gw-play-test.c')

foreach name : ['coach', 'game', 'progress', 'saved-game']
  unit_tests += {'source': 'play/test-@0@.c'.format(name), 'with': play_helpers}
endforeach
benchmarks += {'source': 'play/bench-play.c', 'with': play_helpers}
