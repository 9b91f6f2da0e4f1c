executable('lurkwright', 'main.c', dependencies: ui_dep, install: true)
