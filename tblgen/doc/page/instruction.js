// Shows an instruction.
const ROLES = ["read", "written", "written early", "address"];
const SHOWN_APART = ["doc", "aliases"];
const LINKED_TOPICS = {
  implicit_uses: "registers", implicit_defs: "registers", conditional_defs: "registers", features: "features",
  relations: "instructions", special_case_of: "instructions",
};

// In ${mode:order}, the operand is written as another type, which the table of operands does not have.
function syntaxOf({text}) {
  const linkToType = name => linkTo(named.classes.has(name) ? "classes" : "types", name);
  return panel(element("code", {}, text.split(/(?<=\$\{\w+:)(\w+)/).map((part, index) => index % 2 ? linkToType(part) : part)));
}

function exampleOf({example: {text, bytes, usual, readAs}}) {
  if (!text && !bytes) return null;
  return element("div", {id: "example"}, panel(text ? code(text) : [], bytes ? code(bytes) : []),
    usual ? element("p", {className: "note"}, "By default this is printed as ", code(usual), ".") : [],
    readAs ? element("p", {className: "note"}, "The assembler takes this text as ", linkTo("instructions", readAs), ", with other bytes.") : []);
}

function cNamesOf(entry) {
  const declaration = (text, header) => panel(element("code", {}, text.split(/(?<=\()/).map(part => [part, element("wbr", {})])), code(header));
  return element("div", {id: "in-c"}, declaration(`${entry.constant} = ${entry.opcode}`, `${data.name}.h`),
    entry.signatures.map(({text, header}) => declaration(text, header)));
}

function diagramOf({diagram}) {
  return diagram.length ? element("div", {className: "diagram"}, diagram.map(({title, content, bits, isOperand}) =>
    element("div", {className: isOperand ? "box operand" : "box", style: bits ? `flex: ${bits} 1 0` : ""},
      element("small", {}, title), element("span", {}, content)))) : null;
}

function operandsOf({operands}) {
  const row = (tag, cells) => element("tr", {}, cells.map(cell => element(tag, {}, cell)));
  return operands.length ? element("table", {className: "operands"}, row("th", ["Name", "Role", "Type", "Takes"]),
    operands.map(({name, type, tiedTo, role}) => row("td", [
      code(name), tiedTo < 0 ? ROLES[role] : `read, tied to ${operands[tiedTo].name}`, link(type, code(type.name)),
      note(words(type.json.stored && type.json.doc || type.summary))]))) : null;
}

function instructionDetail(entry) {
  const sharers = views.instructions.filter(other => other !== entry && other.operandList === entry.operandList);
  const topics = data.topics.filter(topic => !SHOWN_APART.includes(topic));
  return [
    element("p", {}, entry.topic("doc")),
    panels(entry.spellings.filter(spelling => !spelling.isAlias), syntaxOf) ?? [],
    section("Example", exampleOf(entry)),
    section("In C", cNamesOf(entry)),
    section("Encoding", diagramOf(entry)),
    section("Operands", operandsOf(entry)),
    section("Aliases", panels(entry.topic("aliases").split("  |  ").filter(Boolean), text => panel(code(text)))),
    section("Properties", properties(topics.map(topic => [topic.replaceAll("_", " "), words(entry.topic(topic), LINKED_TOPICS[topic])]))),
    section(`Same operand list (${sharers.length})`, listOf(sharers, other => link(other))),
  ];
}
