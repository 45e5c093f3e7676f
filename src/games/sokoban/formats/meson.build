games_sources += files('gw-sokoban-formats.c')
