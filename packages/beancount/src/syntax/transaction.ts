import { type MetaValue, NO_TAGS } from "../entries.js";
import type { Day } from "../values/day.js";
import type { PostingDraft, TransactionDraft } from "./drafts.js";
import { readPosting } from "./posting.js";
import type { Reader } from "./reader.js";

const MAX_POSTINGS = 10_000;

/** Collects an entry's tags and links, starting with the tags that are pushed. */
export class Marks {
  tags: Set<string> | null;
  links: Set<string> | null = null;

  constructor(reader: Reader) {
    this.tags = reader.pushedTags.length > 0 ? new Set(reader.pushedTags) : null;
    this.read(reader);
  }

  read(reader: Reader): void {
    for (; reader.is("tag") || reader.is("link"); reader.advance())
      (reader.is("tag") ? (this.tags ??= new Set()) : (this.links ??= new Set())).add(reader.text);
  }
}

function withPushed(reader: Reader, own: Map<string, MetaValue> | null): Map<string, MetaValue> | null {
  if (reader.pushedMeta.size === 0) return own;
  const pushed = [...reader.pushedMeta].map(([key, values]) => [key, values[values.length - 1]] as const);
  return new Map([...pushed, ...(own ?? [])]);
}

/** Reads from after the flag. */
export function readTransaction(reader: Reader, line: number, date: Day, flag: string): TransactionDraft {
  let payee: string | null = null;
  let narration = reader.is("string") ? reader.quotedText() : "";
  if (reader.skip("|")) reader.report("Pipe symbol is deprecated.", line, "ParserSyntaxError");
  if (reader.is("string")) {
    payee = narration;
    narration = reader.quotedText();
  }
  if (reader.is("string")) {
    reader.report("Too many strings: a transaction has at most a payee and a narration. Is a quote missing?", line);
    // After a lost quote, Beancount reports only where the strings give out.
    while (reader.is("string")) reader.advance();
  }
  const marks = new Marks(reader);

  const postings: PostingDraft[] = [];
  let own: Map<string, MetaValue> | null = null;
  let ofPosting: Map<string, MetaValue> | null = null;
  for (reader.endLine(); reader.skip("indent"); reader.endLine()) {
    if (reader.is("key")) {
      const [key, value] = reader.keyAndValue();
      const last = postings.at(-1);
      const meta = last ? (last.meta = ofPosting ??= new Map()) : (own ??= new Map());
      if (meta.has(key)) reader.report(`Duplicate metadata field: ${key}`, line);
      else meta.set(key, value);
    } else if (reader.is("tag") || reader.is("link")) {
      if (postings.length > 0) reader.report("Tags or links not allowed after first Posting", line);
      marks.read(reader);
    } else if (!reader.isAtEnd()) {
      if (postings.push(readPosting(reader)) > MAX_POSTINGS)
        reader.abandon(`A transaction may have at most ${MAX_POSTINGS} postings`, line);
      ofPosting = null;
    }
  }
  return {
    type: "transaction",
    file: reader.file,
    line,
    date,
    meta: withPushed(reader, own),
    flag,
    payee,
    narration,
    tags: marks.tags ?? NO_TAGS,
    links: marks.links ?? NO_TAGS,
    // A list that grew by pushing has room for 17.
    postings: postings.slice(),
  };
}
