// The words for each error.
#include <tblgen/inst.h>

const char *tg_strerror(int result) {
    // In the order of tg_error. One string, since an array of pointers would need relocations.
    const char *text = "no error\0"
                       "no instruction has this opcode\0"
                       "nothing has this name\0"
                       "the instruction has no encoding\0"
                       "wrong number of operands\0"
                       "wrong kind of operand\0"
                       "register is not of the operand's class\0"
                       "value is out of range\0"
                       "value is misaligned\0"
                       "value is reserved\0"
                       "operand is not the register that it is tied to\0"
                       "register overlaps another operand\0"
                       "register cannot be encoded beside the other operands\0"
                       "illegal base register\0"
                       "illegal index register\0"
                       "illegal scale\0"
                       "illegal segment\0"
                       "the instruction does not take this prefix\0"
                       "symbol has no value\0"
                       "a required feature is off\0"
                       "the encoding would be too long\0"
                       "buffer is too small\0"
                       "input ends inside an instruction\0"
                       "bytes are not an instruction\0"
                       "the instruction has no assembly syntax\0"
                       "no instruction in the text\0"
                       "unknown mnemonic\0"
                       "syntax error\0"
                       "operand size is ambiguous\0"
                       "the target does not define this\0"
                       "value does not go with the other operands\0"
                       "not a label of this buffer\0"
                       "label is not bound\0"
                       "label is bound twice\0"
                       "no relocation can give this value\0"
                       "the section cannot hold this\0"
                       "the size moves the labels that decide it, without end\0"
                       "the buffer is finished\0"
                       "the operating system refused\0"
                       "the target has no 'padding' to align code with\0";
    for (unsigned code = tg_error_code(result); code && *text; code--)
        while (*text++)
            ;
    return *text ? text : "unknown error";
}
