games_sources += files(
  'gw-cue-sheet.c',
  'gw-pull-search.c',
  'gw-reorder.c',
  'gw-room.c',
  'gw-route.c',
  'gw-shortcut.c',
  'gw-site.c',
  'gw-sokoban-generator.c',
  'gw-sokoban-optimiser.c',
  'gw-yard.c',
)
