/** A job of several calls. The prompts and the guide print the same steps, because some clients ask for no prompts. */
export interface Routine {
  readonly title: string;
  /** A call is written as `tool {arguments}`, with `<…>` for what an earlier result or the user supplies. */
  readonly steps: readonly string[];
}

export const monthlyReview: Routine = {
  title: "Review a month",
  steps: [
    "Call `overview {}`. If no month was named, take the last that every account in use covers whole.",
    'Call `check {"from":"<month>","to":"<month>"}`. Report its errors first: they say which figures may be wrong.',
    'Call `cashflow {"from":"<month>","to":"<month>"}`. Its summary has income, spending and the savings rate.',
    'Call `totals {"kind":"spending","from":"<month>","to":"<month>","group_by":"purpose","sort":"largest","compare_to":{"from":"<month before>","to":"<month before>"}}`. Say how much is unplaced.',
    'Call `list_transactions {"kind":"spending","direction":"out","from":"<month>","to":"<month>","sort":"largest","limit":5}`.',
    'Call `overview {"list":"highlights","period":"<month>"}` for what was unusual, and `budget {"period":"<month>"}` if budgets are saved.',
    'Call `balances {"as_of":"<last day of the month>"}`.',
    "Sum up in a few lines: what came in and went out, what changed most, and what needs the user's attention. Quote each figure as it was given, and say so where complete is false.",
  ],
};

export const categorising: Routine = {
  title: "Categorise spending",
  steps: [
    'Call `overview {"list":"categories"}`, and reuse the categories that are there.',
    'Call `totals {"kind":"spending","category":null,"group_by":"payee","sort":"largest"}` for the payees that have none.',
    "Propose a rule for each payee that you recognise, and ask the user about the others. A colon nests: a filter on Food includes Food:Groceries.",
    'Preview all the rules in one call: `configure {"rules":[{"when":{"payee":"<payee>"},"set":{"category":"Food:Groceries"}}]}`. Show the user how many rows and how much money each changes, and what is left without a category.',
    'When the user agrees, repeat the call with "save":true. Rules also apply to later exports.',
    'For one transaction that its rule gets wrong, save an edit: `configure {"edits":[{"transaction":"<id>","set":{"category":"Gifts"}}],"save":true}`.',
  ],
};

export const placing: Routine = {
  title: "Place unplaced payees",
  steps: [
    'Call `totals {"kind":"spending","group_by":"purpose","sort":"largest"}` for the purposes in use, and how much has none.',
    'Call `totals {"kind":"spending","purpose":null,"group_by":"payee","sort":"largest","limit":20}`. A few payees hold most of it.',
    'Where a name says little, call `list_transactions {"payee":"<payee>","sort":"newest","limit":3}` for the bank\'s whole text.',
    "Propose a purpose for each payee that you recognise, and ask the user about the others. Do not guess.",
    'Preview all the rules in one call: `configure {"rules":[{"when":{"payee":"<payee>"},"set":{"purpose":"groceries"}}]}`. Show the user what each changes, and what is still unplaced.',
    'When the user agrees, repeat the call with "save":true. Rules also apply to later exports.',
  ],
};

export const reconciling: Routine = {
  title: "Reconcile a statement",
  steps: [
    "Call `overview {}` for the account's name. Ask the user for the statement's closing date and balance if you lack them. A card's debt is negative.",
    'Call `reconcile {"account":"<account>","statement_date":"<closing date>","statement_balance":"<closing balance>"}`.',
    'If tied is null, nothing states the account\'s opening balance. Ask for the one on the earliest statement, save it with `configure {"accounts":[{"name":"<account>","opening_balance":{"date":"<opening date>","amount":"<opening balance>"}}],"save":true}`, and reconcile again.',
    'If tied is false, show the difference and the first suspects. Where the user confirms that a row is not on the statement, reconcile again with "except":["<id>"]. Never change a balance to make it tie.',
    'When tied is true, repeat the call with "save":true. Do several statements oldest first.',
    'Call `list_transactions {"account":"<account>","reconciled":false,"to":"<closing date>"}` for what is still open.',
  ],
};

export function numberedSteps({ steps }: Routine): string {
  return steps.map((step, index) => `${index + 1}. ${step}`).join("\n");
}
