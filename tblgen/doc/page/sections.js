// Shows a register, a class, an operand type, a feature or a calling convention, and the page of the target itself.
const CONVENTION_ROLES = ["arguments", "results", "preserved", "extra_arguments", "extra_results", "stack_pointer",
  "return_address", "call_number"];

const spaced = key => key.replaceAll("_", " ");
const namesOf = entries => entries.map(entry => entry.name);
const usersOf = test => views.instructions.filter(test);
const instructionSection = (title, users) => section(`${title} (${users.length})`, listOf(users, user => link(user)));

// A register's link, with what assembly text calls it.
function registerLinks(names, namesInText = name => named.registers.get(name).json.asm) {
  return listOf(names.filter(name => named.registers.has(name)), name => {
    const written = namesInText(name)[0];
    return element("span", {}, linkTo("registers", name), written === name.toLowerCase() ? [] : note(" ", written));
  }, 64);
}

function registerDetail({name, json, values}) {
  const rolesIn = convention => CONVENTION_ROLES.filter(role => [convention.json[role]].flat().includes(name));
  const conventions = views.conventions.filter(convention => rolesIn(convention).length);
  const names = topic => entry => entry.topic(topic).split(" ").includes(name);
  return [
    values.length ? panel(code(`${values[0].type} ${namesOf(values).join(", ")}`), code(`${data.name}_code_base.h`)) : [],
    section("Properties", properties([
      ["assembly names", listOf(json.asm, code)],
      ["hardware number", json.number],
      ["DWARF number", json.dwarf],
      ["flags", ["reserved", "constant"].filter(flag => json[flag]).join(", ")],
      ["features", json.features.length ? withLinks("features", json.features.map(choice => [choice].flat().join(" or ")).join(", ")) : null],
      ["sub-registers", listOf(json.subregs, sub => element("span", {}, linkTo("registers", sub.name), sub.index ? note(" ", sub.index) : []))],
      ["part of", linksTo("registers", namesOf(views.registers.filter(other => namesOf(other.json.subregs).includes(name))))],
      ["classes", linksTo("classes", namesOf(views.classes.filter(type => type.json.members.includes(name))))],
    ])),
    section("Calling conventions", properties(conventions.map(convention => [link(convention), rolesIn(convention).map(spaced).join(", ")]))),
    instructionSection("Implicit use of", usersOf(names("implicit_uses"))),
    instructionSection("Implicit def of", usersOf(names("implicit_defs"))),
  ];
}

function typeDetail(type) {
  const {members = [], values = [], base, index, segment} = type.json;
  const isClass = type.view === "classes";
  const hasType = remembered(list => data.lists[list].some(([, each]) => types[each] === type));
  return [
    element("p", {}, words(type.summary)),
    section(isClass ? `Members, in allocation order (${members.length})` : "Members, from the lowest bit",
      isClass ? registerLinks(members, name => namesInClass(type, name)) : registerLinks(members)),
    section(`Named values (${values.length})`, listOf(values, ({name, value}) => element("span", {}, name || '""', note(" ", value)))),
    section("Address", properties([["base", linksTo("classes", [base])], ["index", linksTo("classes", [index])], ["segment", linksTo("registers", [segment])]])),
    instructionSection("Instructions with such an operand", usersOf(entry => hasType(entry.at.operands))),
  ];
}

function featureDetail({name, json}) {
  const excluded = json.excludes.map(names => names.map((each, index) => [index ? " with " : "", linkTo("features", each)]));
  return [
    section("Properties", properties([
      ["implies", linksTo("features", json.implies)],
      ["implied by", linksTo("features", namesOf(views.features.filter(other => other.json.implies.includes(name))))],
      ["excludes", listOf(excluded, names => element("span", {}, names))],
      ["registers", registerLinks(namesOf(views.registers.filter(register => register.json.features.flat().includes(name))))],
    ])),
    instructionSection("Instructions that name it", usersOf(entry => entry.features.includes(name))),
  ];
}

function conventionDetail({json}) {
  return section("Properties", properties([
    ...CONVENTION_ROLES.map(role => [spaced(role), registerLinks([json[role]].flat())]),
    ["stack alignment", json.stack_align ? `${json.stack_align} bytes` : null],
    ["entered by", linksTo("instructions", [json.entered_by])],
  ]));
}

function entryDetail(entry) {
  const heading = element("h2", {}, entry.name);
  if (entry.view === "instructions") return [heading, instructionDetail(entry)];
  const show = {registers: registerDetail, classes: typeDetail, types: typeDetail, features: featureDetail, conventions: conventionDetail};
  return [heading, element("p", {}, entry.json.doc ?? ""), panel(code(entry.constant), code(`${data.name}.h`)), show[entry.view](entry)];
}

function targetDetail() {
  const sample = views.instructions.find(entry => entry.summary) ?? views.instructions[0];
  return [
    element("h2", {}, data.name),
    section("Contents", properties(Object.entries(views).map(([view, entries]) =>
      [view, entries.length ? element("a", {href: `?view=${view}`}, entries.length.toLocaleString("en")) : null]))),
    section("Searching", element("div", {},
      element("p", {}, "Type a name, a C name, any mnemonic that the assembler takes, or a line of assembly."),
      sample ? [sample.name, sample.constant, sample.summary].filter(Boolean).map(text =>
        panel(element("a", {href: "?" + new URLSearchParams({search: text})}, code(text)))) : [],
      element("p", {}, "Enter opens the first result, the arrow keys go through the results, and / goes to the search."))),
  ];
}
