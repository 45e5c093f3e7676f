games_sources += files(
  'gw-pull-search.c',
  'gw-room.c',
  'gw-site.c',
  'gw-sokoban-generator.c',
)
