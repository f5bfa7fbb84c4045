import { setOf } from "../word-list.js";

/** State, province and country codes that end a card's description and are rarely the last word of a name. */
export const REGION_CODES =
  setOf(`ak, az, ar, ca, ct, dc, fl, ga, ia, il, ks, ky, md, mi, mn, mo, mt, nc, nd, ne, nh, nj, nm,
  ny, ri, sc, sd, tn, tx, ut, va, vt, wa, wi, wv, wy, bc, mb, nb, ns, qc, sk, nsw, vic, qld, gb, gbr, lnd, usa, ie, irl, deu,
  fra, esp, ita, nl, nld, che, aut, swe, dnk, prt, lux, aus, nzl, sg, sgp, hkg, chn, jpn, cze,
  al, de, hi, la, ma, ms, oh, ok, or, pa, fr, es, ch, dk, fi, pt, pl, lu, au, nz, cn, jp`);

/** Codes that are also words or legal forms (`TRADING CO`, `DRIVE IN`), so only a known city before them counts. */
export const DOUBTFUL_REGION_CODES = setOf(
  `co, id, in, me, nv, on, ab, us, uk, it, at, be, se, no, can, nor, fin, bel, pol, sa, eng`,
);

/** First and last words of cities with more than one. */
export const CITY_OPENERS =
  setOf(`san, santa, los, las, new, st, saint, fort, ft, el, port, mount, mt, north, south, east,
  west, palo, des, ann, baton, salt, lake, long, grand`);
export const CITY_CLOSERS = setOf(
  `city, beach, park, springs, falls, heights, hills, valley, creek, grove, view, rapids`,
);

export const CITIES =
  setOf(`new york, brooklyn, los angeles, chicago, houston, phoenix, philadelphia, san antonio, san diego, dallas, austin,
    san jose, san francisco, oakland, berkeley, seattle, tacoma, portland, salem, eugene, bend, beaverton, denver, boulder,
    aurora, fort collins, colorado springs, boston, somerville, worcester, springfield, atlanta, miami, orlando, tampa,
    nashville, memphis, detroit, minneapolis, st paul, st louis, kansas city, columbus, cleveland, cincinnati, dayton,
    toledo, akron, pittsburgh, baltimore, washington, charlotte, raleigh, indianapolis, bloomington, milwaukee, madison,
    las vegas, reno, sacramento, salt lake city, boise, honolulu, new orleans, tulsa, oklahoma city, wilmington,
    toronto, ottawa, mississauga, hamilton, waterloo, montreal, vancouver, calgary, edmonton, winnipeg, halifax,
    london, manchester, birmingham, leeds, glasgow, edinburgh, liverpool, bristol, sheffield, cardiff, belfast, newcastle,
    nottingham, leicester, brighton, oxford, cambridge, york, bath, reading, southampton, norwich, exeter, coventry,
    bradford, derby, aberdeen, harrogate, dublin, cork, galway, limerick, berlin, hamburg, münchen, muenchen, munich, köln,
    koeln, frankfurt, stuttgart, düsseldorf, duesseldorf, leipzig, dortmund, essen, bremen, dresden, hannover, nürnberg,
    nuernberg, bonn, münster, muenster, mainz, karlsruhe, mannheim, freiburg, kiel, potsdam, wien, vienna, graz, linz,
    salzburg, zürich, zuerich, bern, basel, genève, lausanne, luzern, paris, lyon, marseille, toulouse, nice, nantes, lille,
    bordeaux, strasbourg, rennes, montpellier, grenoble, madrid, barcelona, valencia, sevilla, bilbao, málaga, zaragoza,
    lisboa, lisbon, porto, são paulo, rio de janeiro, roma, milano, torino, napoli, bologna, firenze, amsterdam, rotterdam,
    utrecht, den haag, eindhoven, groningen, haarlem, leiden, brussel, bruxelles, antwerpen, gent, luxembourg, stockholm,
    göteborg, malmö, uppsala, oslo, bergen, trondheim, københavn, aarhus, odense, helsinki, espoo, tampere, vantaa, turku,
    tallinn, tartu, riga, vilnius, kaunas, warszawa, kraków, wrocław, poznań, gdańsk, praha, brno, budapest, bucurești,
    istanbul, ankara, izmir, moscow, moskva, москва, sydney, melbourne, brisbane, perth, adelaide, auckland, wellington,
    christchurch, singapore, hong kong, tokyo, osaka, johannesburg, cape town`);
