# The start page lists these collections in the order of their names.
resources += gnome.compile_resources('gw-levels', 'levels.gresource.xml', c_name: 'gw_levels')
