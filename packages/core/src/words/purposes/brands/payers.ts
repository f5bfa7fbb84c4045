import type { PurposeTable } from "../vocabulary.js";

/** Who pays money in, in any country. A shop's name says nothing of income: it may be an employer or a customer. */
export const PAYER_BRANDS: PurposeTable = {
  wages: `^adp, ^gusto, paychex, paycom, paylocity, ceridian, trinet, justworks, rippling, ^deel, insperity, dfas`,
  sales: `^stripe, stripe payments, ^square, ^shopify, ^etsy, ^sumup, ^zettle, gumroad, ^paddle, lemon squeezy, upwork,
    fiverr, ^mollie, ^adyen, worldpay, ^ebay, ^vinted, poshmark, ^depop, adsense, airbnb payments, ^patreon`,
  benefits: `^ssa, ssa treas, soc sec, ^edd, vacp treas, ^dwp, hmrc child benefit, hmrc tax credits, familienkasse,
    bundesagentur fur arbeit, agentur fur arbeit, jobcenter, rentenversicherung, renten service, ^ams, ^caf,
    france travail, pole emploi, ^cnav, ^carsat, ^cpam, agirc arrco, ^sepe, ^inss, ^inps, ^uwv, ^svb,
    sociale verzekeringsbank, belastingdienst toeslagen, forsakringskassan, pensionsmyndigheten, ^nav,
    udbetaling danmark, ^kela, centrelink, ^winz, canada child, canada ccb, ^cpp, ^oas`,
  taxes: `^irs, irs treas, franchise tax, hmrc, hm revenue, canada revenue, canada rit, ^cra$, revenu quebec,
    finanzamt, finanzkasse, dgfip, finances publiques, agencia tributaria, ^aeat, autoridade tributaria,
    agenzia entrate, belastingdienst, skatteverket, skatteetaten, skattestyrelsen, verohallinto, urzad skarbowy, ^ato,
    ^ird, receita federal`,
};
