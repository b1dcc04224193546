data_resources = [
  gnome.compile_resources('icon-resources', 'icons.gresource.xml', c_name: 'ox_icons'),
  gnome.compile_resources('example-resources', 'examples.gresource.xml', c_name: 'ox_examples'),
]
settings_schema = files(app_id + '.gschema.xml')

datadir = get_option('datadir')
install_data(settings_schema, install_dir: datadir / 'glib-2.0' / 'schemas')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_data('oxbow.schema.json', install_dir: datadir / 'oxbow')
install_subdir('examples', install_dir: datadir / 'oxbow')
install_subdir('../docs', install_dir: datadir / 'doc' / 'oxbow', strip_directory: true)
install_man('man/oxbow.1', 'man/oxbow-cli.1')

foreach file : [
  [app_id + '.desktop.in', app_id + '.desktop', 'desktop', 'applications'],
  [app_id + '.metainfo.xml.in', app_id + '.metainfo.xml', 'xml', 'metainfo'],
  [app_id + '.mime.xml.in', app_id + '.xml', 'xml', 'mime/packages'],
]
  i18n.merge_file(input: file[0], output: file[1], type: file[2], po_dir: '../po',
    install: true, install_dir: datadir / file[3])
endforeach

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true,
  update_desktop_database: true, update_mime_database: true)
