import type { PurposeTable } from "../vocabulary.js";

/** Canada's own. Those that it shares with the United States are in `north-america.ts`. */
export const CANADIAN_BRANDS: PurposeTable = {
  groceries: `^metro, thrifty foods, independent grocer, ^adonis, nslc, ^anbl, bc liquor, liquor mart, ^superstore,
    atlantic superstore, ^foodland, valu mart, calgary co op, quality foods, natures fare, ^nesters, chefs plate,
    voila by, pc express, cobs bread, m m food, wine rack, ^dominion$, ^rabba`,
  dining: `mary browns, ^earls, cactus club, ^joey$, ^moxies, ^milestones, ^montanas, ^kelseys, east side marios,
    white spot, triple os, booster juice, ^freshii, ^osmows, mr sub, pita pit, ^thai express, ^edo, new york fries,
    ^cora, ^balzacs, ^blenz, jj bean, country style, ^skip$, ^fantuan, ^panago, jack astors`,
  transport: `^exo, ^rtc, ^stl, ^rtl, bc transit, bc ferries, calgary transit, up express, communauto, evo car, ^modo,
    parkplus, honk mobile, precise parklink, canadian tire gas, ^cdn tire gas, ^saaq, serviceontario, ^petrocan,
    ^bcaa, ^ama$, fountain tire, ^partsource`,
  shopping: `cdn tire, ^marks$, ^roots$, ^aritzia, ^reitmans, ^ardene, ^the bay, ^the source, canada computers,
    memory express, ^renaud bray, mastermind toys, ^well ca, ^indigo`,
  home: `princess auto, reno depot, ^canac, ^kent$, kent building, ^leons, the brick, sleep country, structube,
    lee valley, ^bmr`,
  housing: `capreit, ^minto$, boardwalk reit, ^killam, ^skyline living, ^hazelview, ^realstar, ^homestead$, ^metcap,
    ^starlight$, ^mainstreet$, ^first national$, ^mcap, ^merix, ^cmls, ^tscc, rentmoola, ^chexy`,
  utilities: `manitoba hydro, ns power, nova scotia power, nb power, saskpower, saskenergy, hydro ottawa,
    london hydro, ^elexicon, energir, ^atco, direct energy, enercare, reliance home, virgin plus, public mobile,
    lucky mobile, ^chatr, ^fizz, ^oxio, ^eastlink, bell aliant, bell mts, ^bell$, ^shaw, ^distributel, ^ebox,
    ^beanfield, ^novus, ^wyse, ^metergy, ^rogers`,
  health: `familiprix, uniprix, ^brunet, pharmasave, dynacare, ^lawtons, ^clearly$, ^proxim`,
  insurance: `td ins, ^sonnet$, desjardins ass, ^icbc, ^sgi, ^mpi, ^beneva, ^promutuel, ^economical$, ^definity,
    ^pembridge, ^certas, industrial alliance, ^ivari, empire life, green shield, square one ins, great west life`,
  entertainment: `^fit4less, econofitness, landmark cinemas, ^olg, loto quebec, ^bclc, globe mail, ^tsn, ^sportsnet`,
  pets: `rens pets, global pet, ^bosleys`,
};
