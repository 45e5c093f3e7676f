games_sources += files(
  'gw-link-batch.c',
  'gw-link-beam.c',
  'gw-link-chute.c',
  'gw-link-nogoods.c',
  'gw-link-orders.c',
  'gw-link-pairings.c',
  'gw-link-parties.c',
  'gw-link-reach.c',
  'gw-link-retrace.c',
  'gw-link-salvage.c',
  'gw-link-set.c',
  'gw-link-sight.c',
  'gw-link-solver.c',
  'gw-link-sweep.c',
)

if host_machine.cpu_family() == 'x86_64'
  games_libraries += static_library(
    'gw_link_batch_avx2',
    'gw-link-batch.c',
    c_args: ['-mavx2', '-DGW_LINK_BATCH_AVX2'],
    dependencies: core_dep,
  )
endif
