import { prompts } from "../../src/mcp/prompts.js";
import { resources } from "../../src/mcp/resources.js";
import { tools } from "../../src/tools/index.js";
import { toJsonSchema } from "../../src/tools/json-schema.js";
import { parametersOf } from "../../src/tools/parameters.js";

const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`;
const table = (titles, rows) => [titles, titles.map(() => "---"), ...rows].map(row).join("\n");

function typeOf({ types, choices, isSingle, isList }) {
  const one = choices.length > 0 ? choices.map(code).join(", ") : [...types].join(" or ") || "any";
  return !isList ? one : isSingle ? `${one}, or a list` : `list of ${one}`;
}

function argumentRows(parameter, prefix = "") {
  const name = prefix + parameter.name;
  return [
    [code(name) + (parameter.required ? " (required)" : ""), typeOf(parameter), parameter.description],
    ...parameter.children.flatMap((child) => argumentRows(child, `${name}.`)),
  ];
}

const argumentTable = (parameters) =>
  table(
    ["Argument", "Type", "Meaning"],
    parameters.flatMap((parameter) => argumentRows(parameter)),
  );

function fieldList(parameters) {
  const field = ({ name, description }) => code(name) + (description && ` (${description})`);
  const inner = ({ children }) => (children.length > 0 ? `: ${children.map(field).join(", ")}` : "");
  return parameters.map((parameter) => `- ${field(parameter)}${inner(parameter)}`).join("\n");
}

/** The parameters that the named tools all have alike, and what is left of any tool's without them. */
function sharedBy(names, io) {
  const of = (tool) => parametersOf(toJsonSchema(tool[io], io));
  const key = (parameter) => JSON.stringify(argumentRows(parameter));
  const has = (tool, parameter) => of(tool).map(key).includes(key(parameter));
  const sharers = tools.filter(({ name }) => names.includes(name));
  const shared = of(sharers[0]).filter((parameter) => sharers.every((tool) => has(tool, parameter)));
  const split = (tool) => {
    const hasAll = shared.every((parameter) => has(tool, parameter));
    return { hasAll, own: of(tool).filter((parameter) => !hasAll || !shared.map(key).includes(key(parameter))) };
  };
  return { shared, split };
}

/** The text of docs/tools.md. */
export function reference() {
  const filters = sharedBy(["list_transactions", "totals", "cashflow"], "input");
  const envelope = sharedBy(["totals", "overview", "check"], "output");
  const section = (tool) => {
    const [input, output] = [filters.split(tool), envelope.split(tool)];
    return [
      `## ${tool.name}`,
      tool.description.replace(/\n+/g, "\n\n").replace(/^(- .*\n)\n(?=- )/gm, "$1"),
      input.hasAll && "Takes the [shared arguments](#shared-arguments).",
      input.own.length > 0 && argumentTable(input.own),
      output.hasAll ? "Gives the [shared fields](#shared-fields), and:" : "Gives:",
      fieldList(output.own),
    ];
  };
  const blocks = [
    "# Tools",
    "<!-- Generated from the tools' definitions by `pnpm golden:update`. -->",
    table(
      ["Tool", "For", "Can save"],
      tools.map(({ name, title, effect }) => [`[${code(name)}](#${name})`, title, effect === "reads" ? "" : "yes"]),
    ),
    "A result is one JSON text block, and the same value as `structuredContent`. Amounts are decimal strings: money in is positive, money out is negative.",
    'An error has `isError` and the text `{"error": {"code", "message", "next_step"}}`. The codes are `INVALID_ARGUMENT`, `NOT_FOUND`, `LIMIT`, `READ_ONLY`, `BAD_SETTINGS` and `IO`.',
    "## Shared arguments",
    argumentTable(filters.shared),
    "## Shared fields",
    fieldList(envelope.shared),
    ...tools.flatMap(section),
    "## Resources",
    table(
      ["URI", "Holds"],
      resources.map(({ uri, description }) => [code(uri), description]),
    ),
    "## Prompts",
    table(
      ["Prompt", "Arguments", "For"],
      prompts.map((prompt) => [
        code(prompt.name),
        prompt.arguments.map(({ name }) => code(name)).join(", "),
        prompt.description,
      ]),
    ),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
