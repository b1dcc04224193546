catalogues = i18n.gettext('oxbow', preset: 'glib')[0]
