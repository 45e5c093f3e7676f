unit_tests += [{'source': 'model/test-document.c'}, {'source': 'model/test-validator.c'}]
