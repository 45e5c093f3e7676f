core_sources = files(
  'gw-answer.c',
  'gw-blocks.c',
  'gw-board.c',
  'gw-collection.c',
  'gw-error.c',
  'gw-format.c',
  'gw-generator.c',
  'gw-geometry.c',
  'gw-history.c',
  'gw-judge.c',
  'gw-level.c',
  'gw-marks.c',
  'gw-option.c',
  'gw-origin.c',
  'gw-pages.c',
  'gw-patch.c',
  'gw-position.c',
  'gw-program.c',
  'gw-region.c',
  'gw-report.c',
  'gw-rules.c',
  'gw-span.c',
  'gw-syntax.c',
  'gw-walk.c',
  'gw-warning.c',
)

subdir('text')

core_deps = [source_root, glib_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library('gw-core', core_sources, dependencies: core_deps),
  dependencies: core_deps,
)
