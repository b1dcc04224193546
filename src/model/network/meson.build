core_sources += files(
  'components-electrical.c',
  'components-general.c',
  'components-hydraulic.c',
  'components-mechanical.c',
  'components-thermal.c',
  'components.c',
  'default-series.c',
  'names.c',
  'nodes.c',
  'numbers.c',
  'wiring.c',
)
