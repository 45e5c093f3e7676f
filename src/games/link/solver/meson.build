games_sources += files(
  'gw-link-orders.c',
  'gw-link-pairings.c',
  'gw-link-solver.c',
)
