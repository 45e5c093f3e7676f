model_sources = files(
  'gw-backlog.c',
  'gw-board-source.c',
  'gw-document-edits.c',
  'gw-document.c',
  'gw-edit.c',
  'gw-records.c',
  'gw-replays.c',
  'gw-validator.c',
  'gw-worker.c',
)

subdir('collection')
subdir('drawing')
subdir('play')
subdir('storage')

model_deps = [formats_dep]
model_dep = declare_dependency(
  link_with: static_library('gw-model', model_sources, dependencies: model_deps),
  dependencies: model_deps,
)
