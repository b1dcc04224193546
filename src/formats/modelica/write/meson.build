core_sources += files(
  'connections.c',
  'declarations.c',
  'expression.c',
  'own-classes.c',
  'write.c',
)
