schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
schema_dir = meson.current_build_dir()

resources += gnome.compile_resources('gw-icons', 'icons.gresource.xml', c_name: 'gw_icons')
