import { z } from "zod";
import { parseIsoDay } from "./calendar.js";
import { CURRENCY_CODES } from "./currencies.js";
import { DECIMAL_PATTERN } from "./decimal.js";
import { parsePeriod } from "./periods.js";

export const decimalSchema = z
  .string({ error: 'expected a decimal number in a string, such as "-12.50"' })
  .refine((text) => DECIMAL_PATTERN.test(text), 'expected a plain decimal number, such as "-1234.50"');

export const daySchema = z.string().refine((text) => parseIsoDay(text) !== undefined, "expected a day as YYYY-MM-DD");

export const periodSchema = z
  .string()
  .refine(
    (value) => parsePeriod(value) !== undefined,
    "expected a day, month, quarter or year: 2026-02-14, 2026-02, 2026-Q1 or 2026",
  );

export const currencySchema = z
  .string()
  .toUpperCase()
  .refine((code) => CURRENCY_CODES.has(code), "expected an ISO 4217 currency code, such as USD");
