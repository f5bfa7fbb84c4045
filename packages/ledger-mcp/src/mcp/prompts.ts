import { categorising, monthlyReview, numberedSteps, placing, reconciling, type Routine } from "./routines.js";

export interface Prompt {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly arguments: readonly { readonly name: string; readonly description: string; readonly required?: boolean }[];
  /** The user's message. Required arguments have been checked to be there. */
  text(args: Readonly<Record<string, string | undefined>>): string;
}

function definePrompt(routine: Routine, prompt: Omit<Prompt, "title" | "text">): Prompt {
  return {
    ...prompt,
    title: routine.title,
    text(args) {
      const given = prompt.arguments.flatMap(({ name }) =>
        args[name] ? [`${name}: ${JSON.stringify(args[name])}`] : [],
      );
      const request = `${routine.title} with ledger-mcp. Take every figure from a result, and do no arithmetic yourself.`;
      return [request, ...given, "", numberedSteps(routine)].join("\n");
    },
  };
}

export const prompts: readonly Prompt[] = [
  definePrompt(monthlyReview, {
    name: "monthly_review",
    description: "Go through one month: income, spending, what changed, subscriptions and anything that looks wrong.",
    arguments: [{ name: "month", description: "Such as 2026-03. By default, the last month that the exports cover." }],
  }),
  definePrompt(placing, {
    name: "place_payees",
    description: "Say what the spending with no purpose was for, largest payee first, through rules that you approve.",
    arguments: [],
  }),
  definePrompt(categorising, {
    name: "categorise",
    description: "Give categories to spending that has none, through rules that you approve and that are kept.",
    arguments: [],
  }),
  definePrompt(reconciling, {
    name: "reconcile_statement",
    description: "Tie an account to a bank or card statement, and find the reason if the two differ.",
    arguments: [
      { name: "account", description: "The account that the statement is for." },
      { name: "statement_date", description: "The closing date, such as 2026-03-31." },
      { name: "statement_balance", description: "The closing balance. A card's debt is negative." },
    ],
  }),
];
