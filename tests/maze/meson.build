unit_tests += [
  {'source': 'maze/test-maze.c'},
  {'source': 'maze/test-maze-maker.c'},
]
benchmarks += {'source': 'maze/bench-maze.c'}
