po_dir = meson.project_source_root() / 'po'

schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
schema_dir = meson.current_build_dir()

resources += gnome.compile_resources('gw-icons', 'icons.gresource.xml', c_name: 'gw_icons')
app_icons = files('icons' / app_id + '.svg', 'icons' / app_id + '-symbolic.svg')
install_data(app_icons[0], install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(app_icons[1], install_dir: datadir / 'icons/hicolor/symbolic/apps')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

# AppStream takes screenshots only by web address, so they are left out unless there is one.
metainfo_template = files(app_id + '.metainfo.xml.in')
website = get_option('website')
metainfo_file = i18n.merge_file(
  input: configure_file(
    input: metainfo_template,
    output: 'configured.metainfo.xml.in',
    configuration: {
      'website': website,
      'begin_web': website == '' ? '<!--' : '',
      'end_web': website == '' ? '-->' : '',
    },
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

man_pages = files('gridwright.1', 'gridwright-cli.1')
install_man(man_pages)

completion = files('gridwright-cli.bash')
install_data(completion, rename: 'gridwright-cli', install_dir: datadir / 'bash-completion/completions')
install_symlink(
  'gridwright',
  pointing_to: 'gridwright-cli',
  install_dir: datadir / 'bash-completion/completions',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
