games_sources += files('gw-solver.c')
