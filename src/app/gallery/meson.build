app_sources += files(
  'gallery.c',
  'about-page.c',
)
