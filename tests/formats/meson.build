round_trip = files('gw-round-trip.c')

unit_tests += [
  {'source': 'formats/test-reading.c', 'with': files('gw-files.c')},
  {'source': 'formats/test-round-trip.c', 'with': round_trip},
  {'source': 'formats/test-safe-save.c'},
  {'source': 'formats/test-writing.c', 'with': files('gw-files.c')},
]
benchmarks += {'source': 'formats/bench-formats.c'}

# The fuzzers link only under Clang, but the linter needs to know how they compile in any build.
static_library(
  'gw-fuzz-sources',
  files('../fuzz/fuzz-grid.c', '../fuzz/fuzz-slc.c', '../fuzz/fuzz-text.c', '../fuzz/gw-fuzz.c'),
  dependencies: [support_dep, formats_dep],
  build_by_default: false,
)
