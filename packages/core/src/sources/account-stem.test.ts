import { expect, test } from "vitest";
import { accountStemOf } from "./account-stem.js";

test.each([
  ["Card3307_Activity_20250131.CSV", "Card3307_Activity"],
  ["Card2019_Activity_20250131 (1).CSV", "Card2019_Activity"],
  ["Umsaetze (2).csv", "Umsaetze"],
  ["savings-8820-2025-03.csv", "savings-8820"],
  ["savings-8820-2025-Q1.csv", "savings-8820"],
  ["savings-0312-2025-03-31.csv", "savings-0312"],
  ["card-2019.csv", "card-2019"],
  ["checking 2024.csv", "checking"],
  ["checking-jan.csv", "checking"],
  ["Giro März 2025.csv", "Giro"],
  ["market-stall.csv", "market-stall"],
  ["StatementMarch2025_4417.csv", "Statement_4417"],
  ["account-statement_2025-01-01_2025-04-30_en-ie_4573eb.csv", "account-statement_en-ie"],
  ["ALDER_01-12-2024_14-12-2024.csv", "ALDER"],
  ["41190263_20250223_1844.csv", "41190263"],
  ["export_20250101_20250131.csv", "export"],
  ["History_20250418043121.csv", "History"],
  ["umsaetze-12345678-25.03.2025_11_45.csv", "umsaetze-12345678"],
  ["export-2.csv", "export"],
  ["export - Copy.csv", "export"],
  ["visa/2025/2025-01.tsv", "visa"],
  ["2025-01.csv", "account"],
])("%s belongs to %s", (name, stem) => {
  expect(accountStemOf(name)).toBe(stem);
});
