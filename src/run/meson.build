core_sources += files(
  'clock.c',
  'cuts.c',
  'errand.c',
  'signs.c',
  'held.c',
  'inside.c',
  'starts.c',
  'stepwise.c',
  'trial.c',
  'trust-step.c',
  'trust-structure.c',
  'trust.c',
  'watch.c',
  'overrides.c',
  'plan.c',
  'playback.c',
  'preview.c',
  'run.c',
  'session.c',
  'sliders.c',
  'table-input.c',
  'track.c',
  'worker.c',
)
foreach part : ['dominance', 'fit', 'plane', 'scenarios', 'sweep']
  if fs.is_dir(part)
    subdir(part)
  endif
endforeach
foreach part : ['network']
  if fs.exists(part / 'meson.build')
    subdir(part)
  endif
endforeach
