# Zicond: the result is zero or rs1, as rs2 decides.
instructions:
  CZERO_EQZ: {is: RType, funct7: 0b0000111, funct3: 0b101, features: [Zicond]}
  CZERO_NEZ: {is: RType, funct7: 0b0000111, funct3: 0b111, features: [Zicond]}
