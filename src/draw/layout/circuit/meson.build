core_sources += files(
  'blocks.c',
  'branches.c',
  'layers.c',
  'layout.c',
  'route.c',
  'schematic.c',
  'settle.c',
  'shapes.c',
  'sheets.c',
  'spines.c',
  'targets.c',
  'tracks.c',
)
