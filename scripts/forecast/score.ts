// Scores the forecast of a checking account on invented households, against the days that follow their exports.
//   tsx scripts/forecast/score.ts [--households 120] [--first-seed 1] [--history 365] [--days 30] [--bar 0.45]
import { parseArgs } from "node:util";
import { openLedger } from "../../packages/core/src/index.js";
import { formatDay } from "../../packages/core/src/values/calendar.js";
import { inventHousehold, PAY_RHYTHMS } from "./household.js";

const option = (value: string): { type: "string"; default: string } => ({ type: "string", default: value });
const { values } = parseArgs({
  options: {
    households: option("120"),
    "first-seed": option("1"),
    history: option("365"),
    days: option("30"),
    bar: option("0.45"),
  },
});
const mean = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

const scores = Array.from({ length: Number(values.households) }, (_, place) => {
  const { pay, today, files, balanceOn } = inventHousehold(
    Number(values["first-seed"]) + place,
    Number(values.history),
  );
  const exports = Object.entries(files(today)).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
  const ledger = openLedger({ files: exports, currency: "USD", maxResultBytes: 1e6 });
  const { days } = ledger.forecast({ account: "checking", as_of: formatDay(today), days: Number(values.days) });
  const truth = days.map((_, ahead) => balanceOn(today + ahead + 1) / 100);
  const error = (guess: (ahead: number) => number): number =>
    mean(truth.map((balance, ahead) => Math.abs(guess(ahead) - balance)));
  return {
    pay,
    share: error((ahead) => Number(days[ahead].balance)) / error(() => balanceOn(today) / 100),
    held: mean(days.map(({ low, high }, ahead) => Number(Number(low) <= truth[ahead] && truth[ahead] <= Number(high)))),
  };
});

for (const pay of [...PAY_RHYTHMS, "all"]) {
  const own = scores.filter((score) => pay === "all" || score.pay === pay);
  const [share, held] = [mean(own.map((score) => score.share)), mean(own.map((score) => score.held))];
  console.log(
    `${pay.padEnd(14)} error ${share.toFixed(2)} of a flat balance's, band held on ${Math.round(held * 100)}% of days`,
  );
}
if (!(mean(scores.map(({ share }) => share)) <= Number(values.bar))) process.exitCode = 1;
