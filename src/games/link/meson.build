games_sources += files(
  'gw-link-blank.c',
  'gw-link-check.c',
  'gw-link-dealer.c',
  'gw-link-grid.c',
  'gw-link-notation.c',
  'gw-link-table.c',
  'gw-link.c',
)

subdir('solver')
