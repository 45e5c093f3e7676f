games_sources += files(
  'gw-lattice.c',
  'gw-maze-carvers.c',
  'gw-maze-maker.c',
  'gw-maze-shape.c',
)
