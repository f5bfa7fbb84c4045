import type { Reader } from "./reader.js";
import { csvReader } from "./table/csv/csv-reader.js";

/** Every format. The first to recognise a file reads it, so CSV, which takes any, comes last. */
export const READERS: readonly Reader[] = [csvReader];
