list_stock_texts = executable('list-stock-texts', 'list-stock-texts.c', dependencies: core_dep)
write_cli_manual = find_program('write-cli-manual')
