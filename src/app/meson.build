app_sources = files(
  'gw-access.c',
  'gw-document-actions.c',
  'gw-later.c',
  'gw-settings.c',
  'gw-tab-stop.c',
  'gw-toast.c',
)

subdir('board')
subdir('dialogs')
subdir('editor')
subdir('play')
subdir('share')
subdir('window')

# Linked whole, because nothing names the resources. The window tests use it too.
app_deps = [model_dep, render_dep, gtk_dep, adwaita_dep]
app_dep = declare_dependency(
  link_whole: static_library('gw-app', app_sources, resources, dependencies: app_deps),
  dependencies: app_deps,
)

gridwright = executable('gridwright', 'main.c', dependencies: app_dep, install: true)
