// Reads what reference.c wrote. Every entry has a view, a name, a C constant and a summary.
const textAt = index => data.texts[index];

// It unpacks its row only when asked, since there may be tens of thousands.
class Instruction {
  constructor([name, cName, opcode, operandList, operands, diagram, spellings, signatures, topics, text, bytes, usual, readAs]) {
    Object.assign(this, {view: "instructions", name, cName: cName || name, opcode, operandList, summary: text, bytes});
    this.at = {operands, diagram, spellings, signatures, topics, usual, readAs};
  }

  get constant() { return `${data.upperName}_${this.cName}`; }
  get example() { return {text: this.summary, bytes: this.bytes, usual: textAt(this.at.usual), readAs: textAt(this.at.readAs)}; }
  get flags() { return this.topic("flags").split(" "); }
  get features() { return this.topic("features").split(/, | or /); }
  topic(name) { return textAt(data.lists[this.at.topics][data.topics.indexOf(name)]); }

  get operands() {
    return data.lists[this.at.operands].map(([name, type, tiedTo, role]) => ({name: textAt(name), type: types[type], tiedTo, role}));
  }

  get diagram() {
    return data.lists[this.at.diagram].map(([title, content, bits, isOperand]) =>
      ({title: textAt(title), content: textAt(content), bits, isOperand}));
  }

  // `mnemonic` is an index into data.mnemonics.
  get spellings() {
    return data.lists[this.at.spellings].map(([text, mnemonic, isAlias]) => ({text: textAt(text), mnemonic, isAlias}));
  }

  get signatures() {
    return data.lists[this.at.signatures].map(([header, before, after]) =>
      ({header: textAt(header), text: textAt(before) + this.cName + textAt(after)}));
  }
}

// The other entries have the keys of `query --list KIND --json`.
const entriesOf = (rows, viewOf) => rows.map(([constant, summary, json]) => ({json, view: viewOf(json), name: json.name, constant, summary}));
const types = entriesOf(data.types, type => type.kind === "register" ? "classes" : "types");
const views = {
  instructions: data.instructions.map(row => new Instruction(row)),
  registers: entriesOf(data.registers, () => "registers"),
  classes: types.filter(type => type.view === "classes"),
  types: types.filter(type => type.view === "types"),
  features: entriesOf(data.features, () => "features"),
  conventions: entriesOf(data.conventions, () => "conventions"),
};
const named = Object.fromEntries(Object.entries(views).map(([view, entries]) => [view, new Map(entries.map(entry => [entry.name, entry]))]));

// The constants by which the code buffer's emitters take a register, such as rv_a0.
for (const register of views.registers) register.values = [];
for (const [register, type, name] of data.registerValues) named.registers.get(register).values.push({type: textAt(type), name});

// What assembly text may call a member of a class.
function namesInClass(type, register) {
  const own = type.json.asm.filter(each => each.register === register).map(each => each.name);
  return own.length ? own : named.registers.get(register).json.asm;
}

// An instruction is #NAME, and any other entry #VIEW/NAME.
const hashOf = entry => "#" + (entry.view === "instructions" ? "" : entry.view + "/") + encodeURIComponent(entry.name);

function entryAt(hash) {
  const [name, view = "instructions"] = hash.slice(1).split("/").reverse();
  try {
    return named[view].get(decodeURIComponent(name));
  } catch {
    return undefined; // anybody can type the address
  }
}
