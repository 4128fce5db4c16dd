// Prints a line for everything in some symbol graphs that an app may rely on.
const { readFileSync } = require("fs");

const mangled = (id) => id.replace(/^s:/, "$$s");
const isWritten = (id) => !id.includes("::SYNTHESIZED::");

for (const file of process.argv.slice(2)) {
  const { symbols, relationships } = JSON.parse(readFileSync(file, "utf8"));
  const kinds = new Map(symbols.map((symbol) => [symbol.identifier.precise, symbol.kind.identifier]));
  for (const { identifier: { precise }, declarationFragments } of symbols) {
    if (!isWritten(precise)) continue;
    const text = declarationFragments.map((fragment) => fragment.spelling).join("");
    console.log(mangled(precise));
    if (/\bvar\b/.test(text) && !/\{ get \}/.test(text)) console.log(`${mangled(precise)} can be set`);
  }

  // A new case or a new requirement breaks an app too, so each enum's and protocol's whole list is one line.
  const members = new Map();
  for (const { kind, source, target } of relationships) {
    if (kind === "conformsTo" && !target.includes("BitwiseCopyable")) {
      console.log(`${mangled(source)} conforms to ${mangled(target)}`);
    }
    if (kind === "requirementOf" || (kind === "memberOf" && kinds.get(source) === "swift.enum.case")) {
      members.set(target, [...(members.get(target) ?? []), mangled(source)]);
    }
  }
  for (const [type, list] of members) console.log(`${mangled(type)} consists of ${list.sort().join(" and ")}`);
}
