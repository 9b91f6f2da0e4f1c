# Line numbers would change the catalogues with every edit of the sources.
i18n.gettext(meson.project_name(), preset: 'glib', args: ['--add-location=file', '--foreign-user'])
