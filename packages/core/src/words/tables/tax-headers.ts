/** Header words for the tax in a list of invoices or bills. See `vocabulary.ts` for how a word is matched. */
export const TAX_HEADERS = {
  tax: `tax, taxes, taxtotal, totaltax, taxamount, salestax, vat, vatamount, gst, hst, pst, qst, cgst, sgst, igst, mwst, ust, mehrwertsteuer, umsatzsteuer, vorsteuer,
    steuer, tva, taxe, iva, impuesto, imposta, imposto, btw, btwbedrag, moms, momsbelopp, momsbeløb, mva, alv, käibemaks, pvm, pvn, dph, áfa, pdv, ddv, kdv, podatek,
    ндс, пдв, φπα, מע מ, 消費税, 税額, 税额, 부가세, 세액`,
  net: `net, netto, neto, nettobetrag, líquido, subtotal, sub total, zwischensumme, sous total, ht, hors, excl, exkl, ekskl, escl, ex, exc, before, pre, pretax, without, ohne,
    sin, sem, senza, bez, base, taxable, imponib, maatstaf, veroton, základ, без, 税抜, 小計, 不含税, 공급가액`,
  gross: `incl, inkl, inc, with, after, ttc, con, com, brutto, gross, 税込, =含税金额`,
  /** Not an amount of tax, though its header names the tax. */
  other: `rate, percent, pct, satz, steuersatz, taux, tipo, aliquota, tarief, percentage, sats, stawka, sazba, id, idnr, no, nr, number, nummer, code, reg, registration, type,
    year, point, scheme, withh, retenc, ritenuta, 税率`,
} as const;
