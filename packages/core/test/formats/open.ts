import { loadFile, openLedger } from "../../src/index.js";

export async function open(contents: Record<string, string | Uint8Array>, saved = []) {
  const files = Object.entries(contents).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
  return openLedger({ files: await Promise.all(files.map(loadFile)), saved, currency: "EUR" });
}

/** Each transaction as "date amount description". */
export function listed(ledger) {
  return [...ledger.transactions()].map(({ date, amount, description }) => `${date} ${amount} ${description}`);
}

export function balancesOf(ledger) {
  return ledger.balances({ as_of: "2099-12-31" }).accounts.map(({ balance }) => balance);
}

/** What `import_csv` says of one file, with its transactions and its balances. */
export async function readOne(name: string, content: string | Uint8Array, mapping?) {
  const files = { [name]: content };
  const { write } = mapping ? (await open(files)).importCsv({ file: name, mapping, save: true }) : { write: null };
  const ledger = await open(files, write ? [write] : []);
  return { ...ledger.importCsv({ file: name }).result, ledger, rows: listed(ledger), balances: balancesOf(ledger) };
}
