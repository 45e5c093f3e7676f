# Each has its seeds in formats/samples, and its words in a dictionary, under the same name.
foreach name : ['grid', 'slc', 'text']
  executable(
    'fuzz-' + name,
    'fuzz-' + name + '.c',
    'gw-fuzz.c',
    round_trip,
    dependencies: [support_dep, formats_dep],
    link_args: '-fsanitize=fuzzer',
  )
endforeach
