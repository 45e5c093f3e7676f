unit_tests += [
  {'source': 'solver/test-deadlocks.c', 'with': 'solver/gw-sokoban-oracle.c'},
  {'source': 'solver/test-solver.c', 'with': 'solver/gw-sokoban-oracle.c'},
]
benchmarks += {'source': 'bench/bench-solver.c'}
