import type { PurposeTable } from "../vocabulary.js";

/**
 * Words that are as often a place, a surname or part of another trade. They count only in the payee's name, and only
 * where nothing else speaks: HOSPITAL PARKING is transport, and MUSEUM CAFE is dining.
 */
export const HINTS: PurposeTable = {
  none: `stock market, money market, capital market*, flea market, bar association, state bar, auto pay*, auto debit,
    auto transfer, old school, public health, power tool*, power equip*, internet bank*, internet transfer,
    internet payment, internet bpay`,
  groceries: `market, markets, mkt, mart, foods, produce, provisions, pantry, butcher, meats, dairy, organics, wine,
    wines, beverage*, markt, marche, mercado, mercato, bodega, bäcker, kiosk, fruit, fruits, farm, farms, cheese,
    bread, spirits, cellars, bakers, obst, toko`,
  dining: `bar, kitchen, deli, lounge, chicken, wings, thai, seafood, oyster, steak*, salad*, subs, tea, juice, eats,
    lunch, dinner, arms, cucina, cocina, comptoir, stube, brauerei, hospitality, chinese, mexican, gourmet, rest,
    brew, pie, pies, bbq, fries, hummus, dough, scoop*, curry, chai, krog, bao, sweets`,
  transport: `auto, autos, garage, gas, oil, metro, transport, transportation, ferry, shuttle, cars, kfz, bahn,
    essence, motor, truck, trucks, tyres, pkg, prkg`,
  travel: `inn, lodge, travel, air, tour, tourism, accommodation, cottages, auberge, turismo, inns, lodges, manor,
    chalet*`,
  shopping: `boutique, outlet, mall, gear, flowers, gift, toy, camera*, computers, crafts, mode, moda, loja, lojas,
    bazar, shop, retail, photo, photographic, laptops, batteries, wear`,
  home: `interiors, decor, tile, tiles, lighting, heating, electrical, tools, construction, builders, contractors,
    elektro*, garden, kitchens, bathrooms, windows, doors, glass, concrete, plumbers, hire centre, decorators,
    joiners, roofers, fixings, abrasives`,
  housing: `residential, housing, immobilien*, wohnen, immobilier*, inmobiliaria, imobiliaria,
    immobiliare, realtors, estates, property, homes, flats, lofts, villas, vastgoed, sci, mort`,
  utilities: `water, hydro, communications, wasser, agua, luz, internet`,
  health: `health, doctor*, md, rx, wellness, praxis, hopital, ospedale, saude, salud, sante, medica, hosp, ortho,
    chiro, derm, eye`,
  entertainment: `museum*, museo, musee, museu, zoo, aquarium, stadium, arena, casino, leisure, recreation, music,
    dance, swim, soccer, entertainment, club, gallery, lanes, fest, rink, skate`,
  software: `cloud, io`,
  services: `llp, marketing, cleaner`,
  education: `univ, sch, education*, universität, gymnasium, ecole, universite, lycee, universidad*, escuela, escola,
    universita, scuola, universiteit, hogeschool`,
  childcare: `nursery`,
  pets: `dog, dogs, paws, animal, grooming`,
  personal_care: `barber, spa, nail, cuts`,
  taxes: `city council, borough council, district council, county council, council, treasurer, gemeente, kommun,
    kommune`,
  charity: `church, parish, synagogue, mosque, foundation, hospice, kirche, stiftung, eglise, fondation, iglesia,
    fundacion, igreja`,
  insurance: `ins`,
};

/** Hints that are long and plain enough to be known when cut short or run into other words. */
export const WHOLE_HINTS: PurposeTable = {
  health: `hospital, hospitals`,
  education: `school, schools, college, university, academy`,
};

/** The endings of web addresses that one trade keeps to. They stand in the row, but are no part of its payee. */
export const DOMAINS: PurposeTable = { education: `edu, ac uk, ac nz, ac at, sch uk` };

/** A word before one of these names an address. */
export const STREETS = `st, street, rd, road, ave, avenue, blvd, lane, ln, drive, way, square, sq, place, pl, plaza,
  hill, strasse, str, platz`;

/** A brand before one of these only sponsors the place. */
export const VENUES = `arena, stadium, stadion, amphitheater, amphitheatre, theater, theatre, field, forum`;

/** What a supermarket or a department store also runs, printed after its name. */
export const DEPARTMENTS: PurposeTable = {
  none: `bank, credit card, card services, finance, financial`,
  transport: `fuel, gas, gasoline, petrol, pfs, pay at pump, filling, tire, tires, auto, car wash, parking, tankstelle,
    station, carburant*, dac, essence, gasolinera, posto`,
  health: `pharmacy, rx, optical, optician*, vision, pharmacie, parapharmacie, apotheke, apotek, farmacia`,
  utilities: `mobile, mobil, wireless, energy, energie*, strom`,
  insurance: `insurance, assurance*, versicherung*, seguros, forsakring*`,
  travel: `travel, reisen, voyages, viajes`,
  dining: `cafe, restaurant*, food court`,
};

/** Tills that serve one trade, by the prefix that they print before a `*`. */
export const TILLS: PurposeTable = { dining: `tst, toast, dd, ifd, olo, chownow, slice, cke, spo, snackpass` };
