unit_tests += [
  {'source': 'games/test-contract.c'},
  {'source': 'games/test-sokoban.c'},
  {'source': 'games/test-sokoban-carry.c'},
]
