templates:
  T: {}
