/** Stands for this folder in `input_hash`, so that no call reads the tables to hash them. `golden:update` rewrites it. */
export const TABLES_DIGEST = "bb761d492b147d26";
