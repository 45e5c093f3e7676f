round_trip = files('gw-round-trip.c')

unit_tests += [
  {'source': 'formats/test-reading.c', 'with': files('gw-files.c')},
  {'source': 'formats/test-round-trip.c', 'with': round_trip},
  {'source': 'formats/test-safe-save.c'},
  {'source': 'formats/test-writing.c', 'with': files('gw-files.c')},
]
benchmarks += {'source': 'formats/bench-formats.c'}
