# The usual validators, wherever they are installed.
check_data = find_program('check-data.sh')
checks = [
  ['schema', 'glib-compile-schemas', schema],
  ['desktop-file', 'desktop-file-validate', desktop_file],
  ['metainfo', 'appstreamcli', metainfo_file],
  ['metainfo-with-website', 'appstreamcli', metainfo_template],
  ['mime-types', 'update-mime-database', mime_file],
  ['man-pages', 'man', man_pages],
  ['icons', 'xmllint', app_icons],
  ['completion', 'bash', [completion, cli]],
  ['manifest', 'python3', files('../../flatpak' / app_id + '.json')],
]

foreach check : checks
  if find_program(check[1], required: false).found()
    test(check[0], check_data, args: [check[0], check[2]], suite: 'desktop')
  endif
endforeach
