app_sources += files(
  'browser.c',
  'gallery.c',
  'likeness.c',
  'shelf.c',
  'studio.c',
  'thumbnail.c',
)
