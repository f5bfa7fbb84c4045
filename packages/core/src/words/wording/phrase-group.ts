/** What a phrase may say of a row. A row's column holds the first sixteen, a bit for each. */
export const MEANINGS = [
  "transfer", // A bank transfer, which may go to anyone.
  "ownTransfer", // Money moved between the holder's own accounts.
  "cardPayment", // Paying off a credit card, as either the card or the paying account prints it.
  "paymentThanks", // The card payments that only the card's own export prints.
  "payment",
  "refund", // Money back from a payee. A tax refund is earnings instead.
  "earnings",
  "purchase", // Paying with a card, or drawing cash.
  "fee",
  "personToPerson",
  "savings", // This and the next two name a sort of account.
  "checking",
  "card",
  "shareSplit",
  "scheduled", // A direct debit, a standing order or a subscription.
  "issuer", // A bank that issues cards. A payment to it may as well be for a loan, so alone it names no card.
  "loan",
  "arrival", // Says only that money arrived, and names nobody.
] as const;

export type Meaning = (typeof MEANINGS)[number];

/** Phrases, as `patternsOf` reads them, that give a text some meanings and take others away wherever those came from. */
export type PhraseGroup = { readonly phrases: string } & Partial<Record<"means" | "rulesOut", readonly Meaning[]>>;
