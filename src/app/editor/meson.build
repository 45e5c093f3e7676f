app_sources += files('gw-editor-view.c')
