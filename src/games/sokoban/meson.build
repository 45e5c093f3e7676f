games_sources += files(
  'gw-sokoban-check.c',
  'gw-sokoban.c',
)

subdir('formats')
subdir('maker')
subdir('solver')
