/** A bank transfer, which may go to anyone. */
export const TRANSFER = 1 << 0;
/** Money moved between the holder's own accounts. */
export const OWN_TRANSFER = 1 << 1;
/** Paying off a credit card, as either the card or the paying account prints it. */
export const CARD_PAYMENT = 1 << 2;
/** The card payments that only the card's own export prints. */
export const PAYMENT_THANKS = 1 << 3;
/** A payment of any kind. */
export const PAYMENT = 1 << 4;
/** Money back from a payee. A tax refund is earnings instead. */
export const REFUND = 1 << 5;
export const EARNINGS = 1 << 6;
/** Paying with a card, or drawing cash. */
export const PURCHASE = 1 << 7;
export const FEE = 1 << 8;
export const PERSON_TO_PERSON = 1 << 9;
/** Names a savings account. */
export const SAVINGS = 1 << 10;
/** Names a current account. */
export const CHECKING = 1 << 11;
/** Names a credit card. */
export const CARD = 1 << 12;
/** A share split. */
export const SPLIT = 1 << 13;
/** A charge that the payee collects or the bank repeats: a direct debit, a standing order, a subscription. */
export const SCHEDULED = 1 << 14;

/** A bank that issues cards. A payment to it may as well be for a loan, so alone it names no card. */
export const ISSUER = 1 << 15;
export const LOAN = 1 << 16;
/** Says only that money arrived, and names nobody. */
export const ARRIVAL = 1 << 17;

/** Phrases that give a text some meanings, and take others away wherever in the text those came from. */
export interface PhraseGroup {
  readonly means: number;
  readonly rulesOut?: number;
  /**
   * Separated by commas, and matched as whole words. `*` lets the word run on at that end, `^` and `$` tie the
   * phrase to the text's start and end, and `0` stands for any number. Chinese and Japanese match anywhere.
   */
  readonly phrases: string;
}
