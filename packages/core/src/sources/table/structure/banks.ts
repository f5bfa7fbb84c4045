import type { DateOrder, MappedColumns } from "../../../saved/mapping.js";
import { fold } from "../../../values/text.js";

/** What no rule could know about one bank's export. Whatever the file itself shows comes first. */
export interface KnownLayout {
  readonly bank: string;
  /** Headers, parted by commas, that must all be there. Together they are this bank's alone. */
  readonly headers: string;
  /** Whether it was checked against a real export; otherwise it is from memory of the bank's format. */
  readonly checked: boolean;
  readonly currency?: string;
  readonly dates?: DateOrder;
  readonly sign?: "as_is" | "inverted";
  readonly card?: true;
  readonly inCents?: true;
  /** Whether the fee column is charged on top of the amount. */
  readonly feeApart?: boolean;
  /** Only where the headers would mislead. */
  readonly columns?: MappedColumns;
  /** Where money in has an amount and a currency column of its own, with no fee to take off. */
  readonly moneyIn?: { readonly amount: string; readonly currency: string };
}

const US = { currency: "USD", dates: "MDY" } as const;
const UK = { currency: "GBP", dates: "DMY" } as const;

// prettier-ignore
const KNOWN_LAYOUTS: readonly KnownLayout[] = [
  { bank: "Chase card", headers: "Transaction Date,Post Date,Description,Category,Type,Amount", checked: true, ...US, sign: "as_is", card: true },
  { bank: "Chase card, older", headers: "Type,Trans Date,Post Date,Description,Amount", checked: false, ...US, sign: "as_is", card: true },
  { bank: "Chase checking", headers: "Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #", checked: false, ...US, sign: "as_is" },
  // American Express prints the same headers in every country, with that country's dates and currency.
  { bank: "American Express", headers: "Date,Description,Amount,Extended Details,Appears On Your Statement As", checked: true, sign: "inverted", card: true },
  { bank: "American Express, short", headers: "Date,Description,Card Member,Account #,Amount", checked: false, sign: "inverted", card: true },
  { bank: "Capital One card", headers: "Transaction Date,Posted Date,Card No.,Description,Category,Debit,Credit", checked: true, ...US, card: true },
  { bank: "Capital One 360", headers: "Account Number,Transaction Description,Transaction Date,Transaction Type,Transaction Amount,Balance", checked: false, ...US },
  { bank: "Discover card", headers: "Trans. Date,Post Date,Description,Amount,Category", checked: false, ...US, sign: "inverted", card: true },
  { bank: "Citi card", headers: "Status,Date,Description,Debit,Credit,Member Name", checked: false, ...US, card: true },
  { bank: "Bank of America card", headers: "Posted Date,Reference Number,Payee,Address,Amount", checked: true, ...US, sign: "as_is", card: true },
  { bank: "Bank of America checking", headers: "Date,Description,Amount,Running Bal.", checked: true, ...US, sign: "as_is" },
  // Its older export has no header, and is read by its contents.
  { bank: "Wells Fargo", headers: "Date,Description,Amount,Check #,Status", checked: false, ...US, sign: "as_is" },
  { bank: "Apple Card", headers: "Transaction Date,Clearing Date,Description,Merchant,Category,Type,Amount (USD)", checked: false, ...US, sign: "inverted", card: true },
  { bank: "Charles Schwab checking", headers: "Date,Type,CheckNumber,Description,Withdrawal,Deposit,RunningBalance", checked: true, ...US },
  { bank: "Charles Schwab checking, older", headers: "Date,Type,Check #,Description,Withdrawal (-),Deposit (+),RunningBalance", checked: false, ...US },
  { bank: "Charles Schwab brokerage", headers: "Date,Action,Symbol,Description,Quantity,Price,Fees & Comm,Amount", checked: true, ...US, sign: "as_is", feeApart: false },
  { bank: "Fidelity", headers: "Run Date,Action,Symbol,Commission ($),Fees ($),Amount ($)", checked: false, ...US, sign: "as_is", feeApart: false },
  { bank: "Fidelity, all accounts", headers: "Run Date,Account,Action,Symbol,Commission,Fees,Accrued Interest,Amount", checked: true, ...US, sign: "as_is", feeApart: false },
  { bank: "Robinhood", headers: "Activity Date,Process Date,Settle Date,Instrument,Description,Trans Code,Quantity,Price,Amount", checked: false, ...US, sign: "as_is" },
  { bank: "USAA", headers: "Date,Description,Original Description,Category,Amount,Status", checked: false, ...US, sign: "as_is" },
  { bank: "Venmo", headers: "ID,Datetime,Type,Status,Note,From,To,Amount (total)", checked: true, ...US, sign: "as_is", feeApart: false },
  { bank: "Cash App", headers: "Transaction ID,Date,Transaction Type,Net Amount,Asset Type,Name of sender/receiver", checked: true, sign: "as_is" },
  { bank: "Mint", headers: "Date,Description,Original Description,Amount,Transaction Type,Category,Account Name,Labels", checked: true, dates: "MDY" },
  { bank: "Monarch", headers: "Date,Merchant,Category,Account,Original Statement,Notes,Amount", checked: true, sign: "as_is" },
  { bank: "RBC", headers: "Account Type,Account Number,Transaction Date,Cheque Number,Description 1,Description 2,CAD$", checked: true, dates: "MDY", sign: "as_is" },
  { bank: "BMO card", headers: "Item #,Card #,Transaction Date,Posting Date,Transaction Amount,Description", checked: true, sign: "inverted", card: true },
  { bank: "PC Financial card", headers: "Merchant Name,Card Used For Transaction,Date,Time,Amount", checked: true, currency: "CAD", dates: "MDY", sign: "inverted", card: true },
  { bank: "Monzo", headers: "Transaction ID,Date,Time,Type,Name,Emoji,Category,Amount,Local amount", checked: false, sign: "as_is" },
  { bank: "Monzo, older", headers: "id,created,amount,currency,local_amount,local_currency,category,emoji", checked: true, sign: "as_is" },
  { bank: "Starling", headers: "Date,Counter Party,Reference,Type,Spending Category", checked: false, dates: "DMY", sign: "as_is" },
  { bank: "Barclays", headers: "Number,Date,Account,Amount,Subcategory,Memo", checked: true, ...UK, sign: "as_is" },
  { bank: "Lloyds, Halifax and Bank of Scotland", headers: "Transaction Date,Transaction Type,Sort Code,Account Number,Transaction Description,Debit Amount,Credit Amount", checked: true, ...UK },
  { bank: "NatWest and RBS", headers: "Date,Type,Description,Value,Balance,Account Name,Account Number", checked: true, ...UK },
  { bank: "Nationwide", headers: "Date,Transaction type,Description,Paid out,Paid in,Balance", checked: false, dates: "DMY" },
  { bank: "UK midata", headers: "Date,Type,Merchant/Description,Debit/Credit,Balance", checked: true, ...UK, sign: "as_is" },
  { bank: "Revolut", headers: "Type,Product,Started Date,Completed Date,Description,Amount,Fee,Currency,State", checked: true, sign: "as_is", feeApart: true },
  { bank: "Wise", headers: "TransferWise ID,Date,Amount,Currency,Description,Running Balance", checked: true, dates: "DMY", sign: "as_is", feeApart: false },
  { bank: "Wise, transaction history", headers: "Status,Direction,Source fee amount,Source amount (after fees),Source currency,Target name,Target amount (after fees),Target currency", checked: true,
    columns: { amount: "Source amount (after fees)", fee: "Source fee amount", currency: "Source currency", direction: "Direction", payee: "Target name" },
    moneyIn: { amount: "Target amount (after fees)", currency: "Target currency" } },
  { bank: "PayPal", headers: "Date,Time,Name,Currency,Gross,Fee,Net,Transaction ID", checked: false, sign: "as_is" },
  { bank: "Stripe payments", headers: "id,amount,amount_refunded,converted_amount,fee,converted_currency,statement_descriptor", checked: true, sign: "as_is", feeApart: true },
  { bank: "N26", headers: "Booking Date,Value Date,Partner Name,Partner Iban,Amount (EUR)", checked: true, sign: "as_is" },
  { bank: "N26, older", headers: "Date,Payee,Account number,Transaction type,Payment reference,Amount (EUR)", checked: true, sign: "as_is" },
  { bank: "Kontist", headers: "booking_date,valuta_date,amount,name,purpose,end_to_end_id,booking_status", checked: true, currency: "EUR", sign: "as_is", inCents: true },
];

function keyOf(header: string): string {
  return fold(header).replace(/[\s_]+/g, "");
}

/** The entry whose headers are all here, among not many others. */
export function knownLayoutOf(header: readonly string[]): KnownLayout | undefined {
  const present = new Set(header.map(keyOf));
  return KNOWN_LAYOUTS.find(({ headers }) => {
    const wanted = headers.split(",").map(keyOf);
    // A handful of common headers is distinctive only as the whole header.
    return (
      wanted.every((key) => present.has(key)) &&
      (wanted.length > 6 || present.size <= wanted.length * (wanted.join("").length > 40 ? 4 : 1.3))
    );
  });
}
