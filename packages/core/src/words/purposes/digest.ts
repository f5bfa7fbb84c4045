/** Stands for this folder in `input_hash`, so that no call reads the tables to hash them. `golden:update` rewrites it. */
export const TABLES_DIGEST = "9cd7b5db54f337a9";
