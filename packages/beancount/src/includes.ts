import type { LedgerFiles } from "./files.js";
import type { Problems } from "./problems.js";
import type { Draft } from "./syntax/drafts.js";
import { defaultOptions } from "./syntax/options.js";
import { type ParsedFile, parseFile } from "./syntax/parse-file.js";

const MAX_FILES = 20_000;

/** Reads the main file and, breadth first, all that it includes. Only the main file's options and plugins count. */
export function parseWithIncludes(main: string, files: LedgerFiles, problems: Problems): Omit<ParsedFile, "includes"> {
  const names = new Map<string, string>();
  const wanted = new Map([[main, { file: main, line: 0 }]]);
  const drafts: Draft[] = [];
  let first: ParsedFile | undefined;

  for (const [path, place] of wanted) {
    const text = files.read(path);
    if (typeof text !== "string") {
      problems.add("LoadError", place, `"${path}" was not read. ${text.refusal}`);
      continue;
    }
    const parsed = parseFile(path, text, names, problems);
    for (const draft of parsed.drafts)
      drafts.push(draft.type === "document" ? { ...draft, path: files.resolve(draft.path, path) } : draft);
    const { operatingCurrencies } = (first ??= parsed).options;
    for (const currency of parsed.options.operatingCurrencies)
      if (!operatingCurrencies.includes(currency)) operatingCurrencies.push(currency);

    for (const include of parsed.includes) {
      const report = (message: string): void => problems.add("LoadError", include, message);
      const matches = files.match(include.name, path);
      if ("refusal" in matches) report(`File glob "${include.name}" was not followed. ${matches.refusal}`);
      else if (matches.length === 0) report(`File glob "${include.name}" does not match any files`);
      else if (wanted.size + matches.length > MAX_FILES) report(`A ledger may have at most ${MAX_FILES} files`);
      else
        for (const match of matches) {
          if (wanted.has(match)) report(`Duplicate filename parsed: "${match}"`);
          else wanted.set(match, include);
        }
    }
  }
  return { drafts, options: first?.options ?? defaultOptions(), plugins: first?.plugins ?? [] };
}
