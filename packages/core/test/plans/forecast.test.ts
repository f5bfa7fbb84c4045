import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inventHousehold } from "../../../../scripts/forecast/household.js";
import { formatDay } from "../../src/values/calendar.js";
import { allPages, codes, csv, expectRefsToHold, failure, folder, PLAIN } from "../ledger/folder.js";
import { account, cents, every, inOrder, monthly, runs } from "./rows.js";

const PAY = monthly(25, "ACME PAYROLL", 2000);
const RENT = monthly(3, "OAK HOMES RENT", -1900);
const home = (...rows) => folder({ "checking.csv": account([...PAY, ...RENT, ...rows]) });
const events = (result) => result.events.map(({ date, amount, basis }) => [date, amount, basis]);
const paydays = (days, span = 62) =>
  folder({ "checking.csv": account(days.map((day) => [day, "ACME PAYROLL", 900])) })
    .ledger.forecast({ days: span })
    .events.map(({ date }) => date.slice(5));
const in2025 = (text) => text.split(" ").map((day) => `2025-${day}`);

test("it starts from the last row, and gives the lowest point and the first day under a floor", () => {
  const { ledger } = home();
  const result = ledger.forecast({ floor: "0.01" });
  expect(result).toMatchObject({ estimate: true, complete: true, warnings: [] });
  expect(result.accounts).toMatchObject([
    {
      start: { date: "2025-06-25", balance: "1600.00" },
      lowest: { date: "2025-07-03", balance: "-300.00" },
      end: { date: "2025-07-25", balance: "1700.00" },
      first_below: "2025-07-03",
    },
  ]);
  expect(result.days).toHaveLength(30);
  expect(ledger.forecast({ floor: "-300" }).accounts[0].first_below).toBeNull();
  expectRefsToHold(ledger, result);
});

describe("pay days", () => {
  test("weekly and fortnightly keep to their weekday, and come before Christmas Day", () => {
    expect(
      paydays(
        every(7, "2025-03-07", 12).map(([day]) => day),
        15,
      ),
    ).toEqual(["05-30", "06-06"]);
    expect(
      paydays(
        every(14, "2026-08-07", 9).map(([day]) => day),
        45,
      ),
    ).toEqual(["12-11", "12-24", "01-08"]);
  });
  test("twice a month, before a weekend", () => {
    const days = in2025("01-15 01-31 02-14 02-28 03-14 03-31 04-15 04-30");
    expect(paydays(days)).toEqual(["05-15", "05-30", "06-13", "06-30"]);
  });
  test("monthly, after a weekend where the past says so", () => {
    expect(paydays(in2025("01-15 02-17 03-17 04-15"))).toEqual(["05-15", "06-16"]);
  });
  test("the last Friday", () => {
    expect(paydays(in2025("01-31 02-28 03-28 04-25 05-30"))).toEqual(["06-27", "07-25"]);
  });
});

test("a raise stays and a bonus does not", () => {
  const next = (last) =>
    folder({
      "checking.csv": account(monthly(25, "ACME PAYROLL", (month) => (month === 6 ? last : 2000))),
    }).ledger.forecast().events[0].amount;
  expect([next(2100), next(3500)]).toEqual(["2100.00", "2000.00"]);
});

test("a bill that is a little late is still expected, and one that has stopped is not", () => {
  const { ledger } = home(...monthly(23, "CITY WATER", -40, 1, 5), ...monthly(10, "IRON GYM", -30, 1, 4));
  expect(ledger.forecast({ days: 20 }).events.map(({ date, description }) => [date, description])).toEqual([
    ["2025-06-26", "CITY WATER"],
    ["2025-07-03", "OAK HOMES RENT"],
  ]);
});

test("a tax that paused for two months last year pauses again", () => {
  const tax = [
    ...monthly(10, "COUNCIL TAX", -150, 1, 1),
    ...monthly(10, "COUNCIL TAX", -150, 4, 12),
    ["2026-01-10", "COUNCIL TAX", -150],
  ];
  const { events: coming } = folder({ "checking.csv": account(tax) }).ledger.forecast({ days: 95 });
  expect(coming.map(({ date }) => date)).toEqual(["2026-04-10"]);
});

test("ordinary spending goes on at its rate, and one huge purchase does not raise it", () => {
  const shopping = every(1, "2025-01-01", 176, "MARKET", (step) => (step % 2 ? -8 : -12));
  const ordinary = (...rows) => home(...shopping, ...rows).ledger.forecast({ days: 280 }).accounts[0].ordinary;
  expect(ordinary()).toBe("-2800.00");
  expect(ordinary(["2025-05-06", "MOTOR TOWN", -18_000])).toBe("-2800.00");
});

describe("a card that closes on the 20th and is paid on the 10th", () => {
  const spent = [0, 310, 840, 455, 1290, 620, 975];
  const charges = [
    ...monthly(2, "MARKET", (month) => -(spent[month] - 70 - 20 * month)),
    ...monthly(20, "DINER", (month) => -60 - 10 * month),
    ...monthly(21, "BOOKS", (month) => -20 - 10 * month),
    ["2024-12-21", "BOOKS", -20],
  ];
  const paid = (text, sign) => monthly(10, text, (month) => sign * spent[month - 1], 2, 6);
  const withCard = (onCard = [], inBank = []) =>
    folder({
      "checking.csv": account([...PAY, ...paid("SUMMIT CARD PAYMENT", -1), ...inBank]),
      "card.csv": csv(
        `${PLAIN},Card Number`,
        ...inOrder([...charges, ...paid("PAYMENT - THANK YOU", 1), ...onCard]).map(
          ([day, text, amount]) => `${day},${text},${amount.toFixed(2)},****3307`,
        ),
      ),
    }).ledger;
  const ofCard = (ledger, args) =>
    events(ledger.forecast({ account: "checking", ...args })).filter(([, , basis]) => basis !== "recurring");

  test("its next payment is its statement, which explain lists", () => {
    const ledger = withCard();
    expect(ofCard(ledger)).toEqual([["2025-07-10", "-975.00", "card_balance"]]);
    const { ref } = ledger.forecast({ account: "checking" }).events[0];
    expect(ledger.explain({ ref }).rows.map(({ amount }) => amount)).toEqual(["-70.00", "-785.00", "-120.00"]);
    expect(events(ledger.forecast({ account: "****3307" }))).toContainEqual(["2025-07-10", "975.00", "card_balance"]);
  });
  test("an early payment lowers it, and is expected from the bank until it shows there", () => {
    const early = [["2025-06-24", "PAYMENT - THANK YOU", 300]];
    const rest = ["2025-07-10", "-675.00", "card_balance"];
    expect(ofCard(withCard(early))).toEqual([["2025-06-26", "-300.00", "in_transit"], rest]);
    expect(ofCard(withCard(early, [["2025-06-25", "SUMMIT CARD PAYMENT", -300]]))).toEqual([rest]);
  });
  test("a what-if on the card reaches the account that pays it", () => {
    const expected = [{ account: "****3307", date: "2025-07-05", amount: "-500" }];
    const [without, withIt] = [{}, { expected }].map((args) => cents(ofCard(withCard(), { days: 50, ...args })[1][1]));
    expect(withIt - without).toBe(-50_000);
  });
});

test("a what-if is not saved, and a saved event can be listed and removed", () => {
  const own = home();
  const event = { account: "checking", date: "2025-06-30", amount: "-250", description: "Vet" };
  const whatIf = own.ledger.forecast({ expected: [{ ...event, account: undefined, cadence: "weekly" }], days: 12 });
  expect(
    events(whatIf)
      .filter(([, , basis]) => basis === "what_if")
      .map(([date]) => date),
  ).toEqual(["2025-06-30", "2025-07-07"]);
  expectRefsToHold(own.ledger, whatIf);
  expect(own.ledger.configure({ expected: [event] }).write).toBeNull();

  const [{ id }] = own.configure({ expected: [event] }).entries;
  expect(own.ledger.forecast().accounts[0].lowest.balance).toBe("-550.00");
  expect(own.ledger.overview({ list: "settings" }).settings).toEqual([{ list: "expected", id, ...event }]);
  own.configure({ remove: [id] });
  expect(own.saved.get("settings.json")).not.toContain("expected");
});

test("a saved series that the rows have come to show counts once", () => {
  const own = home();
  own.configure({ expected: [{ account: "checking", date: "2025-01-03", amount: "-1900", cadence: "monthly" }] });
  expect(events(own.ledger.forecast({ days: 20 }))).toEqual([["2025-07-03", "-1900.00", "saved"]]);
});

test("events that cannot count are refused or named", () => {
  const own = home();
  const event = { date: "2025-06-01", amount: "-5" };
  expect(codes(own.ledger.forecast({ expected: [event] }))).toEqual(["event_outside"]);
  expect(failure(() => own.configure({ expected: [{ ...event, account: "cheking" }] })).code).toBe("NOT_FOUND");
  expect(failure(() => own.ledger.forecast({ days: 731 })).code).toBe("INVALID_ARGUMENT");
  expect(own.ledger.forecast({ as_of: "2024" })).toMatchObject({ accounts: [], days: [] });
});

test("with no known balance it gives the events, and says how to supply one", () => {
  const own = folder({
    "checking.csv": csv(
      PLAIN,
      ...inOrder([...PAY, ...RENT]).map(([day, text, amount]) => `${day},${text},${amount}.00`),
    ),
  });
  const result = own.ledger.forecast();
  expect(result).toMatchObject({ complete: false, days: [], accounts: [{ lowest: null }], events: [{}, {}] });
  expect(result.warnings[0].next_step).toContain("opening_balance");
  own.configure({ accounts: [{ name: "checking", opening_balance: { date: "2025-01-01", amount: "1000" } }] });
  expect(own.ledger.forecast().accounts[0].lowest.balance).toBe("-300.00");
});

test("pages of a long forecast hold each day and each event once, within a band that widens", () => {
  const { today, files } = inventHousehold(3, 200);
  const args = { account: "checking", days: 400 };
  const { ledger } = folder(files(today));
  const whole = folder(files(today), { maxResultBytes: 1e6 }).ledger.forecast(args);
  expect(allPages(ledger.forecast, "days", args)).toEqual(whole.days);
  expect(allPages(ledger.forecast, "events", args)).toEqual(whole.events);
  const width = ({ low, high }) => cents(high) - cents(low);
  expect(width(whole.days[0])).toBeGreaterThan(0);
  expect(width(whole.days[99])).toBeGreaterThan(width(whole.days[9]));
});

test("a forecast as of a day is unchanged by later rows", () => {
  const figures = (files, as_of) => {
    const { accounts, events: coming, days } = folder(files, { maxResultBytes: 1e6 }).ledger.forecast({ as_of });
    return JSON.stringify([accounts, coming, days], (key, value) => (key.endsWith("ref") ? undefined : value));
  };
  fc.assert(
    fc.property(
      fc.nat(1000),
      fc.integer({ min: 40, max: 200 }),
      fc.integer({ min: 1, max: 90 }),
      (seed, history, later) => {
        const { today, files } = inventHousehold(seed, history);
        expect(figures(files(today + later), formatDay(today))).toBe(figures(files(today), formatDay(today)));
      },
    ),
    runs(15),
  );
});

test("the refs of a forecast from an earlier day name today's rows", () => {
  const { ledger } = home();
  const result = ledger.forecast({ as_of: "2025-04-30" });
  expect(ledger.explain({ ref: result.events[0].ref }).rows).toMatchObject([{ date: "2025-04-03" }]);
  expectRefsToHold(ledger, result);
});
