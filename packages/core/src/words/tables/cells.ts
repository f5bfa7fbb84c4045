/** Words that stand in cells. See `vocabulary.ts` for how a word is matched. */

/** Whole cells of a column that gives an unsigned amount its direction. */
export const OUT_WORDS = `d, t, χ, dr, db, dbt, dbit, deb, s, af, debit, debet, deebet, debetas, debets, débito, out, outflow, outgoing, expense, expenses, withdrawal, withdraw, purchase, sale, buy, bought, fee, charge,
  spend, sent, paid out, money out, soll, belastung, lastschrift, ausgang, ausgabe, auszahlung, kauf, retrait, dépense, achat, cargo, debe, gasto, egreso, retiro, saída, despesa, compra, addebito, uscita, dare, uit, uttag, ut, udgift, köp,
  otto, meno, obciążenie, wydatek, výdaj, odchozí, terhelés, kiadás, borç, gider, расход, списание, дебет, дебит, витрата, χρέωση, חובה, keluar, 支出, 支, 借, 借方, 出金, 支払, 支払い, 引落し, 출금, 지출`;

export const IN_WORDS = `c, a, j, π, cr, crd, crdt, cdt, cred, k, kr, h, bij, credit, kredit, kreedit, kreditas, kredīts, crédito, in, inflow, incoming, income, deposit, refund, return, sell, sold, dividend, salary,
  received, paid in, money in, haben, gutschrift, eingang, einnahme, einzahlung, verkauf, dépôt, recette, vente, abono, haber, ingreso, entrada, receita, accredito, entrata, avere, insättning, inn, ind, indtægt,
  pano, tulo, uznanie, wpływ, příjem, příchozí, jóváírás, bevétel, alacak, gelir, приход, доход, поступление, зачисление, пополнение, кредит, надходження, πίστωση, זכות, masuk, 收入, 收, 贷, 貸, 贷方, 入金, 受取, 입금, 수입`;

/** A wallet's direction for money that is neither earned nor spent, and the words in such a row that give its way. */
export const NEUTRAL = {
  direction: /^(?:\/|不计收支|中性交易)$/,
  in: /充值|转入|收益|退款/,
  out: /提现|转出/,
  /** Yield and refunds, which unlike the rest are not the holder's money moving. */
  earned: /收益|退款/,
  /** Between the wallet's balance and its own savings, where one row is both sides. */
  inside: /^(?:账户余额|余额|零钱)$|零钱通|到余额/,
};

/** Beside an amount in its cell. */
export const IN_MARKERS = "cr, c, h, credit, bij";
export const OUT_MARKERS = "dr, db, d, s, debit, af, od";

/** How some banks start the description of a reservation, in a file with no status column. */
export const RESERVATION =
  /^(?:authori[sz]ation only|skyddat belopp|prel\. |(?:pending|vorgemerkt|reservert|reserverat) ?[:-] )/i;

export const CELL_WORDS = {
  /** In a status column. "Reversed" and "refunded" are absent: such a row moved money, and another row moves it back. */
  notPosted: `pending, declined, denied, reverted, failed, failure, cancel, rejected, refused, expired, void, voided, scheduled, =processing, in progress, =authorised, =authorized, =authorization, =authorisation, on hold, =hold, =held,
  reserv, unposted, not posted, not booked, unsettled, unsuccessful, incomplete, upcoming, =memo, vorgemerkt, vormerkung, =offen, ausstehend, abgelehnt, storniert, fehlgeschlagen, nicht gebucht, in bearbeitung, abgebrochen, geplant,
  en attente, en cours, à venir, refusé, annul, rejeté, renvoyé, rückgängig, revertid, cofnięt, échoué, pendiente, rechazad, denegad, retenid, anulad, pendente, recusad, negad, agendad, in attesa, in sospeso, non contabilizzat, da contabilizzare, autorizzat, rifiutat,
  in behandeling, in afwachting, geweigerd, mislukt, preliminär, väntar, väntande, nekad, makulerad, venter, afventer, afvist, avvist, slettet, varaus, odottaa, hylätty, ootel, broneer, rezerv, atmest, oczekując, blokada, odrzucon, anulowan, w trakcie, nierozliczon,
  blokace, čekající, nezaúčtov, zamítnut, zrušen, függő, foglalás, elutasít, în așteptare, în procesare, respins, bekleyen, beklemede, provizyon, iptal, reddedil, в обработке, ожида, отклон, отмен, ошибка, холд, в обробці, відхил,
  关闭, 關閉, 失败, 失敗, 等待, 待付款, 处理中, 已撤销, 已取消, 未入账, 保留, 未確定, キャンセル, 拒否, 취소, 대기`,
  /** The names of a balance that may also name a shop or a payment, and do so in a row with a date and an amount. */
  paymentLike: "=balance, =new balance, =final balance, =statement balance",
  /** Anywhere in a row without a date. */
  summary: `total, sum, .count, balance, limit, turnover, summary, summe, gesamt, saldo, kontostand, umsätze, solde, totaux, suma, soma, totaal, summa, i alt, yhteensä, kokku, iš viso, kopā, likutis, atlikums,
  razem, łącznie, obroty, celkem, spolu, zůstatek, összesen, egyenleg, sold, rulaj, toplam, bakiye, ukupno, итого, всего, остаток, оборот, разом, всього, σύνολο, סה כ, jumlah, mutasi, tổng, รวม, 合计, 合計, 总计, 總計, 小计, 小計, 余额, 残高, 합계`,
  /** A broker's actions. */
  buys: "buy, .bought, .purchase, kauf, sparplan, .achat, .compra, .acquisto, koop, .aankoop, köp, kjøp, køb, osto, .kupno, .nákup, покупка, 買付, 买入, 매수",
  sells:
    "sell, sold, sale, .verkauf, .vente, .venta, .venda, .vendita, .verkoop, sälj, salg, .myynti, .sprzedaż, .prodej, продажа, 売却, 売付, 卖出, 매도",
  paysOut: `withdraw, fee, fees, .charge, commission, tax, .withholding, stamp duty, debit, out, sent, interest charged, margin interest, auszahlung, entnahme, gebühr, steuer, retrait, frais, retiro, retirada, comisión, saque, prelievo,
    opname, uttag, 出金`,
  paysIn: `deposit, top up, dividend, interest, distribution, contribution, .credit, in, received, refund, rebate, reclaim, reversal, einzahlung, einlage, zinsen, ausschüttung, erstattung, dépôt, versement, intérêt, storting, insättning, utdelning, 入金, 配当`,
  /** An action that may go either way. */
  transfers: "transfer, journal, übertrag, virement",
} as const;

/** The whole text of a row that states a balance, less its digits and any of `BALANCE_FILLERS`. */
export const BALANCE_WORDS = {
  opening: `opening balance, beginning balance, starting balance, start balance, initial balance, previous balance, previous statement balance, last statement balance, last month s balance, balance from last statement, balance from previous statement, balance as per last statement, balance brought forward, brought forward, balance forward, balance b f, b f,
  anfangssaldo, startsaldo, anfangsbestand, eröffnungssaldo, alter kontostand, alter saldo, saldovortrag, vortrag, solde initial, solde précédent, ancien solde, solde d ouverture, report de solde, saldo anterior, saldo inicial,
  saldo iniziale, saldo precedente, saldo contabile iniziale, beginsaldo, vorig saldo, ingående saldo, ingående balans, inngående saldo, primosaldo, alkusaldo, algsaldo, likutis pradžiai, pradinis likutis, sākuma atlikums,
  saldo początkowe, saldo otwarcia, počáteční zůstatek, počiatočný zostatok, nyitó egyenleg, sold initial, sold anterior, açılış bakiyesi, devreden bakiye, önceki bakiye, početno stanje, входящий остаток, остаток на начало, остаток на начало периода,
  начальный остаток, saldo awal, 期初余额, 上期余额, 承前, 前月繰越, 繰越, 前回残高`,
  closing: `closing balance, ledger balance, ending balance, end balance, final balance, new balance, statement balance, balance carried forward, carried forward, balance c f, c f, end of day balance, daily balance, balance,
  endsaldo, schlusssaldo, endbestand, neuer kontostand, neuer saldo, kontostand, tagessaldo, solde final, nouveau solde, solde de clôture, solde, saldo final, saldo do dia, saldo del día, saldo actual, saldo atual, saldo total disponível dia, saldo,
  saldo finale, saldo contabile finale, eindsaldo, nieuw saldo, utgående saldo, utgående balans, slutsaldo, ultimosaldo, loppusaldo, lõppsaldo, likutis pabaigai, galutinis likutis, beigu atlikums,
  saldo końcowe, saldo zamknięcia, konečný zůstatek, konečný zostatok, záró egyenleg, sold final, kapanış bakiyesi, исходящий остаток, остаток на конец, остаток на конец периода, конечный остаток, saldo akhir, 期末余额, 本期余额`,
  /** Sums that carry a date. A bare "Total" with a date is a filling station. */
  turnover: `turnover, debit turnover, credit turnover, total debits, total credits, total deposits, total withdrawals, totals, subtotal, grand total, available balance, käive, apyvarta, apgrozījums,
  debeta apgrozījums, kredīta apgrozījums, obroty, обороты, оборот, итого, rulaj zi, total cont, 合计, 合計, 小計`,
} as const;

export const BALANCE_FILLERS = "as of, as at, as on, on, at, per, vom, am, zum, au, al, a, em, op, na, на";

/** For telling how a file prints its signs: the words that `wording/` lacks, since they say nothing of a row's kind. */
export const SIGN_WORDS = {
  repayment: `payment received, thankyou, payment recd, autopay payment, debited to your bank, inclusão de pagamento, ihre zahlung, zahlung erhalten, überweisung erhalten,
    ausgleich kreditkarte, votre paiement, paiement reçu, prélèvement automatique enregistré, pago recibido, su pago, pagamento recebido, pagamento efetuado, pagamento ricevuto, addebito in c c,
    betaling ontvangen, betalning mottagen, inbetalning, 还款`,
  earnings: `transfer from, tfr from, =income, =deposit, top up from, vir reçu, virement reçu, virement de, transferencia recibida, transferência recebida, pix recebido, výplata, 薪資, 급여`,
  moneyIn: `cashback, cash back, rebate, reimburs, adjustment, statement credit, =credit, deposit, invoice, incoming, received, topup, top up, gutschrift, eingang, abono, ingreso, accredito, insättning, пополнени, зачислени, 入金`,
  moneyOut: `=debit, withdrawal, rent, mortgage, direct debit, standing order, transfer to, card payment, bill payment, lastschrift, miete, dauerauftrag, loyer, prélèvement, alquiler, aluguel, affitto, huur`,
  shop: `market, markt, mercado, supermerc, grocer, cafe, coffee, restaurant, bakery, diner, pizza, burger, sushi, bistro, pharmacy, fuel, petrol, parking, taxi, hotel, airline, airways, cinema, store, shop, com, www,
    amazon, amzn, uber, lyft, netflix, spotify, itunes, starbucks, mcdonald, walmart, costco, tesco, sainsbury, lidl, aldi, rewe, carrefour, ikea, shell, sq, tst`,
  bankAccount: `saving, .current, business, brokerage, courant, corriente, corrente, spaar`,
  bankCredit: `payment from, money from, received from, inv, invoice, rechnung, facture, factura, ach, sepa, bacs, bgc, fps, zelle, payout, .credit`,
  creditCard: `credit card, creditcard, credit limit, card statement, card transaction, cardmember, card member, amex, american express, mastercard, visa, kreditkarte, carte de crédit, tarjeta de crédito, cartão de crédito, carta di credito, kredietkaart,
    kreditkort, kredittkort, luottokortti, karta kredytowa, kreditní karta, hitelkártya, kredi kartı, кредитная карта, 信用卡, クレジットカード, 対象カード, 신용카드`,
} as const;
