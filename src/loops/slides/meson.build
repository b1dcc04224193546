core_sources += files(
  'lit-loop.c',
  'loop-order.c',
  'spread.c',
  'telling.c',
)
