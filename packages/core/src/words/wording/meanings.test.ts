import { expect, test } from "vitest";
import { bitsOf, meaningsOf, meaningsOfType } from "./meanings.js";

test.each([
  ["Online Transfer to SAV ...8820", "ownTransfer transfer savings", ""],
  ["ONLINE-UEBERWEISUNG", "transfer", "ownTransfer"],
  ["Echtzeitüberweisung", "transfer", "ownTransfer"],
  ["Overføring til Sparekonto", "ownTransfer", ""],
  ["Перевод между счетами", "ownTransfer", ""],
  ["POT BELLY SANDWICHES", "", "ownTransfer"],
  ["VODAFONE MOBILE TOP-UP", "", "ownTransfer"],
  ["Payment Thank You-Mobile", "cardPayment paymentThanks", ""],
  ["AUTOMATIC PAYMENT - THANK", "paymentThanks", ""],
  ["PAYMENT RECEIVED", "payment", "paymentThanks"],
  ["AMEX EPAYMENT ACH PMT", "cardPayment", "paymentThanks"],
  ["OSPREY CARD EPAY 3307", "cardPayment", ""],
  ["CAPITAL ONE AUTOPAY PYMT", "cardPayment", ""],
  ["CAPITAL ONE AUTO FINANCE PYMT", "payment", "cardPayment"],
  ["PRAIRIE ELECTRIC AUTOPAY", "payment scheduled", "cardPayment"],
  ["CARD PAYMENT TO FERNHILL GROCER", "purchase", "cardPayment"],
  ["Card payment - FERNHILL GROCER", "purchase", "cardPayment"],
  ["CARD PAYMENT TO BARCLAYCARD", "cardPayment", "purchase"],
  ["RECURRING PAYMENT AUTHORIZED ON 03/14 STREAMLET CARD 1234", "purchase", "cardPayment"],
  ["CARD PAYMENT", "cardPayment", "purchase"],
  ["CREDIT CARD PAYMENT 9042", "cardPayment", "purchase"],
  ["CARD LATE PAYMENT FEE", "fee", "cardPayment"],
  ["Ihre Kreditkartenabrechnung 03/25", "cardPayment", ""],
  ["招商银行信用卡还款", "cardPayment", ""],
  ["Rückerstattung Bestellung 12", "refund", ""],
  ["IRS TREAS 310 TAX REFUND", "earnings", "refund"],
  ["Steuererstattung 2024", "earnings", "refund"],
  ["COFFEE ROASTERS WHOLESALE", "", "fee purchase"],
  ["Transfer to High Interest Savings", "transfer savings", "earnings"],
  ["AMAZON PAYMENTS EUROPE S.C.A.", "", "payment"],
  ["PINTEREST ADS", "", "earnings"],
  ["Zelle payment from R OKAFOR", "personToPerson payment", "cardPayment"],
  ["my_visa_2025", "card", ""],
  ["Checking4417_Activity", "checking", "card"],
  ["VISA DEBIT 1234", "purchase", "card"],
  ["ｷｬｯｼｭﾊﾞｯｸ", "earnings", ""],
  ["Stock Split 4:1", "shareSplit", ""],
])("%s means [%s] and not [%s]", (text, has, lacks) => {
  const found = (names: string) => names.split(" ").filter((name) => name !== "" && meaningsOf(text) & bitsOf(name));
  expect([found(has).join(" "), found(lacks)]).toEqual([has, []]);
});

test.each(["CARD_PAYMENT", "Card payment", "MasterCard Zahlung"])("the type %s is a purchase", (type) => {
  expect(meaningsOfType(type) & bitsOf("purchase", "cardPayment")).toBe(bitsOf("purchase"));
});
