templates:
  T: {params: [bytes: 4], size: $(bytes)}
instructions:
  I: {is: T}
