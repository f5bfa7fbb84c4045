import { rowAt } from "../../src/sources/rows-builder.js";
import { formatDecimal } from "../../src/values/decimal.js";
import { rowsOf } from "./read.js";
import { cases, dated, lined, outcomeOf, questionsOf } from "./small-table.js";

const read = (text) => outcomeOf({ "export.csv": text });
/** Each posted row's amount, and `error` for each row error; or the questions, or the status. */
function amountsIn(text) {
  const outcome = read(text);
  const { reading } = outcome;
  const rows = [
    ...rowsOf(reading).flatMap(({ amount, isPosted }) => (isPosted ? amount : [])),
    ...reading.rowErrors.map(() => "error"),
  ];
  return questionsOf(outcome) || rows.join(" ") || reading.status;
}
const amounts = (header, rows) => amountsIn(dated(header, rows));
const currencies = (header, rows) =>
  rowsOf(read(dated(header, rows)).reading)
    .map(({ currency }) => currency ?? "none")
    .join(" ");
/** The column that a mapping's key would name. */
const column = (key, header, rows) =>
  `${[read(dated(header, rows)).mapping?.columns?.[key] ?? "none"].flat().join("+")}`;

cases(
  "the decimal mark",
  amounts,
  `
  decimal_separator? | Text,Amount | A,-1.234
  decimal_separator? | Text,Amount | A,-1.25 / B,"-1,25"
  decimal_separator? | Text,Amount | A,-1.25 / B,-1.25 / C,-1.25 / D,"-1,25" / E,"-1,25"
  -1.25 -1.25 error | Text,Amount | A,-1.25 / B,-1.25 / C,"-1,25"
  -1234.00 | Text,Amount,Balance,Rate | A,-1.234,"10,50",1.25
  -1234.00 | Text,Amount,Rate | A,-1.234,"1,25"
  -1.234 | Text,Amount (KWD) | A,-1.234
  decimal_separator? | Text,Amount (KWD) | A,-1.234 / B,-5
  -1234.00 | Text,Amount (JPY) | A,"-1,234"
  -1230.00 -5.00 | Text,Amount | A,"-1,230" / B,-5
  decimal_separator? | Text,Amount | A,"-1,234" / B,-5
  -1234.00 | Text,Betrag | A,-1.234
  decimal_separator? | Text,Betrag | A,"-1,234"`,
);

const WHOLE = (count) => ["A,-1234", "B,-2345", "C,-3456", "D,-4560", "E,-5670", "F,-6780"].slice(0, count).join(" / ");
cases(
  "whole numbers that may be cents",
  amounts,
  `
  -12.34 | Text,Amount in cents | A,-1234
  -1234.00 | Text,Amount | A,-1234
  amounts_in_cents? | booking_text,amount | A,-1234
  -12.00 | booking_text,amount | A,-12
  -1234.00 | booking_text,amount,balance | A,-1234,10.50
  -1234.00 | booking_text,amount,currency | A,-1234,JPY
  -1234.00 -1234.00 | booking_text,amount,currency | A,-1234,JPY / A,-1234,USD
  -1234.00 | booking_text,金額 | A,-1234
  0.00 | booking_text,amount | A,0
  amounts_in_cents? | Text,Amount (EUR) | ${WHOLE(6)}
  -1234.00 -2345.00 -3456.00 -4560.00 -5670.00 | Text,Amount (EUR) | ${WHOLE(5)}
  -1234.00 -2345.00 -3456.00 -4560.00 -5670.00 -6780.00 | Text,Amount (INR) | ${WHOLE(6)}
  -1230.00 -2345.00 -3456.00 -4560.00 -5670.00 -6780.00 | Text,Amount (EUR) | ${WHOLE(6).replace("1234", "1230")}`,
);

cases(
  "the amount's column",
  amounts,
  `
  -24.00 | Text,Montant total (HT),Montant total (TTC) | A,-20.00,-24.00
  -9.00 | Text,Amount,Net | A,-10.00,-9.00
  -9.00 | Text,Original amount,Amount | A,-10.00,-9.00
  -9.00 | Text,Amount,Billing amount | A,-10.00,-9.00
  -9.00 | Text,Tax amount,Amount | A,-1.00,-9.00
  -9.00 | Text,Amount,Amount (EUR) | A,-10.00,-9.00
  -9.00 | Text,Billed amount,Billed amount (in USD) | A,-9.00,-10.00
  -10.00 | Text,Billed amount,Settled amount (USD) | A,-9.00,-10.00
  -9.00 | Text,Amount,Amount in account currency | A,-10.00,-9.00
  -9.00 -3.00 | Text,Amount,Code,Amount,Code | A,-10.00,USD,-9.00,EUR / B,-2.00,GBP,-3.00,EUR
  columns.amount? | Text,Amount,Sum | A,-10.00,-9.00
  -9.00 | Text,Amount,Sum | A,-9.00,-9.00
  -9.00 -2.00 -3.00 | Text,Amount,Sum,Balance | A,-10.00,-9.00,20.00 / B,-1.00,-2.00,18.00 / C,-1.00,-3.00,15.00
  -9.00 | Text,Amount due,Amount | A,-10.00,-9.00
  -9.00 | Text,Balance amount,Amount | A,-10.00,-9.00
  -9.00 2.00 | Text,Amount,Debit,Credit | A,9.00,9.00, / B,2.00,,2.00
  -9.00 2.00 | Text,Debit/Credit amount,Debit,Credit | A,9.00,9.00, / B,2.00,,2.00
  -9.00 2.00 | Text,Debit card,Debit,Credit | A,,9.00, / B,,,2.00
  -9.00 2.00 | Text,Payments,Deposits,Charges | A,9.00,, / B,,2.00,
  -9.00 2.00 | Text,Xyz,Credit | A,9.00, / B,,2.00
  2.00 -9.00 | Text,Credit,Xyz | A,2.00, / B,,9.00
  2.00 -9.00 | Text,Xyz,Debit | A,2.00, / B,,9.00
  2.00 -9.00 | | A,2.00, / B,,-9.00
  -1.00 -2.00 -3.00 | | 1,Shop,-1 / 2,Shop,-2 / 3,Shop,-3
  -1.50 | | 0123,A,-1.50
  -1.50 | | 1.2E+15,A,-1.50
  columns.amount? sign? | | A,4.00,96.00
  columns.amount? sign? | | A,4,96.00 / B,5,70.00 / C,600,50.00
  error | Text,Amount | A,four
  columns.amount? | Text,Amount,Sum | A,four,five
  columns.amount? | Text,Amount type | A,four
  -4.00 2.00 -1.00 | Text,Debit,Credit,Balance | A,4.00,,6.00 / B,-2.00,,8.00 / C,1.00,,7.00
  -4.00 -2.00 -1.00 | Text,Debit,Credit,Balance | A,4.00,,6.00 / B,-2.00,,4.00 / C,1.00,,3.00
  -4.00 error | Text,Debit,Credit | A,4.00, / B,N/A,0.00
  -4.00 2.00 | Text,Debit,Credit | A,4.00,N/A / B,N/A,2.00`,
);

cases(
  "numbers that nothing calls money",
  amounts,
  `
  -1.25 | Description,Xyz | A shop,-1.25
  -1.25 2.50 | Description,Xyz,Abc | A shop,1.25, / A firm,,2.50
  columns.amount? | Description,Xyz | A shop,-125
  columns.amount? sign? | Description,Xyz | A shop,1.25
  columns.amount? | Abc,Xyz | A shop,-1.25
  columns.amount? | Currency,Xyz | EUR,-1.25
  -1.00 -2.00 -3.00 | Abc,Xyz,Qrs | A shop,-1,109 / A bar,-2,107 / A bus,-3,104
  columns.amount? | Description,Weather | A walk,fine
  not_counted | Place,Weather | Hills,fine`,
);

cases(
  "a fee",
  amounts,
  `
  columns.fee? | Text,Amount,Fee | A,-10.00,1.00
  -10.00 | Text,Amount,Fee | A,-10.00,0.00
  -10.00 | Text,Amount,Fee | A,-10.00,10.00
  -10.00 | Text,Amount,Fee rate | A,-10.00,1.00
  -10.00 | Text,Amount,Fee | A,-10.00,waived
  -10.00 | Text,Total,Fee | A,-10.00,1.00
  columns.fee? | Text,Billing amount,Fee | A,-10.00,1.00
  -11.00 | Symbol,Shares,Price,Amount,Fee | ACME,2,5.00,-10.00,1.00
  -11.00 | Symbol,Shares,Price,Amount,Fee | ACME,2,5.00,-11.00,1.00
  -11.00 | Symbol,Shares,Local price,Price,Amount,Fee | ACME,2,6.00,5.00,-10.00,1.00
  -1.00 -10.00 -2.00 | Text,Amount,Fee,Balance | A,-1.00,0.00,20.00 / B,-10.00,1.00,10.00 / C,-2.00,0.00,8.00
  -1.00 -11.00 -2.00 | Text,Amount,Fee,Balance | A,-1.00,0.00,20.00 / B,-10.00,1.00,9.00 / Charge,,2.00,7.00`,
);

cases(
  "the currency",
  currencies,
  `
  EUR | Text,Amount,Xyz | A,-1.00,EUR
  EUR | Text,Amount,Xyz | A,-1.00,Euro
  none | Text,Amount,Xyz | A,-1.00,all
  EUR | Text,Amount,Currency | A,-1.00,eur
  EUR | Text,Amount,Currency code | A,-1.00,EUR
  USDT | Text,Amount,Currency | A,-1.00,USDT
  none | Text,Amount,Currency | A,-1.00,see below
  none | Text,Amount,Category | A,-1.00,EUR
  none none | Text,Amount,Xyz | A,-1.00,EUR / B,-1.00,Other
  EUR | Text,Fee currency,Amount,Abc,Currency | A,USD,-1.00,x,EUR
  EUR | Text,Amount,Xyz,Currency | A,-1.00,USD,EUR
  EUR | Text,Amount,Currency,Account currency | A,-1.00,USD,EUR
  USD | Text,Original amount,Original currency | A,-1.00,USD
  none | Text,Amount,Original currency | A,-1.00,USD
  none | Text,Original amount,Currency,Abc,Amount | A,-2.00,USD,x,-1.00
  USD | Text,Original amount,Currency,Abc,Amount | A,-1.00,USD,x,-1.00
  EUR | Text,Original amount,Abc,Amount,Currency | A,-2.00,x,-1.00,EUR
  EUR | Text,Original amount,Account currency,Abc,Amount | A,-2.00,EUR,x,-1.00
  EUR | Text,Original currency,Original amount,Currency,Abc,Amount | A,USD,-2.00,EUR,x,-1.00
  none | Text,Amount,Currency,Abc,Billing amount | A,-2.00,USD,x,-1.00
  USD | Text,Gross,Currency,Abc,Net | A,-2.00,USD,x,-1.00
  USD | Text,Tax amount,Currency,Abc,Billing amount | A,-2.00,USD,x,-1.00
  EUR EUR | Text,Original amount,Currency,Amount | A,-2.00,USD,-1.00 / B,-3.00,EUR,-3.00
  none none | Text,Amount,Abc,Exchange price,Currency | A,-1.00,x,2.00,USD / B,-3.00,x,,
  EUR none | | A,-1.00,EUR / B,-2.00,
  none none none | Text,Amount,Currency,Balance | A,-1.00,USD,9.00 / B,-2.00,EUR,7.00 / C,-3.00,GBP,4.00
  USD EUR | Text,Amount,Currency,Balance | A,-1.00,USD,9.00 / B,-2.00,EUR,7.00
  USD EUR EUR EUR | Text,Amount,Currency,Balance | A,-1.00,USD,1.00 / B,-2.00,EUR,7.00 / C,-3.00,EUR,4.00 / D,-1.00,EUR,3.00
  USD none | Text,Amount | A,-1.00 USD / B,-2.00
  CAD | Account in CAD > Text,Amount | A,-$1.00
  none | Account in EUR > Text,Amount | A,-$1.00`,
);

cases(
  "a row's status",
  amounts,
  `
  -1.00 | Text,Amount,Type | A,-1.00,Kjøp / B,-2.00,Reservert
  -1.00 | Text,Amount,Contabilizzazione | A,-1.00,CONTABILIZZATO / B,-2.00,NON CONTABILIZZATO
  -1.00 | Text,Amount | A,-1.00 / Prel. B,-2.00
  -1.00 -1.00 | Text,Amount,Xyz | A,-1.00,done / A,-1.00,done / B,-2.00,still pending
  -1.00 -2.00 | Text,Amount,Xyz | A,-1.00,done / B,-2.00,pending
  -1.00 -1.00 -2.00 | Text,Amount,Xyz | A,-1.00,done / A,-1.00,done / B,-2.00,patent pending ltd
  -1.00 -1.00 -2.00 | Text,Amount,Note | A,-1.00,done / A,-1.00,done / B,-2.00,pending
  -1.00 -1.00 -1.00 -1.00 | Text,Amount,Xyz | A,-1.00,aa / A,-1.00,aa / A,-1.00,bb / A,-1.00,cc / B,-2.00,pending
  -1.00 -1.00 -1.00 -1.00 -1.00 -2.00 | Text,Amount,Xyz | A,-1.00,aa / A,-1.00,aa / A,-1.00,bb / A,-1.00,cc / A,-1.00,dd / B,-2.00,pending
  -1.00 | Text,Amount,Status,Balance type | A,-1.00,Done,Main / B,-2.00,Pending,Main`,
);

cases(
  "where the table is",
  (text) => amountsIn(lined(text)),
  `
  ok | Date,Text,Amount
  ok | Balance on,2025-03-14,9.00 / Date,Text,Amount
  -1.00 -2.00 | Printed:,2025-03-31,9.00 / 2025-03-14,A,-1.00 / 2025-03-15,B,-2.00
  -1.00 -2.00 | 31/03/2025,Main,9.00 / 2025-03-14,A,-1.00 / 2025-03-15,B,-2.00
  -1.00 -2.00 | 2025-03-31,Main,9.00 / 2025-03-14,A,x,y,z,-1.00 / 2025-03-15,B,x,y,z,-2.00
  -1.00 -2.00 | 2025-03-31,9.00 / 2025-03-14,A,-1.00 / 2025-03-15,B,-2.00
  -9.00 -1.00 -2.00 | 2025-03-13,A,-9.00 / 2025-03-14,A,-1.00,x / 2025-03-15,B,-2.00,x
  -1.00 -2.00 | Account,12345 / 2025-03-14,A,-1.00 / 2025-03-15,B,-2.00
  -1.00 -2.00 | Total,for March,3.00 / 2025-03-14,A,-1.00 / 2025-03-15,B,-2.00
  -1.00 -2.00 error | 2025-13-45,A,-9.00 / 2025-03-14,A,-1.00 / 2025-03-15,B,-2.00
  -1.00 -2.00 | Name,Number,Opened / Ada,12345,2020-01-01 / Date,Text,Amount / 2025-03-14,A,-1.00 / 2025-03-15,B,-2.00
  -1.00 -2.00 | Date,Limit / 2025-03-01,900.00 / Date,Xyz,Amount / 2025-03-14,A,-1.00 / 2025-03-15,B,-2.00
  -1.00 -2.00 | Date,Amount / 2025-03-14,-1.00,A,B / 2025-03-15,-2.00,A,B
  -1.00 -2.00 | Date,Text,Amount / 2025-03-14,A,-1.00 / Amount,Date,Text / -2.00,2025-03-15,B
  -1.00 error | Date,Text,Amount / 2025-03-14,A,-1.00 / Date,Text,Debit / 2025-03-15,B,2.00
  error error | Date,Text,Amount / 2025-03-14,A,-1,25 / 2025-03-15,B,-2,50`,
);

cases(
  "the columns of text",
  column,
  `
  Name | payee | Name,Amount | Fernhill,-1.00
  none | payee | Name,Text,Amount | 12345678,A,-1.00
  none | payee | Name,Text,Amount | DE02120300000000202051,A,-1.00
  Counterparty account name | payee | Counterparty account name,Amount | Fernhill,-1.00
  none | payee | Counterparty account,Text,Amount | Fernhill,A,-1.00
  Counterparty | payee | Name,Counterparty,Amount | Ada,Fernhill,-1.00
  Merchant | payee | Counterparty,Merchant,Amount | ,Fernhill,-1.00
  Counterparty name | payee | Counterparty name,Merchant,Amount | ,Fernhill,-1.00
  To | payee | From,To,Amount | Ada,Fernhill,-1.00
  From+To | description | From,To,Amount | Ada,Fernhill,-1.00
  Details | description | Details,Memo,Amount | Fernhill,x,-1.00
  Details+Remarks | description | Details,Remarks,Amount | Fernhill,x,-1.00
  Note | description | Note,Reference,Amount | Fernhill,x,-1.00
  Particulars | description | Particulars,Branch,Amount | Fernhill,x,-1.00
  Xyz | description | Xyz,Abc,Amount | Fernhill,x1,-1.00 / x2,x3,-2.00
  Abc | description | Xyz,Abc,Amount | Fernhill,Kettle,-1.00 / x2,Kettle,-2.00 / x3,Kettle,-2.00
  Account | account | Account,Text,Amount | Main,A,-1.00
  none | account | Account,Text,Amount | ,A,-1.00
  none | account | Account BLZ,Text,Amount | 12030000,A,-1.00
  My account | account | Account,Name,My account,Amount | 12345678,A,87654321,-1.00
  none | account | Name,Account,Amount | A,12345678,-1.00
  Account | counterparty_account | Name,Account,Amount | A,12345678,-1.00
  Counterparty account | counterparty_account | Name,Account,IBAN,Counterparty account,Amount | A,12345678,87654321,none given,-1.00
  Account | account | Account,Text,Amount | 11111111,A,-1.00 / 22222222,B,-1.00 / 33333333,C,-1.00
  none | account | Account,Text,Amount | 11111111,A,-1.00 / 22222222,B,-1.00 / 33333333,C,-1.00 / 44444444,C,-1.00
  Account | account | Account,Text,Amount | ${"1 2 3 4 1 2 3 4"
    .split(" ")
    .map((digit) => `${digit.repeat(8)},A,-1.00`)
    .join(" / ")}
  none | account | | 11111111,A,-1.25 / 22222222,B,-1.25
  Card | account | Card,Text,Amount | 4417,A,-1.00 / ,B,-1.00
  none | account | Card,Text,Amount | 4417,A,-1.00 / ,B,-1.00 / ,C,-1.00
  none | account | Card,Text,Amount | 4417,A,-1.00 / 4417,A,-1.00 / blue,B,-1.00
  none | account | Card holder,Text,Amount | Ada 4417,A,-1.00
  Reference | id | Reference,Description,Amount | AB1234,A,-1.00 / AB1235,B,-1.00
  Reference | id | Reference,Description,Amount | 771234,A,-1.00 / 771235,B,-1.00
  none | id | Reference,Description,Amount | AB1234,A,-1.00 / AB1234,B,-1.00
  none | id | Reference,Description,Amount | AB1234,A,-1.00 / ,B,-1.00
  none | id | Reference,Description,Amount | A1,A,-1.00 / A2,B,-1.00
  none | id | Reference,Description,Amount | Groceries,A,-1.00 / Holiday,B,-1.00
  none | id | Xyz,Description,Amount | AB1234,A,-1.00 / AB1235,B,-1.00
  ID | id | ID,Description,Amount | A1,A,-1.00 / A1,B,-1.00
  none | id | Transaction reference,Description,Amount | A1,A,-1.00 / A1,B,-1.00
  none | category | Category,Text,Amount | 12,A,-1.00
  none | category | Category code,Text,Amount | GR,A,-1.00
  none | balance | Text,Amount,Balance limit | A,-1.00,9.00`,
);

const role = (text) => {
  const outcome = read(lined(text));
  return questionsOf(outcome) || `${outcome.reading.role}`;
};
cases(
  "what a table is",
  role,
  `
  receivables | Invoice,Date,Customer,Total / I1,2025-03-14,Acme,10.00
  payables | Invoice,Date,Supplier,Total / I1,2025-03-14,Acme,10.00
  role? | Invoice,Date,Xyz,Total / I1,2025-03-14,Acme,10.00
  receivables | Date,Customer,Total / 2025-03-14,Acme,10.00
  bank | Date,Customer,Total / 2025-03-14,Acme,-10.00
  receivables | Date,Customer,Total,Xyz / 2025-03-14,Acme,10.00,-3
  bank | Date,Customer code,Text,Total / 2025-03-14,A1,Salary,10.00
  bank | Date,Customer reference,Text,Total / 2025-03-14,A1,Salary,10.00
  receivables | Date,Customer,Total / 2025-03-14,Acme,10.00 / 2025-03-15,,10.00
  bank | Date,Customer,Text,Total / 2025-03-14,Acme,Salary,10.00 / 2025-03-15,,Salary,10.00 / 2025-03-16,,Salary,10.00
  bank | Date,Invoice,Text,Total / 2025-03-14,I1,Salary,10.00 / 2025-03-15,,Salary,10.00
  bank | Date,Invoice status,Text,Total / 2025-03-14,Paid,Salary,10.00
  bank | Invoice,Date,Customer,Total,Fee / I1,2025-03-14,Acme,-10.00,0.00
  bank | Invoice,Booking date,Customer,Total / I1,2025-03-14,Acme,-10.00
  bank | Invoice,Date,Customer,Total,Balance / I1,2025-03-14,Acme,-10.00,5.00
  receivables | Invoice,Invoice date,Customer,Total,Balance / I1,2025-03-14,Acme,10.00,5.00
  receivables | Invoice,Date,Due date,Customer,Total,Fee / I1,2025-03-14,2025-04-14,Acme,10.00,0.00
  bank | Date,Customer,Debit,Credit / 2025-03-14,Acme,10.00,
  receivables | Date,Customer,Total,Credit / 2025-03-14,Acme,10.00,
  receivables | Date,Customer,Total,Debit / 2025-03-14,Acme,10.00,
  prices | Date,Symbol,Price / 2025-03-14,ACME,10.00
  bank | Date,Symbol,Price,Amount / 2025-03-14,ACME,10.00,-10.00
  columns.amount? | Date,Text,Price / 2025-03-14,ACME,10.00
  columns.amount? | Date,USD,CAD / 2025-03-14,-1.00,-2.00
  default_currency? | Date,USD,JPY,CZK,EUR / 2025-03-14,1.10,150.5,25.10,0.90`,
);

const booksColumn = (key, header, row) =>
  `${read(lined(`Invoice,Customer,${header} / I1,Acme,${row}`)).mapping?.columns?.[key] ?? "none"}`;
cases(
  "the columns of a list of invoices",
  booksColumn,
  `
  Total | amount | Date,Amount,Total | 2025-03-14,10.00,12.00
  Amount | amount | Date,Total due,Amount | 2025-03-14,10.00,12.00
  Amount | amount | Date,Total paid,Amount | 2025-03-14,10.00,12.00
  Amount | amount | Date,Total fee,Amount | 2025-03-14,10.00,12.00
  Amount | amount | Date,Discount amount,Amount | 2025-03-14,10.00,12.00
  Amount incl. VAT | amount | Date,Amount,Amount incl. VAT | 2025-03-14,10.00,12.00
  Invoice date | date | Date,Invoice date,Total | 2025-03-20,2025-03-14,12.00
  Date | date | Payment date,Date,Total | 2025-03-20,2025-03-14,12.00
  Date | date | Due date,Date,Total | 2025-03-20,2025-03-14,12.00
  Due date | due | Date,Amount due,Due terms,Due date,Total | 2025-03-14,,soon,2025-04-14,12.00
  VAT | tax | Date,Net,VAT,Total | 2025-03-14,10.00,2.00,12.00
  VAT 20% | tax | Date,Net,VAT %,VAT 20%,Total | 2025-03-14,100.00,20,20.00,120.00
  Amount | net | Date,Amount,VAT,Total | 2025-03-14,10.00,2.00,12.01
  none | net | Date,Amount,VAT,Total | 2025-03-14,10.00,2.00,12.02
  VAT 7%,VAT 19% | tax | Date,Net,VAT 7%,VAT 19%,Total | 2025-03-14,20.00,0.70,1.90,22.60
  none | tax | Date,VAT,Total | 2025-03-14,27,500.00
  VAT | tax | Date,VAT,Total | 2025-03-14,28,500.00
  VAT | tax | Date,VAT,Total | 2025-03-14,7.35,500.00
  VAT | tax | Date,VAT,Total | 2025-03-14,0,500.00
  VAT amount | tax | Date,VAT amount,Total | 2025-03-14,20,500.00
  Net | net | Date,Net,VAT | 2025-03-14,500.00,100.00`,
);

cases(
  "the account in the titles",
  (titles) => rowsOf(read(dated(`${titles} > Text,Amount`, "A,-1.00")).reading)[0].account || "none",
  `
  12345678 | Account,12345678
  12345678 | Account > 12345678
  none | Account > Branch 12345678
  none | Account,14.03.2025
  none | Account,1234.56
  none | Account,12-34-5
  DE02120300000000202051 | DE02120300000000202051
  none | DE02120300000000202051 > NL20INGB0001234567`,
);

cases(
  "columns that only look like money",
  amounts,
  `
  -9.00 | Text,Debit amount code,Amount | A,-1.00,-9.00
  -9.00 2.00 | Text,Debit bank amount,Credit bank amount | A,9.00, / B,,2.00
  -9.00 2.00 | Text,Debit bank,Xyz,Credit | A,12345,9.00, / B,12345,,2.00
  -9.00 | Text,Debit type,Debit,Credit | A,,9.00,
  -9.00 | Text,Debit account amount,Credit account amount | A,9.00,
  -9.00 2.00 | Text,Debit reason,Debit,Credit | A,rent,9.00, / B,,,2.00
  -9.00 | Text,Amount in currency,Amount | A,-10.00,-9.00
  -9.00 | Text,Amount,Net amount in currency | A,-10.00,-9.00
  -9.00 | Text,Billed,Billed amount (USD),Amount | A,yes,-9.00,-10.00
  -1.50 | | Shop,0.00,-1.50
  -1.50 -1.50 | | 2.5E+15,Shop,-1.50 / 2.6E+15,Shop,-1.50
  -1.50 -1.50 -1.50 | | Shop,-1.50 / Shop,-1.50 / Shop,-1.50
  -9.00 2.00 | | Shop,-9.00, / Refund,,2.00
  -9.00 2.00 | Text,Payments,Charges,Withdrawals,Deposits | A,,,9.00, / B,,,,2.00
  -1.00 error error error error error error error error error | Text,Amount | A,-1.00${" / B,lost".repeat(9)}
  columns.amount? | Text,Amount,Points | A,four,4
  -9.00 | Text,Amount,Balance | A,-9.00,low
  columns.fee? | Text,Gross,Fee | A,-10.00,1.00
  -1.00 -2.00 | Text,Amount,Fee,Balance | A,-1.00,0.00,20.00 / B,-2.00,0.00,18.00`,
);

cases(
  "small tables with no header",
  amounts,
  `
  columns.amount? sign? | | Shop,400,96.00 / Shop,500,70.00 / Shop,600,50.00
  sign? | | Shop,400,96.00 / Shop,500,70.00 / Shop,600,50.00 / Shop,700,10.00
  -4.00 | | 9600,Shop,x,4.00,D
  columns.amount? | | Shop,9600,4.00,D
  columns.amount? | | Shop,4.00,D,9600
  columns.amount? | | 9600,Shop,4.00,x,D`,
);

cases(
  "more on the decimal mark",
  amounts,
  `
  -1234.00 | Text,Amount,Rate,, | A,-1.234,1.25,"10,50",
  -1234.00 | Text,Amount,Note | A,"-1,234 JPY","1,25"
  -1234.00 -12.00 | 内容,金額 | A,"-1,234" / B,-12
  decimal_separator? | 内容,金額,通貨 | A,"-1,234",USD`,
);

cases(
  "a price with three places",
  (text) => amountsIn(lined(text)),
  `
  1.234 | Date,Symbol,Price / 2025-03-14,ACME,1.234
  decimal_separator? | Date,Symbol,Price / 2025-03-14,ACME,"1,234"
  1234.00 | Datum,Symbol,Preis / 2025-03-14,ACME,1.234`,
);

cases(
  "more on the currency",
  currencies,
  `
  none | Text,Amount,Xyz | A,-1.00,Top
  TOP | Text,Amount,Xyz | A,-1.00,TOP
  TOP | Text,Amount,Currency | A,-1.00,Top
  EUR EUR | Text,Amount,Currency | A,-1.00,EUR / B,-1.00,EUR / C,-1.00,see below
  USD none | Text,Amount,Abc,Fee amount,Currency | A,-1.00,x,0.00,USD / B,-3.00,x,,
  USD none | Text,Amount,Abc,Points,Currency | A,-1.00,x,2,USD / B,-3.00,x,,
  USD none | Text,Amount,Abc,Price,Currency | A,-1.00,x,2,USD / B,-3.00,x,,
  none none | Text,Amount,Abc,Original amount,Currency | A,-1.00,x,,USD / B,-3.00,x,,
  EUR none | | Shop,-1.00,EUR,7 / Shop,-2.00,,8
  EUR | Text,Original amount,Currency,Account currency,Abc,Def,Billing amount | A,-2.00,USD,EUR,x,y,-1.00
  USD | Text,Exchange rate,Currency,Abc,Amount | A,2.00,USD,x,-1.00
  USD | Text,Sum of day,Currency,Abc,Amount (x) | A,,USD,x,-1.00
  USD EUR | Text,Amount,Currency,Points | A,-1.00,USD,5 / B,-3.00,EUR,3
  USD EUR EUR | Text,Amount,Currency,Abc,Def,Tax amount | A,-1.00,USD,x,y,2.00 / B,-3.00,EUR,x,y,3.00 / C,-4.00,EUR,x,y,1.00
  none | Transaction Date,Post Date,Description,Category,Type,Amount | 2025-03-14,2025-03-14,A,,,-1.00 kr`,
);

cases(
  "more on where the table is",
  (text) => amountsIn(lined(text)),
  `
  columns.amount? | Statement / 2025-03-14,-1.00 / 2025-03-15,-2.00
  -1.00 -2.00 | Printed,on,2025-03-31 / 2025-03-14,Shop,-1.00 / 2025-03-15,Shop,-2.00
  -1.00 -2.00 | Your,main,account / Ada,,12345 / Abc,Xyz,Amount / 2025-03-14,Shop,-1.00 / 2025-03-15,Shop,-2.00
  -1.00 -2.00 | Ada,,12345 / 2025-03-14,Shop,-1.00 / 2025-03-15,Shop,-2.00
  -1.00 -2.00 | Ada,Main,12345 / 2025-03-14,Shop,x,-1.00 / 2025-03-15,Shop,x,-2.00
  -9.00 -1.00 | 14/03/2025,Shop,-9.00 / 2025-03-15,Shop,-1.00
  -1.00 -2.00 | 2025-03-31,9.00 / Abc,Xyz,Amount / 2025-03-14,Shop,-1.00 / 2025-03-15,Shop,-2.00
  -1.00 -2.00 | 2025-03-01,Limit,9.00 / Date,Xyz,Amount / 2025-03-14,Shop,-1.00 / 2025-03-15,Shop,-2.00
  ok | 2025-03-01,Main,x,9.00 / 2025-03-02,Main,x,9.00 / Date,Text,Amount
  -1.00 | Debit,and,credit / Your,main,account / Date,Text,Amount / 2025-03-14,A,-1.00
  -1.00 | Debit,Credit / Date,Text,Amount / 2025-03-14,A,-1.00
  -1.00 -2.00 | Date,Text,Amount / 2025-03-14,Balance,-1.00 / 2025-03-15,Shop,-2.00`,
);

const headerOf = (text) => read(lined(text)).header.join();
cases(
  "a header's names",
  headerOf,
  `
  Date,Text,Amount Debit,Credit | Date,Text,Amount, / ,,Debit,Credit / 2025-03-14,A,1.00,
  Date,Text,Debit Amount,Credit Amount | ,,Debit,Credit / Date,Text,Amount,Amount / 2025-03-14,A,1.00,
  Date,Text,Debit,Credit | ,,Soll,Haben / Date,Text,Debit,Credit / 2025-03-14,A,1.00,
  Date,Text,Amount | Your,main,account / Date,Text,Amount / 2025-03-14,A,-1.00
  Date,Text,Amount | Debit,and,credit / Your,main,account / Date,Text,Amount / 2025-03-14,A,-1.00
  Date,Text,Amount | Debit,Credit / Date,Text,Amount / 2025-03-14,A,-1.00
  Date,Amount | Date,Amount / 2025-03-14,-1.00,A,B
  | Abc,Xyz / 2025-03-14,-1.00,A,B`,
);

cases(
  "a file's last row, cut short, does not decide its formats",
  (text) => amountsIn(lined(text).trimEnd()),
  `
  -1250.75 error | Date;Text;Amount / 2025-03-14;A;-1.250,75 / 2025-03-15;B;-1.2
  -1.25 -1.50 | Date;Text;Amount / 2025-03-14;A;-1.25 / 2025-03-15;B;-1.50
  -1.25 | Date;Text;Amount / 2025-03-14;A;-1.25
  -100.00 -1.50 | Date;Text;Amount / 2025-03-14;A;-100 / 2025-03-15;B;-1,50`,
);

cases(
  "more columns of text",
  column,
  `
  Text | description | Text,Text date,Amount | Fernhill,2025-03-01,-1.00
  Amount details | description | Amount details,Amount | Fernhill,-1.00
  Text | description | Text,Amount details,Amount | Fernhill,-1.00,-1.00
  Text | description | Text,Amount in words,Amount | Fernhill,one euro,-1.00
  Bank text | description | Bank text,Amount | Fernhill,-1.00
  Text+Detail notes | description | Text,Detail notes,Amount | Fernhill,x,-1.00
  none | description | Xyz,Amount | 12,-1.00
  none | description | Card,Amount | blue,-1.00
  none | description | Original amount,Amount | one euro,-1.00
  Payer | payee | Name,Payer,Amount | Ada,Fernhill,-1.00
  none | payee | Name,Text,Amount | 12,A,-1.00
  Account | account | Account name,Account,Text,Amount | Main,Main,A,-1.00
  none | account | Name,Account no,Amount | A,AB1,-1.00
  none | account | Card,Text,Amount | 1234.50,A,-1.00
  Transaction reference | id | Transaction reference,Description,Amount | AB1234,A,-1.00 / AB1235,B,-1.00
  none | counterparty_account | My account,My IBAN,Text,Amount | 12345678,87654321,A,-1.00
  none | status | Status,Text,Amount | 1,A,-1.00
  none | status | Status date,Text,Amount | 2025-03-14,A,-1.00
  none | quantity | Symbol,Price per shares,Text,Amount | ACME,1.00,A,-1.00
  none | quantity | Symbol,Units,Text,Amount | ACME,many,A,-1.00`,
);

const stated = (key, header, rows) => {
  const [statement] = read(dated(header, rows)).reading.statements;
  const row = rowAt(statement.rows, 0)[key];
  return (key === "holders" ? statement.holders.join() : typeof row === "object" ? formatDecimal(row) : row) || "none";
};
const HOLDERS = (count) => Array.from({ length: count }, (_, at) => `A,-1.00,Ada ${"BCDEFGH"[at]}`).join(" / ");
cases(
  "what else a row states",
  stated,
  `
  0.50 | fee | Text,Fee rate,Fee,Net | A,3,0.50,-1.00
  none | fee | Text,Amount | A,-1.00
  Ada Quist | holders | Account holder: Ada Quist > Text,Amount | A,-1.00
  none | holders | Branch: High Street > Text,Amount | A,-1.00
  Ada | holders | From,To,Amount | Ada,Bo,-1.00 / Cy,Ada,2.00 / Ada,Di,-1.00
  Ada B,Ada C,Ada D,Ada E,Ada F,Ada G | holders | Text,Amount,Card member | ${HOLDERS(6)}
  none | holders | Text,Amount,Card member | ${HOLDERS(7)}
  Visa 4417 | funding | Note,Amount,Funding Source,Destination | A,-1.00,Visa 4417,
  balance | funding | Note,Amount,Funding Source,Destination | A,-1.00,Venmo balance,
  balance | funding | Note,Amount,Funding Source,Destination | Salary,1.00,Visa 4417,
  none | funding | Note,Amount,Funding Source | A,-1.00,Visa 4417
  transfer | statedKind | Text,Amount,Spaces | A,-1.00,yes
  I1 | remittance | Description,Amount,Message,Xyz | A,-1.00,I1,x
  I1 | remittance | Description,Amount,KID | A,-1.00,I1
  none | remittance | Description,Amount,Bank reference | A,-1.00,I1
  none | remittance | Memo,Amount | A,-1.00
  none | type | Text,Amount,Account type | A,-1.00,Main
  Debit | type | | Shop,-1.00,Debit / Shop,2.00,Credit / Shop,-3.00,Odd
  none | type | Symbol,Shares,Amount,Name | ACME,1,-1.00,Buy
  none | type | Symbol,Shares,Amount,Xyz | ACME,1,-1.00,Best Buy
  none | type | Symbol,Shares,Amount,Xyz | ACME,1,-1.00,Buy / ACME,1,-1.00,Odd`,
);

cases(
  "more columns of a list of invoices",
  (key, header, row) => `${read(lined(`${header} / ${row}`)).mapping?.columns?.[key] ?? "none"}`,
  `
  Supplier | payee | Bill,Date,Name,Supplier,Total | B1,2025-03-14,Paper,Acme,12.00
  Customer name | payee | Invoice,Date,Customer,Customer name,Total | I1,2025-03-14,A1,Acme,12.00
  Client | payee | Invoice,Date,Customer code,Client,Total | I1,2025-03-14,A1,Acme,12.00
  Client | payee | Invoice,Date,Customer,Client,Total | I1,2025-03-14,17,Acme,12.00
  Company | payee | Invoice,Date,Xyz,Company,Total | I1,2025-03-14,x,Acme,12.00
  Name | payee | Invoice,Date,Xyz,Name,Total | I1,2025-03-14,x,Acme,12.00
  Xyz | payee | Invoice,Date,Abc,Status,Xyz,Total | I1,2025-03-14,7,Sent,Acme,12.00
  Invoice | reference | Invoice sent,Invoice,Date,Customer,Total | 2025-03-15,I1,2025-03-14,Acme,12.00
  Key | reference | Date,Customer,Reference,Customer code,Key,Total | 2025-03-14,Acme,,A1,K1,12.00
  Amount | amount | Invoice,Date,Customer,Hours,Amount | I1,2025-03-14,Acme,3,12.00
  Amount | amount | Invoice,Date,Customer,Total VAT,Amount | I1,2025-03-14,Acme,2.00,12.00
  none | tax | Invoice,Date,Customer,VAT,Total | I1,2025-03-14,Acme,30%,12.00
  VAT | tax | Invoice,Date,Customer,VAT,Total | I1,2025-03-14,Acme,-2,-12.00
  none | net | Invoice,Date,Customer,Xyz,VAT,Total | I1,2025-03-14,Acme,10.00,2.00,12.00
  none | tax | Invoice,Date,Customer,VAT,Total | ${[1, 2, 3, 4].map((tax) => `I${tax},2025-03-14,Acme,${tax},120.00`).join(" / ")}
  VAT | tax | Invoice,Date,Customer,VAT,Total | ${[1, 2, 3, 4, 5].map((tax) => `I${tax},2025-03-14,Acme,${tax},120.00`).join(" / ")}`,
);

const candidates = (text) => JSON.stringify(read(lined(text)).issues[0]?.candidates);
cases(
  "the columns that a question offers",
  candidates,
  `
  ["Amount","Sum"] | Date,Text,Amount,Sum / 2025-03-14,A,-10.00,-9.00
  [3,4] | Date,Text,Amount,Amount / 2025-03-14,A,-10.00,-9.00
  [3,4] | 2025-03-14,Shop,4.00,96.00
  ["${"x".repeat(80)}",2,"Amount"] | ${"x".repeat(80)},${"y".repeat(81)},Amount / A,B,-1.00`,
);
