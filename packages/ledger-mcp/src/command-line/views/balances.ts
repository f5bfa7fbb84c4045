import { table } from "../table.js";
import { figure, omitted, prose, text, type View } from "./view.js";

const UNKNOWN = "unknown";

export const balancesView: View<"balances"> = (result, { screen }) => {
  const { accounts, holdings, net_worth } = result;
  return {
    blocks: [
      table(screen, accounts, [
        text("As of", (row) => row.as_of),
        prose("Account", (row) => row.account),
        figure("Balance", (row) => row.balance ?? UNKNOWN),
        text("", (row) => row.currency),
        figure("Converted from", (row) => row.converted_from?.balance),
        text("", (row) => row.converted_from?.currency),
        text("Known to", (row) => row.known_to),
      ]),
      [
        ...table(screen, holdings, [
          text("Holding", (row) => row.symbol),
          prose("Account", (row) => row.account),
          figure("Units", (row) => row.units ?? UNKNOWN),
          figure("Cost", (row) => row.cost ?? UNKNOWN),
          figure("Value", (row) => row.value ?? UNKNOWN),
          figure("Gain", (row) => row.gain ?? UNKNOWN),
          text("", (row) => row.currency),
          text("Priced on", (row) => row.price_date),
        ]),
        ...omitted(result.holdings_omitted),
      ],
      [
        ...table(screen, net_worth, [
          text("As of", (row) => row.as_of),
          figure("Net worth", (row) => row.total ?? UNKNOWN),
          text("", (row) => row.currency),
          text("", (row) => (row.complete ? "" : "incomplete")),
        ]),
        ...omitted(result.net_worth_omitted),
      ],
    ],
    figures: [
      ...net_worth.map(({ as_of, currency, ref }) => ({ label: `net worth on ${as_of} (${currency})`, ref })),
      ...accounts.map(({ account, as_of, currency, ref }) => ({ label: `${account} on ${as_of} (${currency})`, ref })),
      ...holdings.flatMap(({ symbol, refs }) =>
        Object.entries(refs).map(([field, ref]) => ({ label: `${symbol} ${field}`, ref })),
      ),
    ],
  };
};
