export { type Page, type QueryFailure, runQuery } from "./bql/query.js";
export { TABLE_NAMES } from "./bql/tables/tables.js";
export { filesInMemory, type LedgerFiles } from "./files.js";
export type { Ledger } from "./ledger.js";
export { type LoadedLedger, loadLedger } from "./load.js";
export type { Problem } from "./problems.js";
export { Day } from "./values/day.js";
