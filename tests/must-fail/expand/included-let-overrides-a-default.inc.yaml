let: {bytes: 2}
