export const CADENCE_NAMES = [
  "weekly",
  "biweekly",
  "semimonthly",
  "fourweekly",
  "monthly",
  "bimonthly",
  "quarterly",
  "semiannual",
  "yearly",
] as const;
