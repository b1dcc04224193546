core_sources += files(
  'blocks.c',
  'handout.c',
  'pages.c',
  'rule-words.c',
  'rules.c',
)
