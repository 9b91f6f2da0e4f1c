executable('lurkwright', 'main.c', dependencies: ui_dep, build_by_default: false)
