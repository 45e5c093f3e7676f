games_sources += files(
  'gw-arena.c',
  'gw-astar.c',
  'gw-bound.c',
  'gw-deadlock.c',
  'gw-engine.c',
  'gw-flow.c',
  'gw-frontier.c',
  'gw-grid.c',
  'gw-porter.c',
  'gw-rings.c',
  'gw-solver.c',
  'gw-table.c',
)

# The engine is built once for each instruction set and width of bitboard. gw-engine.c chooses.
engine_builds = {'plain': {'words': [4, 64], 'flags': []}}
if host_machine.cpu_family() == 'x86_64'
  engine_builds += {'avx2': {'words': [1, 2, 4, 8, 16, 32], 'flags': ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']}}
endif

foreach instructions, build : engine_builds
  foreach words : build['words']
    name = 'gw_engine_@0@_@1@'.format(instructions, words)
    games_libraries += static_library(
      name,
      'engine/gw-portfolio.c',
      c_args: [build['flags'], '-DGW_ENGINE_NAME=' + name, '-DGW_ENGINE_WORDS=@0@'.format(words)],
      dependencies: [core_dep, threads_dep],
    )
  endforeach
endforeach
