games_sources += files(
  'gw-link-nogoods.c',
  'gw-link-orders.c',
  'gw-link-pairings.c',
  'gw-link-solver.c',
)
