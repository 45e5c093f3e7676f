resources += gnome.compile_resources('gw-editor-resources', 'editor.gresource.xml', c_name: 'gw_editor')
