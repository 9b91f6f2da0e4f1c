project(
  'lurkwright',
  'c',
  version: '0.1.0',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.lurkwright.Lurkwright'
pkgdatadir = get_option('datadir') / meson.project_name()
docdir = get_option('datadir') / 'doc' / meson.project_name()
schemadir = get_option('datadir') / 'glib-2.0/schemas'

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('MANUAL_FILE', get_option('prefix') / docdir / 'README.md')
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('RESOURCE_PATH', '/' + app_id.replace('.', '/'))
config.set_quoted('SCHEMADIR', get_option('prefix') / schemadir)
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  # A fused multiply-add would make a run differ between machines.
  '-ffp-contract=off',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

top_inc = include_directories('.')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0')
math_dep = cc.find_library('m', required: false)

subdir('data')
subdir('core')
subdir('build-aux')
subdir('ui')
subdir('app')
subdir('po')

install_data('README.md', install_dir: docdir)
install_subdir('docs', install_dir: docdir)

# What a program needs to find its settings, manual and translations before it is installed.
uninstalled = {
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data/desktop',
  'LURKWRIGHT_MANUAL': meson.project_source_root() / 'README.md',
  'TEXTDOMAINDIR': meson.project_build_root() / 'po',
}
meson.add_devenv(uninstalled)

if get_option('tests')
  subdir('tests')
endif
