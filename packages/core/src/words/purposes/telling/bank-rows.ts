import type { PurposeTable } from "../vocabulary.js";

/** What the bank itself did. A shop's name beside one of these is only where it happened. */
export const BANK_ROW_WORDS: PurposeTable = {
  none: `atm milano, atm card purchase, atm purchase, atm pos, atm debit card, non atm, cash app, cash carry,
    cash and carry, ^cash app, ^cash back, ^cash carry, ^cash and carry, ^cash converters, ^cash isa, ^cash america,
    ^cash wise, ^cash generator, ^cash payment, ^cash deposit, ^cash express, ^cash saver, ^cash transfer,
    ^cash management, retrait direct`,
  fees: `atm fee*, atm surcharge, atm withdrawal fee, withdrawal fee, cash advance fee, cash fee, overdraft*, nsf,
    returned item, insufficient funds, late fee, late payment fee, maintenance fee, account fee, monthly service fee,
    monthly service charge, bank fee*, bank charge*, card fee, wire fee, wire transfer fee, transfer fee,
    transaction fee, foreign transaction, foreign exchange fee, fx fee, conversion fee, non sterling, non gbp,
    international fee, intl fee, cross border fee, statement fee, finance charge*, interest charge*,
    purchase interest, debit interest, kontoführung*, kontogebuhr*, kartengebühr*, kartenpreis, entgeltabschluss,
    rechnungsabschluss, auslandseinsatz*, fremdwährungs*, sollzins*, dispozins*, depotgebuhr*, frais bancaire*,
    frais de tenue, tenue de compte, cotisation carte, cotis carte, commission d intervention, agios,
    interets debiteurs, frais retrait, comision mantenimiento, comision de mantenimiento, cuota tarjeta, anuidade,
    tarifa bancaria, cesta de servicos, manutencao de conta, canone conto, canone mensile, spese tenuta,
    imposta di bollo, kosten betaalpakket, kosten oranjepakket, betaalpakket, kortavgift, arsavgift, palvelumaksu,
    手续费, 年费, 手数料, 年会費, plan fee, paper statement, stop payment fee, account keeping, amb charges,
    sms charges, sms alert*, tar pacote, pacote de servicos, comision de administracion, transactiekosten,
    oplata za karte, oplata za prowadzenie, kontopaket, grundpreis konto, cotis convention, cotisation offre,
    cotisation mensuelle offre, monzo plus, monzo premium, monzo perks, monzo max, monzo extra, n 0 smart, n 0 metal,
    n 0 you, n 0 go, metal plan, club lloyds fee`,
  cash: `atm, cash withdrawal, cash wdl, cash machine, cashpoint, cash advance, abm withdrawal, teller withdrawal,
    branch withdrawal, bargeld*, barauszahlung, barabhebung, geldautomat*, bankomat*, bancomat prelievo, retrait, dab,
    retirada de efectivo, retirada efectivo, retiro efectivo, disposicion efectivo, cajero, saque, levantamento,
    prelievo, prelevamento, geldmaat, geldopname, gea, kontantuttag, minibank, kontantuttak, kateisnosto,
    wyplata z bankomatu, vyber z bankomatu, снятие наличных, 取现, 取款, cardtronics, euronet, cashzone, allpoint,
    nwd, ^cash, atw, wyplata gotowki, wyplata w bankomacie, vyber hotovosti, bezug bancomat, reintegro cajero,
    keszpenzfelvetel, para cekme, ^lnk, notemachine, notemachi*, yourcash`,
};

/** Words for a charge that may be anybody's, so they count last: a gym's fee is the gym's. */
export const CHARGE_WORDS: PurposeTable = {
  fees: `fee, fees, service charge, interest, commission, gebühr*, entgelt*, zinsen, abschluss, frais, comision*,
    intereses, tarifa, juros, comissao, commissioni, competenze, kosten, avgift, gebyr*, oplata, prowizja, poplatek,
    комиссия`,
};

export const INCOME_WORDS: PurposeTable = {
  wages: `payroll*, salary, salaries, wage, wages, paycheck, net pay, direct dep, dir dep, direct deposit, reg salary,
    *gehalt, gehalts*, *lohn, lohnzahlung, lohnabrechnung, bezuge, bezuege, besoldung, entgeltabrechnung, salaire*,
    paie, nomina*, sueldo, salario, vencimento, ordenado, folha de pagamento, stipendio, emolumenti, salaris*, loon,
    lon, lonn, palkka, wynagrodzenie, mzda, munkaber, maas, зарплата, заработная плата, 工资, 給与, 給料, 賞与`,
  sales: `invoice*, payout*, merchant deposit, merch dep, card settlement, bankcard, royalt*, freelance, consulting,
    rechnung, rechnungsnr, honorar*, facture, honoraires, factura, fatura, fattura, factuur, faktura, lasku, inv 0,
    re 0 0, rg 0`,
  interest: `interest, int paid, int earned, gross int, *zinsen, zinsgutschrift, zinsertrag, zinszahlung, interet*,
    intereses, juros, rendimento*, interessi, creditrente, spaarrente, ranta, korko, odsetki, urok*, kamat, faiz,
    проценты, 利息`,
  dividends: `dividend*, div, qualified div, cash div, capital gain*, ausschüttung*, ertragsgutschrift, utdelning,
    utbytte, udbytte, osinko, dywidenda, temettu, дивиденд*, 分红, 配当`,
  benefits: `social security, unemployment, child benefit, universal credit, pension*, disability, housing benefit,
    jobseeker*, kindergeld, elterngeld, wohngeld, bürgergeld, arbeitslosengeld, krankengeld, bafög, altersrente,
    familienbeihilfe, kinderzulage*, allocation*, retraite, prestacion*, subsidio, seguridad social, seguranca social,
    aposentadoria, bolsa familia, assegno unico, kinderbijslag, *toeslag*, uitkering, aow, barnbidrag, barnetrygd,
    lapsilisa, emerytura, пенсия, пособие, 年金, 児童手当`,
  taxes: `tax refund, tax ref, taxrfd, tax rfd, tax rebate, tax return, income tax, steuererstattung,
    steuerrückerstattung, *kommensteuer, lohnsteuer*, impot*, devolucion renta, irpf, restituicao, rimborso irpef,
    belastingteruggave, skatteaterbaring, veronpalautus, zwrot podatku, 退税`,
};

/** Payees that stand for whoever is behind them, so that placing one row says nothing of the next. */
export const GO_BETWEENS = `check, cheque, chq, scheck, paypal, venmo, zelle, cash app, klarna, afterpay, affirm,
  stripe, square, sumup, wise, revolut, tikkie, western union`;
