import type { Place } from "../entries.js";
import type { Problems } from "../problems.js";
import { ensure } from "../values/collections.js";
import { readDirective } from "./directives.js";
import type { Draft } from "./drafts.js";
import { type Options, setOption } from "./options.js";
import { Abandoned, Reader } from "./reader.js";

/** Each pushed tag or key is copied to every entry under it. */
const MAX_PUSHED = 100;

export interface Mention extends Place {
  readonly name: string;
}

export interface ParsedFile {
  readonly drafts: Draft[];
  readonly options: Options;
  readonly includes: Mention[];
  readonly plugins: Mention[];
}

type Statement = (reader: Reader, parsed: ParsedFile) => void;

function checkRoomToPush(reader: Reader): void {
  if (reader.pushedTags.length + reader.pushedMeta.size >= MAX_PUSHED)
    reader.abandon(`More than ${MAX_PUSHED} tags and keys are pushed at once`);
}

const STATEMENTS = new Map(
  Object.entries<Statement>({
    option(reader) {
      const { line } = reader;
      const problem = setOption(reader.options, reader.quotedText(), reader.quotedText());
      if (problem) reader.report(problem[0], line, problem[1]);
      reader.soundAccounts.clear();
    },
    include(reader, { includes }) {
      includes.push({ file: reader.file, line: reader.line, name: reader.quotedText() });
    },
    plugin(reader, { plugins }) {
      plugins.push({ file: reader.file, line: reader.line, name: reader.quotedText() });
      reader.skip("string");
    },
    pushtag(reader) {
      checkRoomToPush(reader);
      reader.pushedTags.push(reader.take("tag", "a #tag"));
    },
    poptag(reader) {
      const tag = reader.take("tag", "a #tag");
      const place = reader.pushedTags.indexOf(tag);
      if (place < 0) reader.report(`Attempting to pop absent tag: '${tag}'`);
      else reader.pushedTags.splice(place, 1);
    },
    pushmeta(reader) {
      checkRoomToPush(reader);
      const [key, value] = reader.keyAndValue();
      ensure(reader.pushedMeta, key, () => []).push(value);
    },
    popmeta(reader) {
      const key = reader.take("key", "a key and a colon");
      reader.take(":", "':'");
      const values = reader.pushedMeta.get(key);
      if (!values) reader.report(`Attempting to pop absent metadata key: '${key}'`);
      else if (values.length > 1) values.pop();
      else reader.pushedMeta.delete(key);
    },
  }),
);

function readItem(reader: Reader, parsed: ParsedFile): void {
  const { line, date, text } = reader;
  if (date && reader.skip("date")) return void parsed.drafts.push(readDirective(reader, line, date));
  const statement = reader.is("word") && STATEMENTS.get(text);
  if (!statement) {
    const hint = reader.is("indent") ? " (a blank or unindented line ends an entry)" : "";
    reader.unexpected(`a date or a keyword at the start of the line${hint}`);
  }
  reader.advance();
  statement(reader, parsed);
  reader.endLine();
}

/** Passes what is left of a bad entry, so that it is reported once. */
function skipEntry(reader: Reader): void {
  do {
    while (!reader.isAtEnd()) reader.advance();
    reader.advance();
  } while (reader.is("indent"));
}

export function parseFile(file: string, text: string, names: Map<string, string>, problems: Problems): ParsedFile {
  const reader: Reader = new Reader(file, text, names, problems);
  const parsed: ParsedFile = { drafts: [], options: reader.options, includes: [], plugins: [] };
  while (!reader.is("end of file")) {
    if (reader.skip("end of line")) continue;
    try {
      readItem(reader, parsed);
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
      skipEntry(reader);
    }
  }
  for (const tag of reader.pushedTags) reader.report(`Unbalanced pushed tag: '${tag}'`, 0);
  for (const key of reader.pushedMeta.keys()) reader.report(`Unbalanced metadata key '${key}'`, 0);
  return parsed;
}
