import { type CallDetail, type CallSummary, MAX_CALLS_KEPT } from "./events.js";
import type { Exchange } from "./exchange.js";

/** Room for every kept call at the largest size of a result. Only huge arguments use it up sooner. */
const MAX_DETAIL_CHARACTERS = 128_000_000;
const MAX_NAME_CHARACTERS = 60;
const MAX_LINE_CHARACTERS = 300;

function cut(text: string, limit: number): string {
  // Copied, since a slice would keep the whole text in memory.
  return text.length > limit ? structuredClone(`${text.slice(0, limit)}…`) : text;
}

export const shortName = (name: string): string => cut(name, MAX_NAME_CHARACTERS);

/** The latest calls: a line for each, and as many of them whole as there is room for. */
export class CallLog {
  private readonly lines: { readonly revision: number; readonly call: CallSummary }[] = [];
  private readonly details = new Map<number, CallDetail>();
  private characters = 0;
  private count = 0;

  add(revision: number, client: number | null, exchange: Exchange): CallSummary {
    const { name, arguments: args, result, error, durationMs } = exchange;
    const call: CallSummary = {
      number: ++this.count,
      client,
      name: shortName(name),
      preview: cut(args, MAX_LINE_CHARACTERS),
      error: error === null ? null : cut(error, MAX_LINE_CHARACTERS),
      latencyMs: Math.round(durationMs),
      bytes: Buffer.byteLength(result),
    };
    if (this.lines.push({ revision, call }) > MAX_CALLS_KEPT) this.lines.shift();
    this.details.set(call.number, { arguments: args, result });
    this.characters += args.length + result.length;
    for (const [number, oldest] of this.details) {
      if (this.details.size <= MAX_CALLS_KEPT && this.characters <= MAX_DETAIL_CHARACTERS) break;
      this.details.delete(number);
      this.characters -= oldest.arguments.length + oldest.result.length;
    }
    return call;
  }

  after(revision: number): CallSummary[] {
    return this.lines.filter((line) => line.revision > revision).map(({ call }) => call);
  }

  detail(number: number): CallDetail | undefined {
    return this.details.get(number);
  }
}
