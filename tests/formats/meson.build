round_trip = files('gw-round-trip.c')

unit_tests += [
  {'source': 'formats/test-round-trip.c', 'with': round_trip},
]
benchmarks += {'source': 'formats/bench-formats.c'}
