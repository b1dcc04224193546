app_sources += files(
  'about-page.c',
  'browser.c',
  'gallery.c',
  'greeting.c',
  'likeness.c',
  'shelf.c',
  'studio.c',
  'thumbnail.c',
)
