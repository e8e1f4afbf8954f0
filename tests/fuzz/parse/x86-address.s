lock add qword ptr fs:[rax + 4*rcx - 0x80], 300 # comment
