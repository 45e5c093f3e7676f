resources += gnome.compile_resources('gw-share-ui', 'share.gresource.xml', c_name: 'gw_share_ui')
