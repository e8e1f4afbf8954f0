format: 1.0
# expect 1:9: error: format must be a number, not '1.0'
