resources += gnome.compile_resources('play-resources', 'play.gresource.xml', c_name: 'gw_play')
