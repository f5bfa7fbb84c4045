// The invented year that the manual's pictures show.
import { Random } from "../../lab/src/world/random.js";

type Row = readonly [day: number, description: string, cents: number];

/** Its name, the least and most visits in a month, and the least and most dollars. */
const SHOPS = [
  ["Greenleaf Supermarket", 4, 5, 60, 150],
  ["Luna Trattoria", 1, 4, 35, 110],
  ["Blue Door Cafe", 4, 9, 4, 14],
  ["Hilltop Fuel", 2, 3, 38, 64],
  ["Trailhead Clothing", 0, 2, 45, 190],
] as const;
const ONE_OFFS: Readonly<Record<string, Row>> = {
  "2025-08": [9, "Harbourview Hotel", -148_000],
  "2025-12": [14, "Fernwood Furniture", -96_500],
  "2026-03": [21, "Bluebird Airlines", -64_280],
};

function rowsOf(month: string): Row[] {
  const random = new Random(`picture ${month}`);
  const pay = month < "2026" ? 262_000 : 281_500;
  const visits = SHOPS.flatMap(([name, fewest, most, least, dearest]) =>
    Array.from({ length: random.between(fewest, most) }, (): Row => [
      random.between(1, 28),
      name,
      -random.between(least * 100, dearest * 100),
    ]),
  );
  const rows: Row[] = [
    [1, "Northwind Studio Payroll", pay],
    [15, "Northwind Studio Payroll", pay],
    [2, "Maple Court Rent", -165_000],
    [9, "City Electric", -random.between(8000, 14_000)],
    [12, "Quayside Gym", month < "2026-02" ? -3900 : -4400],
    ...(ONE_OFFS[month] ? [ONE_OFFS[month]] : []),
    ...visits,
  ];
  return rows.sort(([a], [b]) => a - b);
}

export function inventedExport(): string {
  let balance = 410_000;
  const lines = Array.from({ length: 12 }, (_, place) =>
    new Date(Date.UTC(2025, 6 + place)).toISOString().slice(0, 7),
  ).flatMap((month) =>
    rowsOf(month).map(([day, description, cents]) => {
      const amounts = [cents, (balance += cents)].map((each) => (each / 100).toFixed(2));
      return [`${month}-${String(day).padStart(2, "0")}`, description, ...amounts, "USD"].join();
    }),
  );
  return ["Date,Description,Amount,Balance,Currency", ...lines].join("\n");
}
