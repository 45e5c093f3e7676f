games_sources += files('gw-maze-formats.c')
