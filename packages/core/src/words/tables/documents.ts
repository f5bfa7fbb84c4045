/** Words on a printed statement, matched in text without case or accents. */

export const STATEMENT_TITLE =
  /statement|minimum payment|credit limit|(checking|savings) summary|account (activity|summary|history)|transaction (history|details|list)|kontoauszug|umsatze|umsatzanzeige|kartenabrechnung|releve|extrait de compte|extracto|estado de cuenta|movimientos|extrato|fatura|estratto|afschrift|kontoutdrag|kontoudtog|kontoutskrift|tiliote|valjavote|wyciag|vypis|kivonat|extras de cont|ekstre|hesap ozeti|выписка|виписка|rekening koran|mutasi|sao ke|对账单|明细|明細|거래내역/;

export const BILL_TITLE =
  /\b(invoice|bill|receipt|payslip|pay slip|rechnung|quittung|facture|factura|fattura|factuur|faktura)\b/;

/** A supplier's bill also has a previous balance, payments and a new balance. */
export const METERED = /\b(kwh|therms?|meter read\w*|standing charge|data allowance|tariff name)\b/;

/** What only the statement of a credit card says. A bank account's may advertise one. */
export const CARD_TERMS =
  /minimum (payment|amount|repayment|due)|payment due|total amount due|credit limit|mindestbetrag|kreditkarten(abrechnung|konto)|paiement minimum|pago minimo|pagamento minimo|limite de credito|最低还款/;

/** Headings and totals that give a direction, beyond the words that head a column. */
export const PRINTED_IN = /\b(additions|refunds?|interest (paid|earned))\b/;
export const PRINTED_OUT =
  /\b(subtractions|deductions|purchases?|checks|cheques|fees?|payments|interest charged|cash advances?)\b/;
