import { setOf } from "../word-list.js";

/** Chains whose branches print a place after the name, and the short forms that cards print (`form = name`). */
export const CHAINS = `Amazon, amzn = Amazon, amzn mktp = Amazon, amazon mktpl = Amazon, amazon mktplace = Amazon,
  amznmktplace = Amazon, Amazon Prime, amzn prime = Amazon Prime, Amazon Web Services, Uber, ubr = Uber, Uber Eats,
  ubereats = Uber Eats, Uber One, Lyft, Airbnb, DoorDash, Grubhub, Deliveroo, Just Eat, Instacart, Netflix, Spotify, eBay,
  Etsy, PayPal, Patreon, Walmart, wal mart = Walmart, wm supercenter = Walmart, Costco, Kroger, Safeway, Publix, Wegmans,
  Albertsons, Trader Joe's, trader joe = Trader Joe's, Whole Foods, wholefds = Whole Foods, Walgreens, CVS, Home Depot,
  Starbucks, McDonald's, Burger King, KFC, Chipotle, Dunkin, Taco Bell, Tim Hortons, 7-Eleven, Circle K, Chevron,
  ExxonMobil, Esso, Aral, IKEA, H&M, Uniqlo, Decathlon, Primark, Tesco, Sainsbury's, Asda, Morrisons, Waitrose, Greggs,
  Pret A Manger, Costa Coffee, Caffe Nero, Aldi, Lidl, REWE, EDEKA, Kaufland, Netto, Rossmann, dm drogerie,
  Migros, Carrefour, Auchan, Monoprix, Franprix, Intermarché, Mercadona, Eroski, Pingo Doce, Esselunga, Conad,
  Albert Heijn, Kruidvat, Delhaize, Colruyt, ICA, Hemköp, Willys, Systembolaget, Pressbyrån, Rema, Meny, Vinmonopolet,
  Føtex, Alepa, Prisma, Rimi, Maxima, Biedronka, Żabka, Orlen, Billa, Woolworths, Bunnings, Loblaws, Dollarama`;

/** What a shop or firm does. Such a word may end a name; it is never a place. */
export const TRADES =
  setOf(`market, markets, supermarket, mart, grocer, grocers, grocery, foods, food, store, stores, shop,
  outfitters, hardware, books, bookshop, pharmacy, chemist, drug, bakery, bakehouse, butcher, butchers, deli, cafe, coffee,
  roasters, diner, restaurant, kitchen, grill, pizza, pizzeria, burger, burgers, sushi, tacos, bar, pub, bistro, brewing,
  brewery, liquor, wine, wines, fuel, fuels, gas, petrol, oil, garage, motors, auto, parking, cinema, cinemas, theatre,
  theater, hotel, inn, gym, fitness, salon, barber, dental, clinic, vet, cleaners, laundry, supply, supplies, garden,
  taxi, cabs, florist, flowers, nails, yoga, optical, pets, toys, shoes, furniture, electronics, plumbing, nursery,
  outdoor, sports, cycles, creamery, noodles, tavern, cantina, espresso, tea, provisions, pantry, produce, station,
  markt, supermarkt, biomarkt, baumarkt, bäckerei, baeckerei, metzgerei, apotheke, drogerie, tankstelle, kaffee, kino,
  marché, supermarché, boulangerie, pharmacie, mercado, supermercado, farmacia, panadería, padaria, supermercato,
  bakkerij, apotheek, apotek, bageri, livs`);

/** Words that make a second business, or a second person, of a name: Tesco Bank, Uber Eats, Lee Jr. */
export const OTHER_BUSINESSES =
  setOf(`bank, credit, card, finance, financial, insurance, mobile, wireless, talk, connect,
  energy, electric, power, water, internet, broadband, tv, music, video, prime, plus, premium, pro, cloud, storage, web,
  digital, kindle, eats, pass, membership, annual, club, travel, reisen, air, airlines, rail, properties, property, rent,
  services, service, solutions, systems, group, holdings, partners, consulting, media, design, studio, labs, health,
  school, college, university, council, church, center, centre, jr, sr, junior, senior, fee, fees, interest, tax, loan,
  mortgage, savings, versicherung, strom, miete`);

/** A name does not end on one of these: "Transport for London" is no branch of "Transport for". */
export const CONNECTORS =
  setOf(`of, for, de, del, di, du, da, van, von, der, la, le, el, in, at, to, from, am, city, stadt,
  stadtwerke, university, mr, mrs, ms, dr, herr, frau`);
