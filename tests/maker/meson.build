unit_tests += [
  {'source': 'maker/test-bundled-levels.c'},
  {'source': 'maker/test-sokoban-generator.c'},
  {'source': 'maker/test-sokoban-optimiser.c'},
]
benchmarks += [
  {'source': 'maker/bench-sokoban-generator.c'},
  {'source': 'maker/bench-sokoban-optimiser.c'},
]
