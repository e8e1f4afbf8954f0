// Finds the entries that have every word of a search, the best first.
const Rank = {NAME: 0, MNEMONIC: 1, ALIAS: 2, NAME_IN_ANY_CASE: 3, FORM: 4, START: 5, PART: 6, OPERAND: 7, NONE: 8};
const [NO_MATCH, STARTS, EQUALS] = [0, 1, 2];

function remembered(make) {
  const known = new Map();
  return key => known.get(key) ?? known.set(key, make(key)).get(key);
}

// The names, in lower case, that assembly text has for a type's values or a class's members.
const namesOfType = remembered(type => new Set((type.view === "classes"
  ? type.json.members.flatMap(register => namesInClass(type, register))
  : type.json.values?.map(value => value.name) ?? []).map(name => name.toLowerCase())));

// Holds the rest of a word against the items of a pattern, which doc/mnemonic.h describes.
function matchPattern(items, word) {
  if (!items.length) return word ? NO_MATCH : EQUALS;
  const [item, ...rest] = items;
  if (Array.isArray(item)) return Math.max(matchPattern(rest, word), matchPattern([...item, ...rest], word));
  const choices = typeof item === "string" ? [item.toLowerCase()] : item === null ? [] : [...namesOfType(types[item])];
  if (item === null || typeof item === "number" && types[item].json.unnamed) choices.push(word.match(/^\d+/)?.[0] ?? "0");
  return Math.max(NO_MATCH, ...choices.map(choice => word.startsWith(choice) ? matchPattern(rest, word.slice(choice.length))
    : choice.startsWith(word) ? STARTS : NO_MATCH));
}

// rv_emit_ADDI, rv_ADDI_with and RV_ADDI all lead to addi.
function withoutPrefix(word) {
  const prefix = data.name.toLowerCase() + "_";
  return word.startsWith(prefix) ? word.slice(prefix.length).replace(/^emit_/, "").replace(/_with$/, "") : word;
}

function rankName(name, word) {
  return name === word ? Rank.NAME_IN_ANY_CASE : !name.includes(word) ? Rank.NONE : name.startsWith(word + "_") ? Rank.FORM
    : name.startsWith(word) ? Rank.START : Rank.PART;
}

// An x86 form is also found by a prefix that it takes or has, such as lock or evex.
const diagramWords = remembered(list => new Set(data.lists[list].flatMap(([title, content]) =>
  textAt(textAt(title) === "optional" ? content : title).toLowerCase().split(" "))));

const searchTexts = remembered(entry => ({
  name: entry.name.toLowerCase(), cName: entry.cName.toLowerCase(), doc: entry.topic("doc").toLowerCase(),
  spellings: entry.spellings.map(spelling => ({...spelling, lower: spelling.text.toLowerCase()})),
}));

// Whether a word of a line of assembly, such as a register or a number, could be part of one of these operands.
function fitsOperand(list, word) {
  const isNumber = /^[-$]?(\d|\.$)/.test(word), register = word.replace(/(.)[./].*/, "$1");
  return data.lists[list].some(([, index]) => {
    const type = types[index], {kind, keyword, unnamed} = type.json;
    if (kind === "mem") return isNumber || keyword?.split(" ").includes(word) || isRegisterName(word);
    return namesOfType(type).has(word) || namesOfType(type).has(register) || isNumber && unnamed;
  });
}

const registerNames = new Set(views.registers.flatMap(register => register.json.asm).map(name => name.toLowerCase()));
const isRegisterName = word => registerNames.has(word);

// Returns a function that ranks an instruction by one word, and notes the alias by which it was found.
function instructionRanker(typed, isFirst) {
  const word = typed.toLowerCase(), bare = withoutPrefix(word), isCName = bare !== word;
  const mnemonics = data.mnemonics.map(pattern => matchPattern(pattern, word));
  const fits = remembered(list => fitsOperand(list, word));
  return (entry, found) => {
    const {name, cName, doc, spellings} = searchTexts(entry);
    if (isCName ? cName === bare : entry.name === typed) return Rank.NAME;
    let best = Math.min(rankName(name, word), isCName ? rankName(cName, bare) : Rank.NONE, doc.includes(word) ? Rank.PART : Rank.NONE);
    for (const spelling of spellings) {
      const match = mnemonics[spelling.mnemonic];
      const rank = match === EQUALS ? Rank.MNEMONIC + spelling.isAlias : match === STARTS ? Rank.START
        : spelling.lower.includes(word) ? Rank.PART : Rank.NONE;
      if (rank < best && rank < found.rank && spelling.isAlias) found.summary = spelling.text;
      best = Math.min(best, rank);
    }
    return best < Rank.NONE ? best : diagramWords(entry.at.diagram).has(word) || !isFirst && fits(entry.at.operands) ? Rank.OPERAND : Rank.NONE;
  };
}

// A register is also found by its assembly names, and a class or a type by those of its members or values.
function entryRanker(typed) {
  const word = typed.toLowerCase(), isCName = withoutPrefix(word) !== word;
  return entry => {
    const {view, name, json} = entry, constant = entry.constant.toLowerCase();
    if (name === typed || constant === word || entry.values?.some(value => value.name === typed)) return Rank.NAME;
    if (view === "registers" && json.asm.some(each => each.toLowerCase() === word)) return Rank.MNEMONIC;
    const isPart = isCName && constant.startsWith(word) || json.doc?.toLowerCase().includes(word);
    const isMember = json.kind && namesOfType(entry).has(word);
    return Math.min(rankName(name.toLowerCase(), word), isPart ? Rank.PART : isMember ? Rank.OPERAND : Rank.NONE);
  };
}

// Returns {entry, summary} for each. A whole line of assembly is a search too: its marks only part the words.
function search(view, {search: text, flag, feature}) {
  const words = text.split(/[\s,;#()[\]{}*+!]+/).filter(Boolean);
  const rankers = words.map((word, index) => view === "instructions" ? instructionRanker(word, !index) : entryRanker(word));
  const results = [];
  for (const entry of views[view]) {
    if (view === "instructions" && (flag && !entry.flags.includes(flag) || feature && !entry.features.includes(feature))) continue;
    const found = {entry, summary: entry.summary, rank: Rank.NONE};
    const hasAll = rankers.every(ranker => {
      const rank = ranker(entry, found);
      found.rank = Math.min(found.rank, rank);
      return rank < Rank.NONE;
    });
    if (hasAll) results.push(found);
  }
  return results.sort((first, second) => first.rank - second.rank);
}
