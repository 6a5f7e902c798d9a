import { Transport } from "../transport.js";
export class Tiercel extends Transport {
    races(input = {}, options) {
        return this.call("GET", "/v1/races", input, options);
    }
    race(input, options) {
        return this.call("GET", "/v1/races/{id}", input, options);
    }
    classes(input = {}, options) {
        return this.call("GET", "/v1/classes", input, options);
    }
    class(input, options) {
        return this.call("GET", "/v1/classes/{id}", input, options);
    }
    traits(input = {}, options) {
        return this.call("GET", "/v1/traits", input, options);
    }
    trait(input, options) {
        return this.call("GET", "/v1/traits/{id}", input, options);
    }
    careers(input = {}, options) {
        return this.call("GET", "/v1/careers", input, options);
    }
    career(input, options) {
        return this.call("GET", "/v1/careers/{id}", input, options);
    }
    subjects(input = {}, options) {
        return this.call("GET", "/v1/subjects", input, options);
    }
    subject(input, options) {
        return this.call("GET", "/v1/subjects/{id}", input, options);
    }
    flaws(input = {}, options) {
        return this.call("GET", "/v1/flaws", input, options);
    }
    flaw(input, options) {
        return this.call("GET", "/v1/flaws/{id}", input, options);
    }
    checks(input = {}, options) {
        return this.call("GET", "/v1/checks", input, options);
    }
    check(input, options) {
        return this.call("GET", "/v1/checks/{id}", input, options);
    }
    items(input = {}, options) {
        return this.call("GET", "/v1/items", input, options);
    }
    item(input, options) {
        return this.call("GET", "/v1/items/{id}", input, options);
    }
    lifestyles(input = {}, options) {
        return this.call("GET", "/v1/lifestyles", input, options);
    }
    lifestyle(input, options) {
        return this.call("GET", "/v1/lifestyles/{id}", input, options);
    }
    services(input = {}, options) {
        return this.call("GET", "/v1/services", input, options);
    }
    service(input, options) {
        return this.call("GET", "/v1/services/{id}", input, options);
    }
    rulings(input = {}, options) {
        return this.call("GET", "/v1/rulings", input, options);
    }
    ruling(input, options) {
        return this.call("GET", "/v1/rulings/{id}", input, options);
    }
    rulesets(input = {}, options) {
        return this.call("GET", "/v1/rulesets", input, options);
    }
    ruleset(input, options) {
        return this.call("GET", "/v1/rulesets/{id}", input, options);
    }
    bundle(input, options) {
        return this.call("GET", "/v1/rulesets/{id}/bundle", input, options);
    }
    search(input, options) {
        return this.call("GET", "/v1/search", input, options);
    }
    validateCharacter(input, options) {
        return this.call("POST", "/v1/characters/validate", input, options);
    }
    characterOptions(input, options) {
        return this.call("POST", "/v1/characters/options", input, options);
    }
    generateCharacter(input, options) {
        return this.call("POST", "/v1/characters/generate", input, options);
    }
    resolveCheck(input, options) {
        return this.call("POST", "/v1/checks/resolve", input, options);
    }
    equipmentTotals(input, options) {
        return this.call("POST", "/v1/equipment/totals", input, options);
    }
    lifestyleCost(input, options) {
        return this.call("POST", "/v1/economy/lifestyle", input, options);
    }
    ledger(input, options) {
        return this.call("POST", "/v1/economy/ledger", input, options);
    }
    pay(input, options) {
        return this.call("POST", "/v1/economy/pay", input, options);
    }
    split(input, options) {
        return this.call("POST", "/v1/economy/split", input, options);
    }
    journey(input, options) {
        return this.call("POST", "/v1/economy/journey", input, options);
    }
    resolveAttack(input, options) {
        return this.call("POST", "/v1/combat/attack", input, options);
    }
    attackOdds(input, options) {
        return this.call("POST", "/v1/combat/odds", input, options);
    }
    drawInitiative(input, options) {
        return this.call("POST", "/v1/combat/initiative", input, options);
    }
    duelOdds(input, options) {
        return this.call("POST", "/v1/combat/duel", input, options);
    }
    simulateCombat(input, options) {
        return this.call("POST", "/v1/combat/simulate", input, options);
    }
    startEncounter(input, options) {
        return this.call("POST", "/v1/encounters/start", input, options);
    }
    advanceEncounter(input, options) {
        return this.call("POST", "/v1/encounters/advance", input, options);
    }
    diceMovement(input, options) {
        return this.call("POST", "/v1/movement/dice", input, options);
    }
    slotMovement(input, options) {
        return this.call("POST", "/v1/movement/slots", input, options);
    }
    reach(input, options) {
        return this.call("POST", "/v1/movement/reach", input, options);
    }
    fall(input, options) {
        return this.call("POST", "/v1/movement/fall", input, options);
    }
    breath(input, options) {
        return this.call("POST", "/v1/movement/breath", input, options);
    }
    resolveRuleset(input, options) {
        return this.call("POST", "/v1/rulesets/resolve", input, options);
    }
    batch(input, options) {
        return this.call("POST", "/v1/batch", input, options);
    }
    health(options) {
        return this.call("GET", "/healthz", {}, options);
    }
    readiness(options) {
        return this.call("GET", "/readyz", {}, options);
    }
    metrics(options) {
        return this.call("GET", "/metrics", {}, options);
    }
}
