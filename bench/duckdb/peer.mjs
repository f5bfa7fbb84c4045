// Loads a folder into an in-memory table, then answers each line of stdin, a period, with a line of cashflow.
import { join } from "node:path";
import { createInterface } from "node:readline";
import { DuckDBInstance } from "@duckdb/node-api";

const [dir, mode] = process.argv.slice(2);

const TOLD = `, auto_detect = false, header = true, columns = {
  Date: 'DATE', Account: 'VARCHAR', Description: 'VARCHAR', Category: 'VARCHAR',
  Amount: 'DECIMAL(18,2)', Currency: 'VARCHAR', Balance: 'DECIMAL(18,2)' }`;
// By default DuckDB detects the first file's layout and assumes it for the rest. ledger-mcp detects each file's own.
const OPTIONS = { told: TOLD, "detect-each": ", union_by_name = true" };
const PERIODS = { month: "strftime(start, '%Y-%m')", quarter: "year(start) || '-Q' || quarter(start)" };

const connection = await (await DuckDBInstance.create(":memory:")).connect();
const files = `read_csv('${join(dir, "*.csv").replaceAll("'", "''")}'${OPTIONS[mode] ?? ""})`;
// The running balance makes every true row distinct, and the generator's category marks its transfers.
const rows = mode === "overlap" ? `(SELECT DISTINCT * FROM ${files} WHERE Category <> 'Transfer')` : files;
await connection.run(`CREATE TABLE rows AS SELECT * REPLACE (Amount::DECIMAL(18,2) AS Amount) FROM ${rows}`);

for await (const period of createInterface({ input: process.stdin })) {
  const result = await connection.runAndReadAll(`
    SELECT ${PERIODS[period]} AS key, inflow::VARCHAR AS inflow, outflow::VARCHAR AS outflow
    FROM (
      SELECT date_trunc('${period}', Date) AS start,
        coalesce(sum(Amount) FILTER (Amount > 0), 0) AS inflow, coalesce(sum(Amount) FILTER (Amount < 0), 0) AS outflow
      FROM rows GROUP BY start, Currency
    ) ORDER BY key`);
  console.log(JSON.stringify(result.getRowObjectsJson()));
}
