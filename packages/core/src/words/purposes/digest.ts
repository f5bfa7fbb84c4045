/** Stands for this folder in `input_hash`, so that no call reads the tables to hash them. `golden:update` rewrites it. */
export const TABLES_DIGEST = "25a763d64a0362a8";
