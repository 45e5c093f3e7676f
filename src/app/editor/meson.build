subdir('drawing')

app_sources += drawing_sources
app_sources += files(
  'gw-canvas-actions.c',
  'gw-canvas-view.c',
  'gw-clipboard-actions.c',
  'gw-editor-view.c',
  'gw-editor-widgets.c',
  'gw-generate-dialog.c',
  'gw-guides.c',
  'gw-narrator.c',
  'gw-palette.c',
  'gw-toolbar.c',
  'gw-verdict-bar.c',
  'panel/gw-analysis.c',
  'panel/gw-board-form.c',
  'panel/gw-info-form.c',
  'panel/gw-optimiser-row.c',
  'panel/gw-problem-list.c',
  'panel/gw-solution-list.c',
  'panel/gw-solution-row.c',
)
