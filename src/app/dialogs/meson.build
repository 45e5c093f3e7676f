app_sources += files(
  'gw-alert.c',
  'gw-file-chooser.c',
)
