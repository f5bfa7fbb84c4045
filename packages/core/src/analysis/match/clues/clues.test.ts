import { describe, expect, test } from "vitest";
import { run } from "../../../../test/match-problems.js";

describe("a name and an equal amount", () => {
  const outcome = (party, text) => run([`A-1|${party}|01-10|812.40`], [`01-20|${text}|812.40`])[0].split(" ")[0];

  test.each([
    ["Müller & Söhne GmbH", "SEPA GUTSCHRIFT MUELLER U. SOEHNE"],
    ["Northgate Dental Practice", "NORTHGATE DENT"],
    ["Northgate Dental Practice", "BGC NORTHGATEDENTALPRA"],
    ["Northgate Dental Practice", "NDP LTD"],
    ["Harbour Property Management", "HARBOUR PROP MGMT"],
    ["Rita Okafor", "OKAFOR R"],
    ["Rita Okafor", "FROM MRS R OKAFOR"],
    ["Heron Works Ltd", "FPS HERON"],
    ["Heron Works Ltd", "HERONWORKSLTD"],
    ["Heron Works Ltd", "HERON WROKS"],
    ["K. Osei t/a Lantern Bakery", "LANTERN BAKERY"],
    ["Van der Berg Techniek B.V.", "/NAME/VAN DER BERG TECHN/REMI/"],
    ["Société Générale d'Étanchéité SARL", "VIR SEPA STE GENERALE DETANCHEITE"],
    ["Åkesson Bygg AB", "AAKESSON BYGG"],
    ["ООО Ромашка Плюс", "Оплата РОМАШКА ПЛЮС"],
    ["Green & Co", "GREEN & CO"],
    ["Quillon Ltd", "FPS QUILLON LIMITED"],
    ["山田商事", "振込山田商事"],
    ["Papeterie Saint-Éloi", "VIR PAPETERIE ST ELOI"],
    ["Heron Works Ltd", "S/O HERON"],
    ["Smith Brothers Limited", "SMITH BROS"],
    ["AB Consulting", "FPS A B CONSULTING"],
    ["3M", "ACH 3M COMPANY"],
  ])("finds %s in %s", (party, text) => expect(outcome(party, text)).toBe("missing_reference"));

  test.each([
    ["Heron Works Ltd", "HERON FOODS"],
    ["Martin Bell", "MRS K MARTIN"],
    ["Okafor Dental", "RITA OKAFOR"],
    ["Green & Co", "J GREEN"],
    ["Green & Co", "GREEN ENERGY"],
    ["Green & Co", "GREEN"],
    ["Quillon", "FPS QUILLON"],
    ["Quillon", "QUILLON LTD"],
    ["Quillon Ltd", "QUILON"],
    ["University of Leeds", "UNIVERSITY OF YORK"],
    ["North Star Logistics", "NORTH STAR BAKERY"],
  ])("only offers %s as a candidate for %s", (party, text) => expect(outcome(party, text)).toBe("ambiguous"));

  test.each([
    ["Tern Software Ltd", "R OKAFOR"],
    ["First Choice Cleaning", "FIRST DIRECT"],
    ["John Smith", "JANE SMITH"],
    ["John Smith", "M SMITH"],
    ["John Smith", "FPS E SMITH"],
    ["Tern Software Ltd", "WESTERN UNION"],
    ["Apex Services Ltd", "CITY SERVICES LTD"],
    ["", "CASH DEPOSIT"],
  ])("does not find %j in %s", (party, text) => expect(outcome(party, text)).toBe("unknown"));
});

describe("a reference with a part payment", () => {
  const outcome = (reference, text) =>
    run([`${reference}|Heron Works|01-10|900`, "X-77777|Heron Works|01-11|800"], [`01-20|HERON WORKS ${text}|250`]);

  test.each([
    ["INV-1004", "inv1004"],
    ["INV-1004", "1004"],
    ["INV-001004", "invoice no. 1004"],
    ["RE-2025-0042", "Re.Nr. 2025/0042 vom 10.01.2025"],
    ["RE-2025-0042", "Rechnung 42"],
    ["RE-2025-0042", "20250042"],
    ["17/2025", "fattura n. 17"],
    ["F25-A7K9", "f25a7k9"],
    ["RF18 5390 0754 7034", "RF18539007547034"],
    ["+++090/9337/55493+++", "090933755493"],
    ["2025000431", "20250 00431"],
  ])("reads %s in %s", (reference, text) =>
    expect(outcome(reference, text)).toContain(`partial_payment ${reference}=0`),
  );

  test.each([
    ["INV-1004", "INV-10045"],
    ["INV-1004", "ORDER 1004"],
    ["INV-1004", "EUR 1004.00"],
    ["RE-2025-0042", "RE-2024-0042"],
    ["INV-12", "12/01/2025"],
    ["INV-2025", "JANUARY 2025"],
    ["2025-0120", "2025-01-20"],
    ["INV-12", "INV 12/01/2025"],
  ])("does not read %s in %s", (reference, text) => expect(outcome(reference, text).join()).not.toContain("partial"));
});
