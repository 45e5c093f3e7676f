# Each layer declares only its own dependencies, so one that reaches upward fails to build.
configure_file(output: 'config.h', configuration: config)
source_root = declare_dependency(include_directories: '.')

subdir('core')
subdir('games')
subdir('formats')
subdir('model')
subdir('render')
subdir('app')
subdir('cli')
