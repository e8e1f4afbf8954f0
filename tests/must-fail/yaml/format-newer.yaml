format: 2
new_section: {}
# expect 1:9: error: format 2 is newer than this tblgen
