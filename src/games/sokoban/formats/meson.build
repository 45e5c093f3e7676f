games_sources += files('gw-slc.c', 'gw-slc-read.c', 'gw-slc-write.c', 'gw-sokoban-formats.c')
