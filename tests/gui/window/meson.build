shell_support = files('gw-gui-shell.c', '../../storage/gw-test-storage.c')
window_tests += [
  {'source': 'gui/window/test-window.c', 'with': shell_support},
  {'source': 'gui/window/test-level-list.c', 'with': shell_support},
  {'source': 'gui/window/test-keeping.c', 'with': shell_support, 'depends': gridwright},
]
benchmarks += [
  {'source': 'gui/window/bench-window.c', 'with': shell_support, 'dependencies': gui_dep},
]
