/** How banks, wallets and brokers word the holder's own money changing its place. */
export const MOVE_PHRASES = {
  /** From one of the holder's currencies into another. */
  exchange: `^exchanged to, ^exchanged from, ^exchange to, ^exchange from, ^exchange$, ^converted 0, ^conversion$, currency conversion$,
    ^currency exchange$, ^fx conversion, ^fx credit, ^fx debit, ^fx withdrawal, ^forex trade, ^forex credit, ^forex debit, ^forex gutschrift, ^forex belastung, ^fx$, ^umtausch, ^umgetauscht, währungsumrechnung$, währungstausch,
    devisentausch, währungswechsel, ^conversion de devise*, ^changé en, ^change en, ^conversión de divisa*, ^cambio de divisa*, ^cambiado a,
    ^conversione di valuta, ^cambio valuta, ^conversão de moeda, valutaomrekening$, ^gewisseld naar, ^valuta creditering, ^valuta debitering,
    ^valutaväxling, ^wymiana walut*, ^wymiana na, ^przewalutowanie, ^обмен валют*, ^конвертация, 通貨換算, 货币兑换`,
  /** Savings that the bank keeps beside the account, often with no export of their own. */
  pot: `to pot, from pot, pot transfer, ^pot$, to vault, from vault, to pocket, from pocket, pocket withdrawal, savings vault, savings pot,
    round up, round ups, roundup, keep the change, save the change, to space$, from space$, saving space, savings space, spending space,
    savings goal, unterkonto, spaarpot*, cagnotte$, hucha, salvadanaio, caixinha*, cofrinho, ^aplicação, ^resgate, aplic aut, aplic automática, auto sweep, sweep trf, rd installment, rd instalment, til bsu, fra bsu,
    ^from main account to, to main account$, ^von hauptkonto nach, nach hauptkonto$, ^da conto principale a, a conto principale$,
    ^de cuenta principal a, a cuenta principal$, ^de compte principal vers, vers compte principal$, ^de compte principal à, à compte principal$`,
  /** Securities bought or sold straight from a bank account. */
  trade: `wertpapierkauf*, wertpapierverkauf*, wp kauf, wp verkauf, wertpapierabrechnung kauf, wertpapierabrechnung verkauf, effektenkauf, fondskauf,
    wertschriftenkauf, wertschriftenverkauf, börsenkauf, compravendita titoli, acquisto titoli, vendita titoli, achat de titres, achat titres, vente de titres,
    vente titres, compra de valores, venta de valores, compra de acciones, venta de acciones, aankoop effecten, verkoop effecten, fondköp, fondförsäljning,
    kjøp av fond, salg av fond, securities purchase, securities sale, purchase of securities, sale of securities`,
  /** A pot's name ends so, and a café's may too. */
  potName: `pot$, vault$, space$, pocket$, jar$, goal$, bucket$, saver$`,
  /** Into a wallet or a prepaid card. */
  topUp: `^top up, ^topup, ^topped up, pay top up, account top up, wallet top up, auto top up, cash top up, money added, funds added, added money, ^add money, ^add cash, ^cash in$,
    ^aufladung, ^einzahlung per, ^recharge, ^rechargement, ^recarga, ^ricarica, ^opwaardering, ^doładowanie`,
  /** Money in or out, which at a wallet or a broker is the holder's own. */
  cashMove: `deposit, deposits, withdrawal, withdrew, contribution, cash out, cashout, payout, funds received, funds paid, moneylink, journal, ^ach$, ^cont$,
    ^rtp$, einzahlung, auszahlung, einlage, entnahme, dépôt, versement, ingreso, retirada, depósito, deposito, prelievo, storting, terugstorting, opname, insättning`,
  /** A wallet sets money aside for a payment, or lets it go. */
  hold: `account hold, payment hold, payment release, temporary hold, hold release, reserve hold, reserve release, hold on balance, cancellation of hold,
    einbehaltung, ^reservation ideal, ^reservering, suspension de compte, retención de cuenta`,
} as const;

/** A trade, at a broker. Elsewhere they buy from a shop, or sell to a customer. */
export const ORDER_PHRASES = `^buy, ^sell, ^bought, ^sold, you bought, you sold, buy 0, sell 0, bought 0, sold 0, market buy, market sell, limit buy, limit sell, open buy, close buy,
  stock purchase, stock sale, net obligation, ^reinvest*, ^kauf, ^verkauf, sparplan*, savings plan, ^koop, ^aankoop, ^verkoop, ^achat, ^vente, ^compra, ^venta, ^venda,
  ^acquisto, ^vendita, ^köp, ^sälj, ^kjøp, ^køb, ^salg, ^osto, ^myynti, ^kupno, ^sprzedaż, zakup akcji, ^nákup, ^prodej, 買付, 売却, 买入, 卖出`;

/** Words of a move that name neither a shop nor a person, beside every bank's own. */
export const MOVE_WORDS = `into, out, money, send, request, requested, linked, nominated, own, cash, top, pay, google, apple, samsung, interac, autodeposit,
  swift, bacs, bgc, msp, ach, eft, international, intl, domestic, less, europe, canada, australia, description, none, auslandsuberweisung, naam, omschrijving, kenmerk, iban, bic,
  buy, moneyline, markets, vdp, receipt, phone, email, upi, inb, billdesk, broking, nettgiro, innland`;

/** Banks whose name a transfer gives as its way or its goal. Model-labelled. */
export const BANK_NAMES = `commbank, cba, netbank, westpac, anz, nab, ubank, macquarie, asb, bnz, kiwibank, rbc, bmo, cibc, scotiabank, scotia, tangerine, simplii,
  desjardins, monzo, starling, natwest, hsbc, lloyds, santander, tsb, rbs, aib, ing, dkb, comdirect, commerzbank, sparkasse, volksbank, postbank, consorsbank,
  bunq, rabobank, abn, amro, knab, kbc, belfius, bnp, paribas, lcl, boursorama, boursobank, fortuneo, bbva, caixabank, openbank, sabadell, fineco, unicredit,
  intesa, ubs, postfinance, raiffeisen, zkb, nordea, swedbank, seb, handelsbanken, danske, dnb, mbank, pko, nubank, itau, bradesco, hdfc, icici, sbi, kotak,
  dbs, posb, ocbc, uob, sofi, usaa, pnc, truist`;
