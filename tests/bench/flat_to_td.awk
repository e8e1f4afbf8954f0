# Rewrites the importer's YAML, which has an entry on each line, as TableGen source with a `def` for each.
BEGIN {
    count = split("Barrier isBarrier Bitcast isBitcast Branch isBranch Call isCall CheapAsAMove isAsCheapAsAMove " \
        "Commutable isCommutable Compare isCompare Convergent isConvergent " \
        "ConvertibleTo3Addr isConvertibleToThreeAddress EHScopeReturn isEHScopeReturn FoldableAsLoad canFoldAsLoad " \
        "IndirectBranch isIndirectBranch MayLoad mayLoad MayRaiseFPException mayRaiseFPException MayStore mayStore " \
        "Meta isMeta MoveImm isMoveImm MoveReg isMoveReg NotDuplicable isNotDuplicable PreISelOpcode isPreISelOpcode " \
        "Pseudo isPseudo Rematerializable isReMaterializable Return isReturn Terminator isTerminator Trap isTrap " \
        "UnmodeledSideEffects hasSideEffects UsesCustomInserter usesCustomInserter", words, " ")
    for (i = 1; i < count; i += 2)
        field_of[words[i]] = words[i + 1]
    print "include \"llvm/Target/Target.td\""
    print "class Row<dag o, dag i> : Instruction {"
    print "  let Namespace = \"Flat\"; let OutOperandList = o; let InOperandList = i;"
    print "  let hasSideEffects = 0; let mayLoad = 0; let mayStore = 0;"
    print "}"
}

# The text of one of the entry's values, without its brackets.
function value(key,    text) {
    if (!match($0, "[ {]" key ": ([[{][^]}]*|[0-9A-Za-z]+)"))
        return ""
    text = substr($0, RSTART + length(key) + 3, RLENGTH - length(key) - 3)
    sub(/^[[{]/, "", text)
    return text
}

function registers(key,    text) {
    text = value(key)
    gsub(/[A-Za-z0-9_]+/, "R_&", text)
    return text
}

function operands(key,    words, count, i, text) {
    count = split(value(key), words, /[:,] /)
    for (i = 1; i < count; i += 2)
        text = text (i > 1 ? ", " : " ") "T_" words[i + 1] ":$" words[i]
    return text
}

function constraints(    words, count, i, text) {
    count = split(value("tied"), words, /[:,] /)
    for (i = 1; i < count; i += 2)
        text = text ",$" words[i] " = $" words[i + 1]
    count = split(value("early_clobber"), words, /, /)
    for (i = 1; i <= count; i++)
        text = text ",@earlyclobber $" words[i]
    return substr(text, 2)
}

function set(field, before, text, after) {
    return text == "" ? "" : " let " field " = " before text after ";"
}

# Declares each sub-register index as it first appears.
function subregisters(    words, count, i, indices, parts) {
    count = split(value("subregs"), words, /[:,] /)
    for (i = 1; i < count; i += 2) {
        if (!declared[words[i]]++)
            print "def " words[i] " : SubRegIndex<-1, -1> { let Namespace = \"Flat\"; }"
        indices = indices (i > 1 ? ", " : "") words[i]
        parts = parts (i > 1 ? ", " : "") "R_" words[i + 1]
        subs_of[name] = subs_of[name] " " words[i + 1]
    }
    return set("SubRegIndices", "[", indices, "]") set("SubRegs", "[", parts, "]")
}

# TableGen needs a register's parts before it.
function print_register(register,    subs, count, i) {
    if (printed[register]++)
        return
    count = split(subs_of[register], subs, " ")
    for (i = 1; i <= count; i++)
        print_register(subs[i])
    print "def R_" register " : Register<\"" register "\"> { let Namespace = \"Flat\";" body_of[register] " }"
}

function sched(    text) {
    text = value("sched")
    if (text != "" && !declared[text]++)
        print "def " text " : InstrItinClass;"
    return text
}

function instruction(    flags, count, i, ins, body) {
    ins = operands("ins")
    count = split(value("flags"), flags, /, /)
    for (i = 1; i <= count; i++)
        if (flags[i] == "Variadic")
            ins = ins (ins ? "," : "") " variable_ops"
        else
            body = body " let " field_of[flags[i]] " = 1;"
    body = body set("TSFlags", "", value("ts_flags"), "") set("Constraints", "\"", constraints(), "\"") \
        set("Uses", "[", registers("implicit_uses"), "]") set("Defs", "[", registers("implicit_defs"), "]") \
        set("Itinerary", "", sched(), "")
    return "def I_" name " : Row<(outs" operands("outs") "), (ins" ins ")> {" body " }"
}

/^[a-z]/ { section = $1 }
!/^  / { next }
{ name = substr($1, 1, length($1) - 1) }
section == "registers:" {
    register_names[++register_count] = name
    body_of[name] = set("HWEncoding", "", value("number"), "") subregisters()
}
section == "register_classes:" {
    rows[++row_count] = "def T_" name " : RegisterClass<\"Flat\", [i64], 64, (add " registers("members") ")>;"
}
section == "operand_types:" { print "def T_" name " : Operand<i64>;" }
section == "instructions:" { rows[++row_count] = instruction() }

END {
    for (i = 1; i <= register_count; i++)
        print_register(register_names[i])
    for (i = 1; i <= row_count; i++)
        print rows[i]
    print "defm : RemapAllTargetPseudoPointerOperands<T_GR64>;"
    print "def FlatInstructions : InstrInfo;"
    print "def Flat : Target { let InstructionSet = FlatInstructions; }"
}
