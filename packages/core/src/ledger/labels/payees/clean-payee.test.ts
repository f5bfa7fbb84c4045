import fc from "fast-check";
import { expect, test } from "vitest";
import { cleanPayee, payeeKey } from "./clean-payee.js";

test.each([
  ["SQ *COPPER KETTLE", "COPPER KETTLE"],
  ["TST* JUNIPER DINER 102", "JUNIPER DINER"],
  ["PAYPAL *STREAMLET 4029357733 CA", "STREAMLET"],
  ["SumUp  *Fern Cafe", "Fern Cafe"],
  ["Zettle_*Fern Cafe", "Fern Cafe"],
  ["BLUEJAY MARKET #100 OAKDALE OR", "BLUEJAY MARKET"],
  ["BLUEJAY MARKET0412", "BLUEJAY MARKET"],
  ["BLUEJAY MARKET STORE 12", "BLUEJAY MARKET"],
  ["BLUEJAY MARKET SAN RAFAEL CA", "BLUEJAY MARKET"],
  ["BLUEJAY MARKET PORTLAND OR", "BLUEJAY MARKET"],
  ["FERNHILL TRADING CO", "FERNHILL TRADING CO"],
  ["ORCHARD.COM/BILL 866-555-0100 CA", "ORCHARD.COM"],
  ["QUARRY LABS, INC PAYROLL PPD ID: 99120", "QUARRY LABS, INC"],
  ["DALE WATER DES:BILLPAY ID:0043 INDN:A LEE", "DALE WATER"],
  ["ORIG CO NAME:DALE WATER ORIG ID:123 DESC DATE:0301", "DALE WATER"],
  ["PURCHASE AUTHORIZED ON 03/14 HILLTOP FUEL 100 S3850 CARD 1234", "HILLTOP FUEL"],
  ["CHECKCARD 0314 HILLTOP FUEL XXXXX1234", "HILLTOP FUEL"],
  ["POS Debit - Visa Check Card 1234 - HILLTOP FUEL", "HILLTOP FUEL"],
  ["CARD PAYMENT TO FERNHILL GROCER ON 14-03-2025", "FERNHILL GROCER"],
  ["CARD PAYMENT TO FERNHILL GROCER,12.40 GBP, RATE 1.00/GBP", "FERNHILL GROCER"],
  ["1234 14MAR25 , FERNHILL GROCER , LEEDS GB", "FERNHILL GROCER"],
  ["DIRECT DEBIT PAYMENT TO DALE WATER REF AB12, MANDATE NO 0003", "DALE WATER"],
  ["Card transaction of 12.00 EUR issued by Fern Cafe", "Fern Cafe"],
  ["Zelle payment to R OKAFOR JPM99a1b2c3", "R OKAFOR"],
  ["Swish från Tant Lind", "Tant Lind"],
  ["UBER *EATS help.uber.com CA", "UBER EATS"],
  ["AMZN Mktp US*2K4AB12C3", "AMZN Mktp US"],
  ["7-ELEVEN 12345", "7-ELEVEN"],
  ["POS 03/14 7-ELEVEN 12345", "7-ELEVEN"],
  ["24 HOUR GYM", "24 HOUR GYM"],
  ["DD O2", "O2"],
  ["KFC*0412", "KFC"],
  ["Kartenzahlung GRÜNFINK SAGT DANKE. 4340//Bonn/DE", "GRÜNFINK"],
  ["Auftraggeber: Bürohaus Grünfink Buchungstext: Miete", "Bürohaus Grünfink"],
  ["CARTE 14/03/25 BOULANGERIE MERLE CB*1234", "BOULANGERIE MERLE"],
  ["PRLV SEPA EAU DU VAL ECH/140325", "EAU DU VAL"],
  ["COMPRA TARJ. 5540XXXXXXXX1234 MERCADO SOL", "MERCADO SOL"],
  ["/TRTP/SEPA OVERBOEKING/IBAN/NL00BANK0123/NAME/J de Vries/REMI/huur", "J de Vries"],
  ["Visa køb DKK  44,95  PAYPAL *PARKLET  Den 09.10", "PARKLET"],
  ["支付宝-青鸟面馆(广场店)", "青鸟面馆"],
  ["Online Transfer to SAV ...8820", "SAV 8820"],
  ["Payment to card ending in 3307", "card 3307"],
  ["ATM WITHDRAWAL 0412 MAIN ST", "ATM WITHDRAWAL"],
  ["REFUND LARKSPUR OUTFITTERS 103", "LARKSPUR OUTFITTERS"],
  ["CREDIT LARKSPUR OUTFITTERS", "LARKSPUR OUTFITTERS"],
  ["Credit Union of Oakdale", "Credit Union of Oakdale"],
  ["Stadtwerke Bonn GmbH Strom 03/2025", "Stadtwerke Bonn GmbH"],
  ["PIC-FIL-A #0123", "PIC-FIL-A"],
  ["STUDIO 54 GYM", "STUDIO 54 GYM"],
  ["PAYPAL INST XFER STREAMLET WEB ID: PAYPALSI77", "STREAMLET"],
  ['Zelle payment from JANE DOE for "dinner"; Conf# abc123', "JANE DOE"],
  ["Withdrawal ACH DALE WATER TYPE: UTILITY ID: 123", "DALE WATER"],
  ["Terminüberweisung 14.03. Bürohaus Grünfink", "Bürohaus Grünfink"],
  ["AplPay HARVEST FOODSKETTERING           OH", "HARVEST FOODS"],
  ["Withdrawal Debit Card CORNER DELI KETTERING OH Date 03/14/25", "CORNER DELI"],
  ["Zelle payment to LINDA MA", "LINDA MA"],
  ["MC PURCHASE FERN GROCER", "FERN GROCER"],
  ["C#1234 FERN GROCER", "FERN GROCER"],
  ["BP 1234 OAKDALE", "BP"],
  ["GARAGE SALE BOOKS 12 LEEDS", "GARAGE SALE BOOKS"],
  ["To Jane Doe", "Jane Doe"],
  ["PAYMENT RECEIVED - THANK YOU", ""],
  ["DEBIT PURCHASE", ""],
  ["Electronic Funds Transfer PREAUTHORIZED DEBIT DALE WATER", "DALE WATER"],
  ["Internet Banking INTERNET BILL PAY 000000123456 DALE WATER", "DALE WATER"],
  ["[PR]FERN GROCER", "FERN GROCER"],
  ["PAYMENT BY AUTHORITY TO DALE WATER", "DALE WATER"],
  ["KAUF/DIENSTLEISTUNG VOM 14.03.2026 KARTEN NR. XXXX1234 FERN GROCER", "FERN GROCER"],
  ["UPI/DR/412345678901/FERN GROCER", "FERN GROCER"],
  ["Operazione Mastercard del 14/03/2026 alle ore 12:01 presso FERN GROCER", "FERN GROCER"],
  ["BETALING MET DEBETKAART NUMMER 4871 04XX XXXX 1234 FERN GROCER", "FERN GROCER"],
  ["e-Transfer sent Ravi Mehta ABC123", "Ravi Mehta"],
  ["DIGITAL FERN 0412", "DIGITAL FERN"],
  ["PAYROLL PPD ID: 99120", ""],
  ["OAKDALE BANK TRANSFER PPD ID: 99120", "OAKDALE BANK TRANSFER"],
  ["Pagamento de boleto efetuado - ESCOLA AURORA", "ESCOLA AURORA"],
  ["Bonifico SEPA Ben: ROSSI ANNA Ins: 05 Causale: affitto", "ROSSI ANNA"],
  ["RECIBO AGUAS DEL VALLE Nº RECIBO 0049 1500", "AGUAS DEL VALLE"],
  ["0412 7781", ""],
])("%s is paid to %j", (description, payee) => {
  expect(cleanPayee(description, "")).toBe(payee);
});

test("a payee cell beats the description, unless it only names PayPal", () => {
  expect(cleanPayee("Rechnung 2103", "Müller & Söhne GmbH")).toBe("Müller & Söhne GmbH");
  expect(cleanPayee("PP.1494.PP . STREAMLET, Ihr Einkauf bei STREAMLET", "PayPal Europe S.a.r.l.")).toBe("STREAMLET");
});

test.each([
  ["Müller & Söhne GmbH", "MUELLER UND SOEHNE"],
  ["STREAMLET.COM", "Streamlet, Inc."],
  ["The Copper Kettle", "COPPER KETTLE LTD"],
  ["Rosie's Deli", "ROSIES DELI"],
])("%s and %s share a key", (a, b) => {
  expect(payeeKey(a)).toBe(payeeKey(b));
});

test("any text gives a trimmed name", () => {
  const text = fc.string({
    unit: fc.constantFrom(..."ab X1*#-/.,:(é店".split(""), "to ", "POS ", " CA"),
    maxLength: 30,
  });
  fc.assert(
    fc.property(text, text, (description, printed) => {
      const name = cleanPayee(description, printed);
      expect(name).toBe(name.trim());
    }),
    { numRuns: 1000 },
  );
});
