resources += gnome.compile_resources('gw-window-ui', 'window.gresource.xml', c_name: 'gw_window_ui')
