// OpenStreetMap's tags, by what their customers pay for. A shop of any other kind is shopping. Model-labelled.
const TAGS = {
  groceries: `supermarket convenience greengrocer butcher bakery alcohol wine beverages frozen_food deli dairy cheese seafood
    health_food nuts spices confectionery chocolate tea coffee wholesale`,
  dining: `restaurant fast_food cafe pub bar ice_cream pastry`,
  transport: `fuel charging_station car_wash car_sharing bicycle_rental parking vehicle_inspection car car_repair car_parts tyres
    motorcycle motorcycle_repair services`,
  travel: `hotel motel hostel caravan_site travel_agency car_rental`,
  home: `doityourself hardware furniture garden_centre houseware interior_decoration kitchen bed paint flooring carpet tiles
    window_blind curtain lighting appliance bathroom_furnishing household_linen doors trade tool_hire pest_control locksmith
    electrical plumber window_construction glaziery`,
  utilities: `telecommunication gas`,
  health: `pharmacy optician hearing_aids medical_supply nutrition_supplements dentist doctors clinic hospital laboratory
    sample_collection physiotherapist audiologist`,
  insurance: `insurance`,
  entertainment: `cinema fitness_centre sports_centre bowling_alley amusement_arcade trampoline_park escape_game theme_park
    indoor_play karaoke_box casino bookmaker lottery ticket`,
  education: `language_school prep_school music_school driving_school`,
  childcare: `childcare kindergarten`,
  pets: `pet veterinary animal_boarding`,
  personal_care: `hairdresser beauty cosmetics perfumery massage chemist hairdresser_supply`,
  services: `dry_cleaning laundry copyshop storage_rental funeral_directors post_office tax_advisor lawyer moving_company
    coworking shoe_repair`,
};

// Places, lenders, and shops that mostly take another firm's bills.
const UNTELLING = new Set(
  `mall outpost money_lender pawnbroker gold_buyer mobile_phone kiosk general repair rental plant_hire truck truck_repair
  tractor tractor_repair agrarian country_store boat caravan cannabis`.split(/\s+/),
);

const PURPOSE_OF = new Map(
  Object.entries(TAGS).flatMap(([purpose, tags]) => tags.split(/\s+/).map((tag) => [tag, purpose])),
);

/** Takes a path of the index, such as `brands/shop/bakery`. */
export function purposeOfPath(path) {
  const [tree, key, tag] = path.split("/");
  if (tree !== "brands") return undefined;
  return PURPOSE_OF.get(tag) ?? (key === "shop" && !UNTELLING.has(tag) ? "shopping" : undefined);
}
