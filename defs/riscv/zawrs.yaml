# Zawrs: waits for a store to the reservation set, with no timeout or a short one.
instructions:
  WRS_NTO: {is: System, funct12: 0x00D, features: [Zawrs]}
  WRS_STO: {is: System, funct12: 0x01D, features: [Zawrs]}
