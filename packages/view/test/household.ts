// Half a year of an invented household: a price that rises and falls, a gym that lapses, a refund and a holding.
const months = [1, 2, 3, 4, 5, 6];
const STREAMBOX = ["9.99", "9.99", "12.99", "12.99", "10.99", "10.99"];

const rows = months.flatMap((month) => [
  [`2026-0${month}-01`, "ACME PAYROLL", "Pay", "3000.00"],
  [`2026-0${month}-02`, "MAPLE COURT RENT", "Rent", "-1200.00"],
  ...(month <= 3 ? [[`2026-0${month}-05`, "QUAYSIDE GYM", "Sport", "-39.00"]] : []),
  [`2026-0${month}-${10 + month}`, "Café Lune", "Dining", `-${month * 7}.50`],
  [`2026-0${month}-18`, "STREAMBOX", "", `-${STREAMBOX[month - 1]}`],
  ...(month === 3
    ? [
        ["2026-03-20", "TRAILHEAD OUTFITTERS", "Clothes", "-480.00"],
        ["2026-03-24", "TRAILHEAD OUTFITTERS REFUND", "Clothes", "60.00"],
      ]
    : []),
  [`2026-0${month}-28`, "CORNER SUPERMARKET", "Groceries", `-${80 + ((month * 37) % 50)}.10`],
]);

let balance = 100_000;
const lines = [["2025-12-18", "STREAMBOX", "", "-9.99"], ...rows].map((row) => {
  balance += Number(row[3].replace(".", ""));
  return `${row.join(",")},${(balance / 100).toFixed(2)},USD`;
});

export const HOUSEHOLD = {
  "checking.csv": ["Date,Description,Category,Amount,Balance,Currency", ...lines].join("\n"),
  "broker.csv": "Date,Description,Symbol,Quantity,Amount,Currency\n2026-01-20,Buy,VTI,4,-1000.00,USD\n",
  "prices.csv": "date,symbol,price,currency\n2026-06-26,VTI,275.00,USD\n",
  "euro.csv": "Date,Description,Amount,Currency\n2026-03-20,BOULANGERIE,-4.20,EUR\n2026-04-21,BOULANGERIE,-5.00,EUR\n",
};

export const PLANS = {
  budgets: [
    { name: "Clothes", amount: "100", currency: "USD", period: "month", when: { category: "Clothes" } },
    { name: "Eating out", amount: "60", currency: "USD", period: "month", when: { category: "Dining" } },
  ],
  rules: [{ when: { text: "supermarket" }, split: [{ amount: "10.00", category: "Pets" }, { category: "Groceries" }] }],
  save: true,
};
