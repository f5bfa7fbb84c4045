import type { DialectName } from "./books.js";

/** How one country's banks word things. `#` is a reference, `@` a name and `%` the other account's last digits. */
export interface Place {
  readonly dialect: DialectName;
  readonly currency: string;
  readonly shops: readonly string[];
  readonly wages: string;
  readonly rent: string;
  /** Pairs of what the paying and the receiving account print. */
  readonly savings: readonly (readonly [string, string])[];
  readonly cardPayments: readonly (readonly [string, string])[];
  readonly wire: readonly [string, string];
  readonly pots: readonly (readonly [string, string])[];
  readonly toFriend: string;
  readonly fromFriend: string;
  readonly walletDebits: readonly string[];
  readonly walletCredit: string;
  /** Money that arrives from the holder's own account abroad. */
  readonly payouts: readonly string[];
  /** A broker's file name, and what the bank prints for it. */
  readonly brokers: readonly (readonly [string, string])[];
}

export const HOLDERS = ["Odile Marchbank", "Tobias Wrenfield", "Imke Sandhagen", "Ravi Thornquist", "Noor Castellane"];
export const FRIENDS = ["Pia Lindqvist", "Marlon Ekwueme", "Sabeth Orlo", "Dov Harkaway"];
export const WEB_SHOPS = ["Quillon Books", "Harrow Audio", "Pixelmoor Games", "Tindle Outfitters"];

export const PLACES: readonly Place[] = [
  {
    dialect: "us",
    currency: "USD",
    shops: ["BLUEJAY MARKET #204", "HILLTOP FUEL 0081", "LUNA TRATTORIA", "MAPLE PHARMACY", "OAKEN HARDWARE"],
    wages: "NORTHSTAR TRANSFER CO PAYROLL PPD ID: #",
    rent: "CEDAR ROW APTS RENT # WEB",
    savings: [
      ["Online Transfer to SAV ...% ref #", "Online Transfer from CHK ref #"],
      ["ORCHID BANK P2P @ WEB ID: #", "Requested transfer from @"],
    ],
    cardPayments: [
      ["OSPREY CARD EPAY #", "PAYMENT - THANK YOU"],
      ["BILL PAY OSPREY NATIONAL BANK", "ONLINE PAYMENT"],
    ],
    wire: ["OUTGOING WIRE TO ACCT ...%", "INCOMING WIRE FROM @"],
    pots: [["Transfer to Vacation Vault", "Transfer from Vacation Vault"]],
    toFriend: "Zelle payment to @ JPM99cc#",
    fromFriend: "Zelle payment from @ #",
    walletDebits: ["PAYPAL INST XFER @ WEB ID: #", "PAYPAL PURCHASE @"],
    walletCredit: "PAYPAL TRANSFER PPD ID: #",
    payouts: ["WISE US INC WISE PPD ID: #", "ACH CREDIT @"],
    brokers: [
      ["Individual_XXX204", "SCHWAB BROKERAGE MONEYLINK #"],
      ["investing", "ROBINHOOD DEBITS #"],
    ],
  },
  {
    dialect: "uk",
    currency: "GBP",
    shops: ["FERNHILL GROCER", "THE PLOUGH INN", "KESTREL RAIL", "WILLOW CHEMIST", "BRAMBLE BAKERY"],
    wages: "MILLRACE LTD SALARY",
    rent: "ASHDOWN LETTINGS STO FLAT 4",
    savings: [
      ["@ SAVINGS FPO #", "FROM @"],
      ["@", "Deposit from linked account"],
    ],
    cardPayments: [
      ["OSPREY CREDIT CARD DD", "DIRECT DEBIT PAYMENT - THANK YOU"],
      ["OSPREY BANK PLC", "PAYMENT RECEIVED"],
    ],
    wire: ["CHAPS TRANSFER @", "CHAPS FROM @"],
    pots: [
      ["Transfer to Holiday Pot", "Withdrew from Holiday Pot"],
      ["Transfer into Bills Space", "Transfer from Bills Space"],
    ],
    toFriend: "FASTER PAYMENT TO @ dinner",
    fromFriend: "FASTER PAYMENT FROM @ Sent from Revolut",
    walletDebits: ["PAYPAL PAYMENT DD", "PAYPAL *@ 35314369001"],
    walletCredit: "PAYPAL PPWDL# FPI",
    payouts: ["WISE PAYMENTS LIMITED @", "@ FPI #"],
    brokers: [
      ["isa_activity", "TRADING 212 UK LTD"],
      ["freetrade", "FREETRADE LTD #"],
    ],
  },
  {
    dialect: "de",
    currency: "EUR",
    shops: ["Nordkorn Markt", "Baeckerei Halm", "Tankhof Sued", "Linden Apotheke", "Kino Lichtblick"],
    wages: "Falkenried GmbH Lohn/Gehalt",
    rent: "Hausverwaltung Eschen Dauerauftrag Miete",
    savings: [
      ["@ Umbuchung Tagesgeld", "@ Gutschrift"],
      ["@ Ruecklage", "@ Ueberweisung"],
    ],
    cardPayments: [["Kreditkartenabrechnung #", "Zahlung erhalten - besten Dank"]],
    wire: ["@ Auslandsueberweisung", "@ Zahlungseingang"],
    pots: [["Umbuchung auf Unterkonto Urlaub", "Umbuchung von Unterkonto Urlaub"]],
    toFriend: "@ Ueberweisung Kino",
    fromFriend: "@ Gutschrift Danke",
    walletDebits: ["PayPal Europe S.a.r.l. et Cie S.C.A #/PP.4471.PP/. @, Ihr Einkauf bei @"],
    walletCredit: "PayPal Europe S.a.r.l. et Cie S.C.A ABBUCHUNG VOM PAYPAL-KONTO",
    payouts: ["Wise Europe SA @", "@ Gutschrift"],
    brokers: [["depot", "Scalable Capital GmbH Einzahlung"]],
  },
  {
    dialect: "ca",
    currency: "CAD",
    shops: ["LOONLAKE FOODS", "BOREAL COFFEE", "PRAIRIE GAS BAR", "TAMARACK DRUGS", "INLET BOOKS"],
    wages: "GRANITE WORKS PAYROLL DEPOSIT",
    rent: "BIRCHMOUNT PROPERTIES RENT PAD",
    savings: [
      ["SEND E-TFR ***#", "INTERAC e-Transfer received"],
      ["E-TRANSFER # @", "INTERAC e-Transfer From: @"],
    ],
    cardPayments: [["INTERNET BILL PAY # MASTERCARD, OSPREY", "PAYMENT THANK YOU/PAIEMENT MERCI"]],
    wire: ["WIRE TO ACCT %", "INCOMING WIRE"],
    pots: [["Transfer to Savings Goal", "Transfer from Savings Goal"]],
    toFriend: "E-TRANSFER # @",
    fromFriend: "E-TRANSFER # @",
    walletDebits: ["PAYPAL MSP", "Electronic Funds Transfer PREAUTHORIZED DEBIT PAYPAL"],
    walletCredit: "PAYPAL MSP",
    payouts: ["WISE CANADA INC MSP"],
    brokers: [["tfsa", "WS INVESTMENTS INV"]],
  },
];
