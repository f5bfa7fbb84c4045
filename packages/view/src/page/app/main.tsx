import { render } from "preact";
import { parseShown } from "../parts/format.js";
import { type Answer, app, type Args, ask, followTheme, messageOf, type RawResult, resultIn } from "./host.js";
import type { Picture } from "./picture.js";
import { balances } from "./pictures/balances.js";
import { budget } from "./pictures/budget.js";
import { cashflow } from "./pictures/cashflow.js";
import { forecast } from "./pictures/forecast.js";
import { recurring } from "./pictures/recurring.js";
import { totals } from "./pictures/totals.js";
import { Shell } from "./shell.js";

const MAX_PAGES = 20;

const page = document.getElementById("page") ?? document.body;
const say = (text: string, kind: string): void => render(<p class={kind}>{text}</p>, page);
const fail = (error: unknown): void => say(messageOf(error), "notice error");

/** A page of results ends at what a model has room for. A picture has room for more, unless a limit was asked for. */
async function withLaterPages<Result extends Answer>(
  { tool, join }: Picture<Result>,
  first: Result,
  args: Args,
): Promise<Result> {
  let whole = first;
  for (let count = 1; join && args.limit === undefined && whole.next_offset !== null && count < MAX_PAGES; count++) {
    const next = await ask<Result>(tool, { ...args, offset: whole.next_offset }).catch(() => null);
    if (next?.input_hash !== first.input_hash) break;
    whole = {
      ...join(whole, next),
      next_offset: next.next_offset,
      complete: whole.complete && next.complete,
      warnings: next.complete ? whole.warnings : next.warnings,
    };
  }
  return whole;
}

function serve<Result extends Answer>(picture: Picture<Result>): void {
  let given: Args | undefined;
  async function show(raw: RawResult): Promise<void> {
    const args = parseShown<Args>(JSON.stringify(given ?? {}));
    const draw = (result: Result): void => render(<Shell picture={picture} result={result} args={args} />, page);
    const first = resultIn<Result>(raw);
    draw(first);
    if (given) draw(await withLaterPages(picture, first, given));
  }
  app.addEventListener("toolinput", (input) => (given = input.arguments ?? {}));
  app.addEventListener("toolresult", (raw) => void show(raw).catch(fail));
  app.addEventListener("toolcancelled", () => say("This was cancelled.", "card muted"));
  app.addEventListener("hostcontextchanged", followTheme);
  say("Reading your exports…", "card muted");
  app.connect().then(() => followTheme(app.getHostContext()), fail);
}

const SERVERS: Readonly<Record<string, () => void>> = {
  totals: () => serve(totals),
  cashflow: () => serve(cashflow),
  balances: () => serve(balances),
  recurring: () => serve(recurring),
  budget: () => serve(budget),
  forecast: () => serve(forecast),
};

SERVERS[document.documentElement.dataset.tool ?? ""]();
