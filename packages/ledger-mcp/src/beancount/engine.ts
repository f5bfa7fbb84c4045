// All that needs the Beancount engine is reached through here, so that a start with only a folder never loads it.
export * from "./answers.js";
export { missingEntries } from "./missing-entries.js";
export { queryFolder, queryLedger } from "./query.js";
