unit_tests += [
  {'source': 'render/test-export.c', 'dependencies': [render_dep, xml_dep]},
  {'source': 'render/test-scene.c', 'dependencies': render_dep},
  {'source': 'render/test-skin.c', 'dependencies': render_dep},
]
