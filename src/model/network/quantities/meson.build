core_sources += files(
  'quantity-read.c',
  'quantity-show.c',
  'si-unit.c',
)
