import { setOf, wholePhrases } from "../word-list.js";

/** How the money moved, in words that are no part of anyone's name. */
export const MOVING_WORDS = `pos, pos debit, pos purchase, pos withdrawal, pos refund, pos credit, pos return,
    pos pur, point of sale, point of sale withdrawal, point of sale purchase, point of sale deposit, purchase,
    purchase return, retail purchase, authorized on, authorised on, recurring, recurring payment,
    recurring card purchase, checkcard, check card, chkcard, debit, debit card, debit card payment,
    debit card transaction, dbt crd, dbt purchase, card purchase, card payment, card transaction, card refund,
    card no, card number, with pin, pin purchase, signature purchase, pur, crd pur, chk card pur, w d, vdp, vdc, cnc,
    non pin, visa, visa debit, visa credit, visa dda pur, dda purchase, dda pur, vis, mastercard, debit mastercard,
    mastercard debit, contactless, contactless payment, eftpos, interac, idp purchase, opos, fpos, apos, apple pay,
    applepay, aplpay, google pay, gglpay, sales, ach, ach credit, ach deposit, ach withdrawal, ach pmt,
    electronic withdrawal, electronic deposit, electronic payment, external withdrawal, external deposit, withdrawal,
    ext withdrawal, ext deposit, received, qr, automatic payment, adjustment, upi, neft, imps, deposit, preauthorized,
    pre authorized, pre auth, preauthorized credit, direct debit, direct deposit, direct dep, direct credit, dd, d d,
    ddr, s o, sto, bgc, fpi, fpo, tfr, bacs, bac, chaps, eft, bpay, standing order, bank giro credit, bank credit,
    automated credit, faster payment, faster payments, faster payments receipt, bill payment, bill pay, billpay,
    via faster payment, payment, payments to, online payment, mobile payment, web pmt, internet payment,
    ibank payment, acb credit, autopay, transfer, online transfer, online banking transfer, bank transfer,
    mobile transfer, internet transfer, wire transfer, funds transfer, e transfer, etransfer, xfer, sent money,
    received money, money sent, money received, sent to, received from, paid to, refund, refunded, return, reversal,
    credit voucher, merchant credit, chargeback, payroll, salary, wages, credit salary, zelle, quickpay with zelle,
    zelle sent, zelle received, debit ebill, debit mobile banking, twint, kartenzahlung, debitkartenzahlung,
    kartenumsatz, kartenverfügung, karteneinsatz, girocard, ec, ec karte, elv, sepa, lastschrift, basislastschrift,
    folgelastschrift, erstlastschrift, belastung, gutschrift, überweisung, ueberweisung, online überweisung,
    online ueberweisung, echtzeitüberweisung, überweisungsgutschrift, dauerauftrag, zahlung, zahlungseingang, einkauf,
    erstattung, rückerstattung, rueckerstattung, storno, retoure, gehalt, lohn, cb, carte, achat, paiement,
    paiement par carte, facture carte, prlv, prélèvement, prélèvement européen, vir, virt, virement, vir inst,
    vir permanent, virement permanent, virement instantané, virement reçu, virement émis, vir recu, sepa reçu,
    sepa émis, en faveur de, en votre faveur, avoir, remboursement, salaire, compra, compras, compra con tarjeta,
    compra tarj, compra com cartão, compra no débito, compra cartão, pago, pago con tarjeta, pago móvil, recibo,
    adeudo, transferencia, transferencia recibida, transferencia emitida, transferência enviada,
    transferência recebida, transferência on line, transf, trf, a favor de, bizum, bizum enviado, bizum recibido,
    devolución, nómina, abono, pagamento, pagamento de boleto, pix, pix enviado, pix recebido, pelo pix, estorno,
    débito automático, débito direto, mb way, pagamento carta, pagamento pos, pagamento tramite pos, acquisto,
    addebito, addebito diretto, sdd, bonifico, bonifico istantaneo, a favore di, a vostro favore, rimborso, stipendio,
    bea betaalpas, bea nr, bea apple pay, betaalautomaat, betaalpas, betaling, incasso, sepa ideal, overboeking,
    overschrijving, terugbetaling, retour, bancontact, kortköp, köp, reservation, autogiro, swish, swish betalning,
    swish inbetalning, överföring, betalning, återköp, varekjøp, avtalegiro, efaktura, nettgiro, vipps, overføring,
    dankort, dankort nota, dankort køb, visa køb, mobilepay, betalingsservice, overførsel, korttiosto, korttimaksu,
    pkorttimaksu, tilisiirto, e lasku, kaardimakse, pirkums, pirkinys, zakup, zakup przy użyciu karty, płatność kartą,
    transakcja kartą, płatność blik, blik, przelew, przelew wychodzący, przelew przychodzący, zwrot, platba,
    platba kartou, nákup, vásárlás, kártyás vásárlás, átutalás, cumpărare, plata, alışveriş, havale, оплата, покупка,
    перевод, возврат, оплата товаров и услуг, pagamento de boleto efetuado, pagamento efetuado, boleto, pix transf,
    pix qrs, compra no crédito, d c from, inet, swish skickad, swish mottagen, przelew zewnętrzny wychodzący,
    przelew zewnętrzny przychodzący, bonifico sepa, ach d, ach c, nach, osko payment, debitkarte, bezahlung,
    kontaktløs, debetkaart`;

/** The same, in phrases whose words alone may be in a name. */
const OPENINGS = `pos deb, digital card purchase, mobile purchase, merchant purchase, purchase terminal,
    merchant purchase terminal, pos purchase terminal, ach transaction, ach hold, web pmt single, bill paid,
    dda purchase ap, pos withdrawal fis, c idp purchase, electronic funds transfer, internet banking,
    internet bill pay, internet bill payment, online banking, mobile banking, telephone banking, branch transaction,
    misc payment, utility bill pmt, telephone bill pmt, paiement facture, accèsd internet, retrait direct,
    dépôt direct, cls, wlt, int'l, first payment, payment by authority, anz internet banking, anz mobile banking,
    anz m banking, withdrawal online, withdrawal mobile, internet bpay, cheque card purchase, purch, lastschrift aus,
    debitk.1, debitk.2, bezahlung karte mc, karten nr, card nr, kauf dienstleistung, kauf online shopping,
    zkb visa debit, achat service, paiement psc, paiement avec la carte de debit numero, carte n°, bea google pay,
    betaling met debetkaart nummer, adeudo a su cargo, transaccion contactless, cargo por compra, consumo local ajeno,
    c.deb, compra cartao deb mc, no estabelecimento, rshop, bonifico sepa italia, pagamento e commerce,
    pagamento su pos, addebito sepa dd per fattura a vostro carico, blik zakup e commerce, transakce platební kartou,
    prel, nota nr, upi dr, upi cr, upi p2m, upi p2a, pcd, ecom pur, bil onl, me dc si, mst, nets qr payment,
    e transfer sent, e transfer received, etrnsfr sent, etrnsfr recvd, fast transfer, automated banking machine,
    vir inst vers, vir sepa vers, virement vers`;

/** What banks print before the name. A hyphen or slash between words counts as a space. */
export const LEAD_INS = wholePhrases(`${MOVING_WORDS}, ${OPENINGS}`);

/** Small words that join a lead-in to the name. They are only dropped after one. */
export const JOINERS = setOf(`to, from, at, on, by, via, for, an, von, bei, vom, am, du, de, en, para, da, presso,
    del, naar, aan, till, från, til, fra, den, do, od, nr, no, ref, в, от, для, date`);

/** What banks print after the name. Everything from here on is left out. */
export const TAILS =
  wholePhrases(`ppd, ccd, web id, tel id, arc id, co id, id, des, indn, ach, ref, reference, with reference, conf,
    confirmation, transaction, trace, mandate, mandate no, invoice, inv, order no, receipt, value date, card ending,
    card no, ending in, autopay, auto pay, epay, epayment, e payment, billpay, bill pay, bill payment, online pmt,
    online payment, web pmt, web pymt, web pmts, type, annual renewal, payment, pymt, pmt, pmnt, purchase, recurring,
    payroll, salary, wages, direct dep, direct deposit, dir dep, direct debit, dd, ddr, sto, bgc, fpi, fpo, bcc, cpm,
    clp, pos, refund, return, reversal, inst xfer, pending, sagt danke, dankt, bedankt sich, danke, vielen dank, fil,
    filiale, rechnung, rechnungsnr, re nr, kundennr, kundennummer, kd nr, vertragsnr, vertrag, kundenkonto, abschlag,
    mandatsref, mandatsreferenz, verwendungszweck, buchungstext, eref, mref, svwz, iban, bic, datum, gehalt, lohn,
    erstattung, retoure, gutschrift, kartenzahlung, lastschrift, facture, fact, ech, motif, mdt, salaire, concepto,
    factura, recibo, tarjeta, tarj, nómina, fattura, causale, factuur, omschrijving, kenmerk, pasvolgnr, faktura,
    betalt, viesti, viite, tytuł, addebito sdd, addebito diretto, data transakcji, data operazione, no recibo, eftpos,
    comision, commbank app, payid`);

/** Companies that take payments for others, printed before a `*`. Any three letters or fewer count too. */
export const PROCESSORS =
  setOf(`paypal, sumup, zettle, izettle, square, stripe, toast, clover, clkbank, klarna, afterpay,
  clearpay, affirm, sezzle, paddle, paddle.net, fastspring, 2co.com, digital river, mollie, adyen, shopify, shoppay, payu,
  payoneer, mercadopago, mercpago, merpago, pagseguro, ebanx, dlocal, twint, vipps, mobilepay, swish, nyx, dojo, yoco,
  lightspeed, intuit, wepay, gocardless, cash app, venmo, curve, pddl, payfast, smartpay, flatpay`);

/** Processors that some banks print with no `*`. */
export const BARE_PROCESSORS = setOf(`sq, tst, sp, sumup, zettle, izettle, iz, paypal, pp, ccv, bck, crv`);

/** Words that name an account and no payee, so that the digits after them are what tells two apart. */
export const ACCOUNT_WORDS = setOf(`card, crd, credit card, account, acct, ac, sav, savings, chk, checking, chequing,
  share, loan, konto, compte, cuenta`);

export const COMMON_CURRENCIES = setOf(
  `usd, eur, gbp, chf, cad, aud, nzd, sek, nok, dkk, pln, czk, huf, jpy, brl, sgd`,
);

/** After "credit" these make a bank's name or an account; before anything else it says that money came in. */
export const AFTER_CREDIT = setOf(`card, crd, union, one, karma, acceptance, suisse, agricole, mutuel, lyonnais, du`);

/** Legal forms that no name goes on after. */
export const CLOSING_FORMS = setOf(`inc, llc, llp, ltd, limited, plc, gmbh, mbh, sarl, ltda, b.v, n.v`);

export const LEGAL_FORMS =
  setOf(`inc, incorporated, llc, llp, lp, ltd, limited, plc, corp, corporation, co, company, pty,
  pte, gmbh, mbh, ag, kg, kgaa, ohg, ug, se, ev, eg, sa, sas, sarl, sca, sl, slu, srl, lda, ltda, bv, nv, ab, abp,
  as, asa, aps, oy, oyj, ou, sia, uab, sro, kft, zrt, ооо, оао, ип`);
