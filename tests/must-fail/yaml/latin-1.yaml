format: 1
target: {name: t, encoder: none}
# café au lait
# expect 3:6: error: the file is not UTF-8
# expect-also: save it as UTF-8
