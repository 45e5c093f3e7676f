foreach name : ['panel', 'tools']
  window_tests += {
    'source': 'gui/editor/test-editor-' + name + '.c',
    'with': ['gui/editor/gw-editor-fixture.c'],
  }
endforeach
