load r1, #0b11 * 0ffh - here // comment
