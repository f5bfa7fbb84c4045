export type { SourceFile } from "./rows/file-reading.js";
export type { Change, SavedFile } from "./saved/document.js";
export { type ErrorCode, LedgerError } from "./values/errors.js";
export type * from "./export/report/report-data.js";
