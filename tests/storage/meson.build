unit_tests += [
  {'source': 'storage/test-collections.c', 'with': 'storage/gw-test-storage.c'},
  {'source': 'storage/test-drafts.c', 'with': 'storage/gw-test-storage.c'},
  {'source': 'storage/test-storage.c', 'with': 'storage/gw-test-storage.c'},
]
