import { ENGLISH_NOTES, GERMAN_NOTES, type Notes } from "./notes.js";
import type { Rate } from "./rates.js";

/** The names, wording and formats of the country that a firm is in. Every name is made up from these parts. */
export interface Country {
  readonly code: "GB" | "DE" | "US";
  readonly currency: string;
  /** What the firm's foreign parties deal in. */
  readonly abroad: { readonly currency: string; readonly openingRate: Rate };
  readonly stems: readonly string[];
  readonly trades: readonly string[];
  readonly legalForms: readonly string[];
  readonly firstNames: readonly string[];
  readonly surnames: readonly string[];
  readonly shops: readonly string[];
  readonly invoiceWords: readonly string[];
  readonly idleMessages: readonly string[];
  readonly notes: Notes;
  readonly words: Readonly<
    Record<
      | "rent"
      | "wages"
      | "tax"
      | "interest"
      | "fee"
      | "refund"
      | "toSavings"
      | "fromCurrent"
      | "toCurrent"
      | "fromOnline"
      | "cardBill"
      | "cardThanks",
      string
    >
  >;
}

const list = (text: string): string[] => text.trim().split(/,\s*/);

const ENGLISH = {
  stems:
    list(`Alderwick, Brackenfield, Cinderhill, Dovetail, Eastmere, Foxglove, Greyling, Hollowbrook, Inkwell, Juniper,
    Kestrel, Larkspur, Millrace, Nettlebed, Oxbow, Pennywhistle, Quillon, Rookery, Saltmarsh, Thistledown, Umber, Vantage,
    Whinchat, Yarrow, Copper Beech, Red Kite, Long Acre, Three Bridges, Silver Birch, Old Forge, Tidewater, Marlin,
    Ashgrove, Bellwether, Cobalt, Drumlin, Elmstead, Farthing, Gannet, Harrowgate, Isling, Jackdaw, Kingfisher, Lodestar`),
  trades: list(`Engineering, Logistics, Dental Care, Architects, Catering, Property Management, Print Works, Media,
    Veterinary Clinic, Software, Joinery, Consulting, Brewing, Interiors, Electrical, Packaging`),
  firstNames: list("Amara, Callum, Delia, Farid, Greta, Hamish, Imogen, Jonas, Leila, Marcus, Nadia, Owen"),
  surnames: list(
    "Achebe, Brannigan, Castellano, Dunmore, Ellery, Fairweather, Gallacher, Huxtable, Iqbal, Jessop, O'Dwyer, Pemberton",
  ),
  shops: list(
    "CORNER BEAN CAFE, PAPERCLIP STORES, SWIFTRAIL TICKETS, FUELSTOP 24, NIMBUS HOSTING, TOOLSHED DIRECT, CITYPARK METERS, LUNCHBOX DELI",
  ),
  invoiceWords: list("INV, Invoice, inv no, Inv #"),
  idleMessages: ["", "", "", "PAYMENT", "THANKS", "ACCOUNT 2291", "SERVICES"],
  notes: ENGLISH_NOTES,
  words: {
    rent: "UNIT RENT",
    wages: "PAYROLL",
    tax: "REVENUE OFFICE",
    interest: "INTEREST PAID",
    fee: "MONTHLY ACCOUNT FEE",
    refund: "REFUND",
    toSavings: "TRANSFER TO SAVINGS",
    fromCurrent: "TRANSFER FROM CURRENT",
    toCurrent: "TRANSFER TO CURRENT",
    fromOnline: "TRANSFER FROM ONLINE",
    cardBill: "CREDIT CARD PAYMENT",
    cardThanks: "PAYMENT RECEIVED - THANK YOU",
  },
};

export const COUNTRIES: readonly Country[] = [
  {
    ...ENGLISH,
    code: "GB",
    currency: "GBP",
    abroad: { currency: "EUR", openingRate: 8400 },
    legalForms: list("Ltd, Limited, LLP, Group Ltd"),
  },
  {
    ...ENGLISH,
    code: "US",
    currency: "USD",
    abroad: { currency: "GBP", openingRate: 12_700 },
    legalForms: list("Inc., LLC, Corp., Co."),
  },
  {
    code: "DE",
    currency: "EUR",
    abroad: { currency: "USD", openingRate: 9200 },
    stems:
      list(`Ahornfeld, Bärwalde, Drosselberg, Eichhörst, Falkenau, Grünhain, Hügelland, Isarblick, Jägerhof, Kranich,
      Lindwurm, Möwenstein, Nordlicht, Ostertor, Pappelau, Quellgrund, Rößler, Sturmvogel, Tannhof, Uferweg, Vogelsang,
      Weißdorn, Zaunkönig, Alte Mühle, Blauer Reiher, Drei Linden, Brückner, Dachsbau, Erlenbach, Fuchsberg, Goldammer,
      Heidekraut, Immenhof, Kiebitz, Lärchental, Marderhain, Nebelhorn, Otterbach, Pirol, Rabenstein, Schwalbe, Trappe`),
    trades: list(`Maschinenbau, Logistik, Zahntechnik, Architekten, Gebäudeservice, Hausverwaltung, Druckerei, Medien,
      Tierklinik, Software, Schreinerei, Beratung, Getränke, Elektrotechnik, Verpackung`),
    legalForms: list("GmbH, AG, GmbH & Co. KG, UG"),
    firstNames: list("Anke, Björn, Cem, Dörte, Emil, Frauke, Gesa, Hauke, Ilka, Jörg, Kerstin, Lutz"),
    surnames: list(
      "Aßmann, Böttcher, Czerny, Dörfler, Engelke, Fröhlich, Gürtler, Hellwig, Jäckel, Kühnert, Lüders, Yildirim",
    ),
    shops: list(
      "CAFE BOHNENGOLD, PAPIERHAUS MITTE, FLINKBAHN TICKETS, TANKPUNKT 24, NIMBUS HOSTING, WERKZEUGKISTE, PARKHAUS AM TOR, IMBISS ECKE",
    ),
    invoiceWords: list("Rechnung, Re.Nr., RG, Rg.-Nr."),
    idleMessages: ["", "", "", "Zahlung", "Danke", "Kd-Nr 2291", "Leistungen"],
    notes: GERMAN_NOTES,
    words: {
      rent: "Miete Werkstatt",
      wages: "Lohn und Gehalt",
      tax: "Finanzamt",
      interest: "Zinsen",
      fee: "Kontoführung",
      refund: "Erstattung",
      toSavings: "Umbuchung Tagesgeld",
      fromCurrent: "Umbuchung vom Girokonto",
      toCurrent: "Umbuchung Girokonto",
      fromOnline: "Umbuchung vom Onlinekonto",
      cardBill: "Kreditkartenabrechnung",
      cardThanks: "Ausgleich Kreditkarte",
    },
  },
];
