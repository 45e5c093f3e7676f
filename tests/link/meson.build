unit_tests += [
  {'source': 'link/test-link.c', 'with': 'link/gw-link-oracle.c'},
  {'source': 'link/test-link-dealer.c'},
  {'source': 'link/test-link-solver.c', 'with': 'link/gw-link-oracle.c'},
]
benchmarks += {'source': 'link/bench-link.c', 'with': 'link/gw-link-oracle.c'}
