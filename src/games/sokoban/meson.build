games_sources += files(
  'gw-sokoban-analysis.c',
  'gw-sokoban-carry.c',
  'gw-sokoban-check.c',
  'gw-sokoban-commands.c',
  'gw-sokoban-reverse.c',
  'gw-sokoban.c',
)

subdir('formats')
subdir('maker')
subdir('solver')
