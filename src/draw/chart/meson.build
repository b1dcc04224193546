core_sources += files(
  'axis.c',
  'chart.c',
  'figure.c',
  'grid.c',
  'legend.c',
  'overlays.c',
  'painter.c',
  'phase-chart.c',
  'points-chart.c',
  'readout.c',
  'scene.c',
  'share-bands.c',
  'share-chart.c',
  'share-ribbon.c',
  'table.c',
  'time-chart.c',
  'trace.c',
)
foreach part : ['plane']
  if fs.is_dir(part)
    subdir(part)
  endif
endforeach
