# Zifencei: makes earlier stores visible to instruction fetch.
instructions:
  FENCE_I: {is: [System, Orders], funct12: 0x000, funct3: 0b001, major: $(MISC_MEM), features: [Zifencei]}
