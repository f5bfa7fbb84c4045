import { describe, expect, test } from "vitest";
import { outcomeOf } from "./stories.js";

/** A line for each case: what should become of its rows, and then the story. */
function cases(table) {
  const lines = table
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ {2,}/).toReversed());
  test.each(lines)("%s", (story, expected) => expect(outcomeOf(story)).toBe(expected));
}

describe("a credit on a card, in words that no table has", () => {
  cases(`
    leg leg          3 bills: main, KORTELES SASKAITA, -311 | card, PRAEJES MENUO, 311
    spending refund  2 bills: main, KORTELES SASKAITA, -311 | card, PRAEJES MENUO, 311
    spending refund  4 times: main, STREAMBOX, -12 | card, STREAMING PERK, 12
    leg leg          main, CREDIT CARD BILL, -311 | card, PRAEJES MENUO, 311
    spending refund  main, CREDIT CARD BILL, -311 | card, TINDLE REFUND, 311
    spending refund  main, CREDIT CARD BILL, -311 | card, PRAEJES MENUO, 311, is refund
    spending refund  3 bills: main, POS PURCHASE TINDLE, -311 | card, TINDLE, 311
  `);
});

describe("what a row says for or against", () => {
  cases(`
    leg leg                   main, Transfer Pia, -100 | card, Payment Tindle, 100
    spending income           card, Payment Tindle, -100 | main, Transfer, 100
    spending income           card, Tindle, -100 | main, Credit card bill, 100
    leg leg                   main, Transfer card holiday, -100 | card, Holiday transfer, 100, payee Tindle
    spending                  main, Transfer Ada Quist fee, -100
    income spending           main, Transfer to savings interest, 100 | other, Kiosk, -3
    spending refund           main, Orchid top up, -100 | orchid, POS reversal, 100
    spending income           main, Transfer current account Pia, -100 | savings, Dov Harker, 100
    leg leg                   main, Transfer Pia savings, -100 | savings, Dov Harker, 100
    spending refund           main, Transfer Pia card, -100 | card, Deposit Dov Harker, 100
    leg leg                   savings, Transfer Pia, -100 | card, Credit card payment Osprey, 100
    spending income           wise, Wise transfer Pia, -100 | wise, Transfer Dov, 100
    leg leg                   main, Transfer to savings Pia Lind, -100, payee Pia Lind | wise, Top up, 100
    spending alone, probable  main, Standing order Oak Lettings, -100 | wise, Top up, 100
    alone income              main, Currency exchange, -100 | other, Transfer, 100
    alone income              paypal, Account hold, -100 | main, Transfer, 100
    leg leg                   main, Transfer, -100 | paypal, Received, 100
    spending income           main, Transfer, -100 | paypal, Pia Lind, 100
    spending income           main, CREDIT CARD BILL, -300 | savings, Pia Lind, 300
    spending income           main, CREDIT CARD BILL, -311.27 | savings, Pia Lind, 311.27
    leg leg                   main, CREDIT CARD BILL, -311.27 | other, Deposit, 311.27
    spending income           main, CREDIT CARD BILL, -311.27 | wise, Deposit Pia Lind, 311.27
    leg leg                   main, CREDIT CARD BILL, -311.27 | card, Deposit, 311.27
    leg leg                   savings, CREDIT CARD BILL, -311.27 | card, Deposit, 311.27
    spending income           main, CREDIT CARD BILL, -311.27 | savings, Deposit, 311.27
    leg leg                   main, Transfer savings club, -100 | savings, Pia Lind, 100
    leg leg                   main, Transfer savings club, -100 | other, Pia Lind, 100
    leg leg                   main, Transfer Visa office, -100 | card, Deposit, 100
    spending income           main, Transfer fee, -15 | other, Transfer, 15
    spending income           main, Transfer, -100 | other, Interest, 100
    leg leg                   main, Orchid, -100 | orchid, Deposit, 100
    leg leg                   main, Orchid, -100 | orchid, Pia Lind, 100
    leg leg                   main, Orchid Flowers, -100 | orchid, Transfer Pia Lind, 100
    leg leg                   main, Orchid card payment, -100 | orchid, Pia Lind, 100
    leg leg                   main, Ada Quist, -100 | other, Deposit, 100
    leg leg                   main, Ada Quist, -100 | other, Ada Quist, 100
    spending income           main, POS PURCHASE Ada Quist, -100 | other, Deposit, 100
    spending income           card, Ada Quist, -100 | other, Deposit, 100
    spending refund           main, Transfer, -100 | other, Ada Quist refund, 100
    spending income           card, Withdrawal, -100 | main, Transfer, 100
    leg leg                   card, Transfer, -100 | main, Transfer, 100
    spending income           main, POS PURCHASE KIOSK, -87.13 | other, Transfer, 87.13
    leg leg                   main, POS PURCHASE, -100 | paypal, Top up, 100
    leg leg                   main, POS PURCHASE, -100 | wise, Top up, 100
    spending alone, probable  main, POS PURCHASE KIOSK, -100 | wise, Top up, 100
    leg leg                   main, Transfer Pia Lind, -100 | wise, Top up, 100
    leg leg                   main, Transfer to savings Pia Lind, -100 | wise, Top up, 100
  `);
});

describe("a provider's name", () => {
  cases(`
    alone spending             main, Wise, -100 | wise, Kiosk, -3
    spending spending          main, Wise Owl Books, -100 | wise, Kiosk, -3
    income spending            main, Pia Lind via Wise, 100 | wise, Kiosk, -3
    income spending, probable  main, Sent from Wise, 100 | wise, Sent money Pia Lind, -100
    leg leg                    main, Pia Lind Wise, 100 | wise, Pia Lind, -100
    leg leg                    main, Wise, 100 | wise, Pia Lind, -100
    spending income            wise, Wise transfer, -100 | main, Pia Lind, 100
  `);
});

describe("another account's name", () => {
  cases(`
    alone spending     main, Transfer orchid rainbow, -100 | orchid, Kiosk, -3
    spending spending  main, Transfer orchid, -100 | orchid, Kiosk, -3
    spending spending  main, Zelle transfer orchid rainbow, -100 | orchid, Kiosk, -3
    spending spending  main, Orchid rainbow, -100 | orchid, Kiosk, -3
    spending spending  main, Transfer orchid rainbow Pia Lind, -100 | orchid, Kiosk, -3
    alone spending     main, Internal transfer orchid rainbow holiday, -100 | orchid, Kiosk, -3
  `);
});

describe("another account's number", () => {
  cases(`
    alone spending     main, XXXXXX8820, -100 | other, Kiosk, -3
    spending spending  main, Transfer other main, -100 | other, Kiosk, -3
    spending income    main, Transfer, -100, to 9912344931 | giro, Pia Lind, 100
    spending spending  main, Payment 8820, -100 | other, Kiosk, -3
    spending spending  main, Transfer fee ...8820, -15 | other, Kiosk, -3
    alone spending     main, Transfer 8820, -100 | other, Kiosk, -3
    spending spending  main, Transfer 8820 Pia Lind, -100 | other, Kiosk, -3
    alone spending     main, Transfer savings 8820 holiday, -100 | other, Kiosk, -3
    alone spending     main, Transfer xxxx 8820, -100 | other, Kiosk, -3
    spending spending  main, Payment 8820 Oak Lettings, -100 | other, Kiosk, -3
    spending spending  main, Credit card payment 8820 Osprey, -100 | other, Kiosk, -3
    alone spending     main, Payment 3307 Osprey, -100 | card, Kiosk, -3
    income spending    main, Credit card payment 3307 Osprey, 100 | card, Kiosk, -3
    spending spending  main, Payment ...3307 Tindle, -100 | card, Kiosk, -3
    spending spending  main, POS PURCHASE ...8820, -100 | other, Kiosk, -3
    alone spending     main, ...8820, -100 | other, Kiosk, -3
    spending spending  main, Tindle ...8820, -100 | other, Kiosk, -3
    spending spending  main, 8820, -100 | other, Kiosk, -3
    alone spending     main, Pia Lind, -100, to DE44500105175407324931 | giro, Kiosk, -3
    alone spending     main, Pia Lind, -100, to 7324931 | giro, Kiosk, -3
    spending spending  main, Pia Lind, -100, to 24931 | giro, Kiosk, -3
    spending income    main, Transfer, -100, to 9912345678 | giro, Transfer, 100
    leg leg            main, Transfer, -100, to 540732493100 | giro, Transfer, 100
    leg leg            main, Transfer, -100, to 54073249 | giro, Transfer, 100
    leg leg            main, Transfer, -100, to 12345 | giro, Transfer, 100
    leg leg            main, Transfer, -100, to 9912345678 | card, Transfer, 100
    spending income    main, Transfer, -100, to 9912345678 | other, Transfer, 100
    leg leg            main, Transfer, -100, to 9912348820 | other, Pia Lind, 100
    leg leg            main, Transfer, -100, to 9912345678 | orchid, Transfer, 100
    leg leg            giro, Transfer, -100, to 5407324931 | other, Transfer, 100
  `);
});

describe("rows that one provider made in one go", () => {
  cases(`
    leg leg                   main, Veksling, -500, id X100001 | giro, Veksling, 441.85, EUR, id X100001, day 5
    spending income           main, Veksling, -500, id X100001 | giro, Veksling, 441.85, EUR, id X100001, day 6
    spending income           main, Veksling, -500, at 09:14:02 | other, Veksling, 441.85, EUR, at 09:14:02
    spending income           main, Veksling, -500, at 00:00:00 | main, Veksling, 441.85, EUR, at 00:00:00
    spending income           main, Veksling, -500, id X100001 | main, Veksling, 441.85, EUR, id X100001, day 9
    leg leg                   main, Out, -500, at 09:14:02 | main, Money, 441.85, EUR, at 09:14:02
    spending income           main, Tindle, -500, at 09:14:02 | main, Pia Lind, 441.85, EUR, at 09:14:02
    spending income           main, Fee, -5, at 09:14:02 | main, Deposit, 441.85, EUR, at 09:14:02
    spending income           main, Purchase, -5, at 09:14:02 | main, Deposit, 441.85, EUR, at 09:14:02
    spending income           main, Withdrawal, -5, at 09:14:02 | main, Interest, 4.85, EUR, at 09:14:02
    trade income              main, Securities purchase, -500, at 09:14:02 | main, Deposit, 441.85, EUR, at 09:14:02
    leg leg                   main, Transfer Holiday, -50, at 09:14:02 | main, Transfer Holiday, 50, at 09:14:02
    spending income           main, Transfer Holiday, -50, at 09:14:02 | main, Transfer Pia, 50, at 09:14:02
    spending income           main, Transfer Holiday, -50, at 09:14:02 | main, Transfer Holiday, 20, at 09:14:02
    spending refund           main, Tindle, -50, at 09:14:02 | main, Tindle, 50, at 09:14:02
    alone income              main, Currency exchange, -500, at 09:14:02 | main, Pia Lind, 441.85, EUR, at 09:14:02
    spending alone            main, Tindle, -500, at 09:14:02 | main, Currency exchange, 441.85, EUR, at 09:14:02
    alone alone               main, Currency exchange, -500, at 09:14:02 | main, Currency exchange, 490, at 09:14:02
    spending income           main, Veksling, -500, at 09:14:02, is spending | main, Veksling, 441.85, EUR, at 09:14:02
    spending income           main, Veksling, -500, at 09:14:02 | main, Veksling, 441.85, EUR, at 09:14:02, is income
    leg spending leg          main, Veksling, -500, at 09:14:02 | main, Veksling, -20, at 09:14:02 | main, Veksling, 441.85, EUR, at 09:14:02
    income income             main, Veksling, 500, at 09:14:02 | main, Veksling, 441.85, EUR, at 09:14:02
    spending spending income  main, Veksling, -500, at 09:14:02 | main, Veksling, -20, EUR, at 09:14:02 | main, Pia Lind, 5, at 09:14:02
  `);
});

describe("a purchase in another currency", () => {
  cases(`
    leg spending leg leg leg  paypal, Tindle, -20, EUR | paypal, Currency conversion, -22.10 | paypal, Currency conversion, 20, EUR | paypal, Currency conversion, -22.30 | paypal, Currency conversion, 20, EUR
    leg spending leg          paypal, Tindle, -20, EUR | paypal, Currency conversion, -22.10 | paypal, Currency conversion, 20, EUR
    spending leg leg          wise, Tindle, -20, EUR | wise, Currency conversion, -22.10 | wise, Currency conversion, 20, EUR
    spending leg leg          paypal, Tindle, -19, EUR | paypal, Currency conversion, -22.10 | paypal, Currency conversion, 20, EUR
    spending leg leg          paypal, Tindle, -20, EUR, day -1 | paypal, Currency conversion, -22.10 | paypal, Currency conversion, 20, EUR
    spending leg leg          paypal, Tindle, -20, GBP | paypal, Currency conversion, -22.10 | paypal, Currency conversion, 20, EUR
    spending leg leg          main, Tindle, -20, EUR | paypal, Currency conversion, -22.10 | paypal, Currency conversion, 20, EUR
    alone alone               main, Currency exchange, -500 | main, Currency exchange, 490
  `);
});

describe("a wallet's purchase", () => {
  cases(`
    spending income     main, PAYPAL, -50, day 1 | paypal, Pia Lind, 50
    spending spending   main, PAYPAL, -50, day 1 | paypal, Tindle, -50, EUR
    leg spending alone  main, PAYPAL, -50, day 1 | paypal, Tindle, -50 | paypal, Top up, 20, day -3
    spending alone      main, PAYPAL, -50, day 1 | paypal, Withdrawal, -50
    leg spending        main, PAYPAL, -50, day -1 | paypal, Tindle, -50
    spending alone      main, PAYPAL, -50 | paypal, Top up, 49
  `);
});

describe("a name that pairs show to be the holder's", () => {
  cases(`
    leg leg leg leg        main, Transfer to ...8820, -300, day -9 | other, Pia Lind, 300, day -9 | main, Pia Lind, -50 | other, Pia Lind, 50
    leg leg leg leg        2 bills: main, Transfer to ...8820, -300, day -9 | other, Transfer Pia Lind, 300, day -9 | main, Pia Lind, -51.23 | giro, Pia Lind, 51.23
    leg leg alone          2 bills: main, Transfer to ...8820, -300 | other, Transfer Pia Lind, 300 | main, Transfer Pia Lind, -7, day 9
    leg leg spending       2 bills: main, Transfer to ...8820, -300 | other, Transfer Holiday, 300 | main, Transfer Holiday, -7, day 9
    leg leg spending       2 bills: main, Transfer to ...8820, -300 | other, Transfer roof repair kitchen paint, 300 | main, Transfer roof repair kitchen paint, -7, day 9
    leg leg spending       2 bills: main, Transfer to ...8820, -300 | other, Transfer Oak Harbor Bank, 300 | main, Transfer Oak Harbor Bank, -7, day 9
    alone income spending  2 bills: main, Transfer to ...8820, -300 | other, Zelle Pia Lind, 300 | main, Transfer Pia Lind, -7, day 9
    leg leg alone          3 bills: main, Zelle Pia Lind, -300 | other, Zelle, 300 | main, Transfer Pia Lind, -7, day 9
    leg leg spending       2 bills: main, Transfer to ...8820, -300 | other, Pia Lind, 300 | main, Transfer Pia Lind, -7, day 9
    leg leg spending       2 bills: main, Transfer PayPal Tindle Books, -300 | paypal, Top up, 300 | main, Transfer Tindle Books, -7, day 9
  `);
});

describe("a wallet's or a broker's own row", () => {
  cases(`
    spending         schwab, Zelle transfer, -100
    spending         schwab, Standing order, -100
    alone            schwab, Withdrawal, -100
    spending         schwab, Bill pay transfer, -100
    alone            wise, Deposit, 100
    income           wise, Transfer, 100
    income           wise, Deposit Pia Lind, 100
    income spending  wise, Internal transfer Pia Lind, 100 | main, Ramblers Club, -100
    spending income  wise, Kiosk, -5, payee Kiosk | wise, Whatever, 100
    spending alone   paypal, Kiosk, -5, payee Kiosk | paypal, Whatever, 100
  `);
});

describe("one name on both legs", () => {
  cases(`
    leg leg                    main, Pia Lind Holiday, -300 | other, Pia Lind, 300
    spending income, probable  main, Holiday Pia, -300 | other, Pia, 300
    spending income            main, Oak Lettings, -300 | other, Oak Brewing, 300
    leg leg                    main, Oak Hill Lettings, -300 | other, Oak Hill Rentals, 300
    spending income, probable  main, Zelle, -100 | other, Zelle Pia Lind, 100
    spending income, probable  main, Zelle Pia Lind, -100 | other, Zelle, 100
    leg leg                    main, Zelle Ada Quist, -100 | other, Zelle Ada Quist, 100, day 3
    leg leg                    wise, Sent money Pia Lind, -100 | main, Pia Lind, 100, day 3
    spending refund            wise, Sent money Pia Lind, -100 | main, Pia Lind, 100, day 4
    spending income            wise, Sent money Pia Lind, -100 | main, Pia Lind, 100, day -1
    leg leg                    other, Sent money Pia Lind, -100 | main, Pia Lind, 100, day 4
  `);
});

describe("a tie", () => {
  cases(`
    spending income  main, Tindle, -300, id A1234567 | other, Pia Lind, 300, id A1234567
    leg leg          main, Transfer Tindle, -300, id A1234567 | other, Pia Lind, 300, id A1234567
    spending income  main, Transfer Tindle, -300, id A1234567 | other, Pia Lind, 300, id A1234568
    spending income  main, Transfer Tindle, -300, id A12 | other, Pia Lind, 300, id A12
    spending income  main, Transfer Tindle FT1234567, -300 | other, Pia Lind FT7654321, 300
    spending income  main, Transfer Tindle 300.00, -300 | other, Pia Lind, 300
    spending income  main, Transfer Tindle, -300, rate 1 | other, Transfer Pia Lind, 300, EUR
    leg leg          main, Transfer Tindle, -500, rate 0.885 | other, Transfer Pia Lind, 441.85, EUR
    spending income  main, Transfer Tindle, -500, rate 0.886 | other, Transfer Pia Lind, 441.85, EUR
  `);
});

describe("weak wording", () => {
  cases(`
    leg leg leg leg            main, Transfer Pia Lind, -87.13, day -9 | other, Deposit, 87.13, day -9 | main, Transfer Pia Lind, -100 | other, Deposit, 100
    leg leg                    main, Transfer to pot, -100 | other, Internal transfer ...4417 holiday, 100, day 2
    leg leg                    main, Transfer to pot ...8820, -100 | other, Ramblers Club, 100
    leg leg                    main, Internal transfer holiday, -100, payee Oak | wise, Top up, 100
    leg leg                    main, Credit card bill Osprey, -100, payee Osprey | other, Payment thank you Heron, 100, payee Heron
    leg leg                    main, Standing order to savings Oak Lettings, -100 | other, Internal transfer holiday, 100
    leg leg                    main, Ramblers Club, -87.13 | other, Internal transfer holiday, 87.13
    leg leg                    main, Transfer to pot ...8820, -100, is transfer | other, Transfer Pia Lind, 100
    spending income, probable  main, Credit card bill, -100, payee Osprey | other, Orchard Bank, 100
    leg leg                    main, Transfer to savings, -100, is transfer | other, Transfer Pia Lind, 100
    leg leg                    wise, Internal transfer, -100 | main, Ramblers Club, 100
    leg leg                    main, Transfer to pot, -100 | other, Deposit, 100
    leg leg                    main, Transfer to pot, -100 | other, Transfer ...4417 holiday, 100
    leg leg                    main, Internal transfer holiday, -100 | other, Internal transfer roof, 100
    leg leg                    main, Internal transfer holiday, -100 | other, Deposit, 100
    leg leg                    main, Internal transfer holiday, -100 | other, Ramblers Club, 100
    leg leg                    main, Internal transfer holiday, -87.13 | other, Ramblers Club, 87.13
    spending income, probable  main, Ramblers Club, -100 | other, Internal transfer holiday, 100
    spending income, probable  main, Orchard Bank, -100 | other, Internal transfer holiday, 100
    leg leg                    main, Transfer Orchard Bank, -100, payee Orchard Bank | other, Internal transfer holiday, 100
    leg leg                    main, Transfer Pia Lind, -100 | other, Internal transfer holiday, 100
    spending income, probable  main, Transfer, -100, payee Pia Lind | other, Internal transfer holiday, 100
    spending income, probable  main, Standing order Oak Lettings, -100 | other, Internal transfer holiday, 100
    spending income, probable  main, Credit card bill, -100 | other, Ramblers Club, 100
    leg leg                    main, Transfer, -100 | other, Deposit, 100
    spending income, probable  main, Transfer Pia Lind, -100 | other, Deposit, 100
    leg leg                    main, Transfer Pia Lind, -87.13 | other, Deposit, 87.13
    leg leg                    main, Transfer Orchard Bank, -100 | other, Deposit, 100
    leg leg                    main, Transfer Pia Lind, -100 | other, Transfer, 100
    leg leg                    main, Transfer, -100 | other, Transfer Pia Lind, 100
    spending income, probable  main, Transfer Pia Lind, -100 | other, Transfer Dov Harker, 100
    leg leg                    main, Transfer Pia Lind, -87.13 | other, Transfer Dov Harker, 87.13
    leg leg                    main, Transfer Orchard Bank, -100 | other, Transfer Dov Harker, 100
    leg leg                    main, Transfer Pia Lind, -100 | other, Transfer Orchard Bank, 100
    spending income            main, Transfer, -87.13, payee Pia Lind | other, Transfer, 87.13, payee Dov Harker
    leg leg                    main, Transfer, -87.13, payee Pia Lind | other, Transfer Dov Harker, 87.13
    leg leg                    main, Transfer Pia Lind, -87.13 | other, Transfer, 87.13, payee Dov Harker
    spending income            main, Transfer, -100 | main, Transfer, 100
    spending income, probable  main, Transfer, -100 | other, Transfer, 100, EUR
    leg leg                    main, Transfer GmbH, -100 | other, Deposit, 100
    leg leg                    main, Transfer USD, -100 | other, Deposit, 100
    leg leg                    main, Transfer Revolut, -100 | other, Deposit, 100
    leg leg                    main, Moved to, -100 | other, Deposit, 100
  `);
});

describe("the holder and the broker", () => {
  cases(`
    alone spending spending  main, Wise, -100 | schwab, Kiosk, -3 | wise, Kiosk, -3
    alone spending spending  main, Brokerage, -100 | wise, Kiosk, -3 | schwab, Kiosk, -3
    spending                 main, Transfer Quist, -100
    spending                 main, Transfer Ada, -100
    spending                 main, Transfer A Lind, -100
    spending spending        main, Revolut, -100 | schwab, Kiosk, -3
    alone spending           main, Schwab, -100 | wise, Kiosk, -3
    spending                 main, Transfer Ada Lind, -100
    spending                 main, Transfer Pia Quist, -100
    spending                 main, Transfer, -100, payee Ada Quist Lettings
    alone                    main, Transfer holiday, -100, payee Ada Quist
    alone spending           main, Vanguard, -100 | schwab, Kiosk, -3
    alone spending           main, Brokerage, -100 | schwab, Kiosk, -3
    spending spending        main, Brokerage, -100 | wise, Kiosk, -3
  `);
});

describe("legs of unequal amounts", () => {
  cases(`
    leg leg alone                       main, Withdrawal, -100 | other, Transfer ...4417, 100 | other, Transfer ...4417, 98
    income alone                        main, Withdrawal, 100 | other, Transfer ...4417, 98, EUR
    leg leg income                      main, Wise, -100 | wise, Deposit, 100 | wise, Received money, 98
    spending income                     main, Orchid card payment Osprey, -100 | orchid, Deposit, 98
    spending income                     main, Ada Quist fee, -100 | other, Deposit, 98, EUR
    spending spending income, probable  main, Wire, -2000 | main, Wire, -1990, day 1 | other, Wire, 1985, day 1
    alone income                        main, Wire to ...8820, -100 | other, POS Kiosk, 98
    leg leg                             main, Ada Quist, -100 | other, Transfer 4417 fee, 98
    spending income                     main, Withdrawal, -100, id A1234567 | other, Deposit, 98, id A1234567
    alone income                        main, Transfer to pot, -100 | other, Transfer, 98
    alone income                        paypal, Account hold, -100 | other, Transfer, 98
    spending income                     main, Wire fee, -100 | other, Transfer, 98
    spending income                     main, Zelle transfer, -100 | other, Zelle transfer, 98
    leg leg                             main, Withdrawal, -100 | other, Transfer ...4417, 98
    leg leg                             main, Ada Quist, -100 | other, Transfer ...4417, 98
    leg leg                             main, Wise, -100 | wise, Received money, 98
    spending alone                      main, Kiosk, -100 | other, Transfer ...4417, 98
    spending income                     main, Withdrawal, -100 | other, Deposit, 98
    alone refund                        main, Wire to ...8820, -100 | other, POS reversal, 98
    leg leg                             main, Wire to ...8820, -100, day 1 | other, Wire, 98
    alone income                        main, Wire, -100, is transfer | other, Wire, 98
    leg leg                             main, Wire Ada Quist, -2000 | other, Wire Ada Quist, 1985
    leg leg                             main, Wire Ada Quist, -2000 | other, Wire Ada Quist, 1785, EUR
    alone income, probable              main, Wire Ada Quist holiday, -2000, payee Ada Quist | other, Wire, 1985
    leg leg                             main, Wire to ...8820 holiday, -2000 | other, Wire, 1785, EUR
    leg leg                             wise, Sent money Pia Lind, -2000 | main, Transfer Pia Lind, 1985
    spending refund, probable           wise, Sent money Pia Lind, -2000 | main, Pia Lind, 1985
    spending income, probable           wise, Sent money Pia Lind, -2000 | main, Transfer Pia Lind, 1785, EUR
    spending income, probable           wise, Transfer, -2000 | main, Transfer, 1985
    spending income income, probable    main, Wire, -2000 | other, Wire, 1985 | other, Wire, 1980, day 1
  `);
});

describe("money in from a payee", () => {
  cases(`
    spending income                  main, Shop, -50, day -9, payee Tindle | main, Cashback, 50, payee Tindle
    spending refund                  main, Shop, -50, day -9, payee Tindle | main, Shop, 50, payee Tindle
    spending spending income income  main, Tindle, -50, day -9 | main, Tindle, -50, day -8 | main, Tindle, 50, day -2 | main, Tindle, 400
    spending income                  main, Tindle, -50, day -9 | main, Zelle Tindle, 50
    spending income                  main, Tindle, -50, day -9 | main, Tindle bonus, 50
    spending income                  paypal, Pia Lind, -50, day -9 | paypal, Pia Lind, 20
    spending refund                  main, Tindle, -50, day -9 | main, Tindle, 50
    spending income                  main, Tindle, -50, day -9 | main, Tindle, 60
    spending income income           main, Tindle, -50, day -9 | main, Tindle, 20, day -5 | main, Tindle, 20
    spending income                  main, Tindle, -50, day -9 | main, Tindle, 20, EUR
    alone income                     main, Tindle, -50, day -9, is transfer | main, Tindle, 50
    spending income                  main, Transfer Tindle, -50, day -9 | main, Transfer Tindle, 50
    spending refund                  main, POS Tindle, -50, day -9 | main, Transfer Tindle, 50
    spending spending income         main, Tindle, -50, day -9 | main, Tindle, -10, day -8 | main, Tindle, 55
  `);
});

describe("a trade", () => {
  cases(`
    trade trade     main, Securities purchase, -500, at 09:14:02 | main, Securities purchase, 441.85, EUR, at 09:14:02
    alone trade     main, Transfer to ...8820, -100 | other, Securities sale transfer, 100
    alone trade     main, Transfer to ...8820, -100 | other, Securities sale, 100
    trade spending  main, Securities sale, 500, at 09:14:02 | main, Withdrawal, -441.85, EUR, at 09:14:02
    trade           schwab, Securities purchase, -500
    trade           schwab, Buy, -500
    spending        schwab, Buy fee, -5
    spending        wise, Buy, -500
  `);
});

describe("a broker with no export", () => {
  cases(`
    alone     main, VANGUARD BUY INVESTMENT PPD ID: 12345, -500
    alone     main, FID BKG SVC LLC MONEYLINE, -500
    alone     main, Trading 212, -500
    spending  main, Fidelity Life Insurance, -50
    spending  main, Vanguard Cleaning, -50
    spending  main, Vanguard fee, -5
    income    main, Robinhood, 500
    spending  schwab, Schwab, -5
    spending  main, Compra Avanza, -9
    spending  card, Avanza, -9
  `);
});

describe("the holder's name beside other words", () => {
  cases(`
    leg leg                    main, PayID to A Quist spending, -450 | other, Osko received Ada Quist holiday, 450, day 2
    spending income            main, Greystone INDN Ada Quist, -450 | other, Pia Lind, 450
    leg leg                    main, Zelle to Ada Quist rent, -450 | other, Zelle from Dov Harker, 450
    spending income            main, Zelle to Pia Lind rent, -450 | other, Zelle from Dov Harker, 450
    alone                      wise, Holiday, -450, payee Ada Quist
    spending                   main, Holiday, -450, payee Ada Quist
    leg leg                    wise, Pia Lind, -500, foreign 441.85 | main, Wise Europe, 441.85, EUR
    leg leg                    main, e-Transfer RBC, -100 | other, Email Trfs, 100
    leg leg alone              3 bills: main, Transfer Pia Lind Qwxz Kiwi, -300, day -9 | other, Transfer Pia Lind Zzyx Kiwi, 300, day -9 | giro, Transfer Pia Lind, -7
    leg leg                    main, Fenwick Type Tax, -1500 | other, Fenwick Type Studio, 1500
    spending refund, probable  main, Fenwick Type Tax, -1500 | other, Fenwick Type Studio, 1500, day 1
    leg leg                    main, Wire Ada Quist, -2000 | other, Ada Quist own funds, 1985, day 3
    leg leg                    main, Quist Type Studi Tax, -1500 | other, A Quist Quist Type Studio, 1500
  `);
});

describe("rows that follow each other", () => {
  cases(`
    leg leg                    3 bills: wise, Sent money, -2000, payee Rhiannon Pryce | main, Faster payment, 2000, payee R Pryce
    leg leg                    2 bills: wise, Sent money, -2000, payee Rhiannon Pryce | main, Faster payment, 2000, payee R Pryce
    leg leg                    3 bills: main, Transfer Oak Lettings, -900 | other, Pia Lind, 900
    spending income            4 times: main, Transfer Oak Lettings, -900 | other, Pia Lind, 900
    leg leg                    3 times: main, Betaling Pia Lind, -900 | other, Transfer Utland Pia Lind, 900, day 1
    leg leg                    main, Ferie, -900 | giro, Ferie, 900
    spending refund, probable  main, Ferie, -900 | giro, Ferie, 900, day 1
    alone                      main, Withdrawal to Tangerine Savings Account, -100
    spending                   savings, Withdrawal Savings Account, -100
    spending                   main, Withdrawal savings Pia Lind, -100
    leg leg                    schwab, Payout payment, -400 | main, Inward Schwab Trust, 400
    leg leg                    main, Wire Pia Lind, -2000 | other, Wire Pia Lind, 1985, day 1
    leg leg alone              wise, Sent money Pia Lind, -675, day -9 | main, Wise, 675, day -8 | wise, Sent money Pia Lind, -650, day 31
    leg alone leg              wise, Sent money Pia Lind, -500 | other, Deposit from linked account, 500, day -1 | main, Pia Lind FPI, 500
  `);
});
