core_sources += files(
  'part-numbers.c',
  'part-sliders.c',
  'quantity-read.c',
  'quantity-show.c',
  'si-unit.c',
  'time-span.c',
)
