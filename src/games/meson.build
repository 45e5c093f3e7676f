games_sources = files('gw-registry.c')
# Code that is compiled with flags of its own.
games_libraries = []

subdir('sokoban')
subdir('maze')
subdir('link')

games_deps = [core_dep, xml_dep, threads_dep]
games_dep = declare_dependency(
  link_with: static_library('gw-games', games_sources, dependencies: games_deps, link_with: games_libraries),
  dependencies: games_deps,
)
