# The 16-byte words of wide.yaml, stored with their high byte first.
format: 1
include: [wide.yaml]
target: {name: widebig, endian: big}
