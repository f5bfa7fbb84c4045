export type { SourceFile } from "./rows/file-reading.js";
export type { Change, SavedFile } from "./saved/document.js";
export { type ErrorCode, LedgerError } from "./values/errors.js";
export { type Export, exportInput } from "./export/export.js";
export type * from "./export/report/report-data.js";
export { reportInput } from "./export/report/report.js";
export {
  createLedgerCache,
  type Ledger,
  type LedgerCache,
  type LedgerInput,
  openLedger,
  type ToolArguments,
  type ToolName,
  type ToolResult,
} from "./open-ledger.js";
export { type Transaction, transactionJsonSchema, transactionSchema } from "./query/transaction.js";
export { schemas } from "./schemas.js";
