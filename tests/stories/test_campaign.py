"""A party of four from creation to Tier 2. The client only stores what it is handed."""

from itertools import count

KEEP = {
    "width": 12,
    "height": 6,
    "walls": [{"x1": 6, "y1": 0, "x2": 6, "y2": 2}, {"x1": 6, "y1": 3, "x2": 6, "y2": 6}],
    "doors": [{"key": "gate", "x1": 6, "y1": 2, "x2": 6, "y2": 3}],
}
ROLES = {"knight": "melee", "guard": "melee", "archer": "missile", "scout": "scout"}
WISHES = ("master-of-arms", "marksman", "warrior-instinct", "parry", "quick", "swim", "climb")


class Campaign:
    def __init__(self, service):
        self._client, self._seeds = service.client, count()
        self.party = {
            id_: {"character": self.roll("characters/generate", role=role)["character"]}
            for id_, role in ROLES.items()
        }

    def post(self, path, **body):
        response = self._client.post(f"/v1/{path}", json=body | {"ruleset": "starter"})
        assert response.status_code == 200, response.text
        return response.json()

    def roll(self, path, **body):
        return self.post(path, **body, dice={"seed": f"campaign {next(self._seeds)}"})

    def trade(self, id_, **deal):
        result = self.post("economy/trade", character=self.party[id_]["character"], **deal)
        assert result["affordable"]
        self.party[id_]["character"] = result["character"]
        return result

    def travel(self):
        legs = [{"by": "cart", "miles": 12}]
        self.trade("knight", spend=self.post("economy/journey", people=4, legs=legs)["cost"])

    def fight(self):
        fighters = [
            member | {"id": id_, "side": "party", "position": {"x": 0, "y": y}}
            for y, (id_, member) in enumerate(self.party.items())
        ]
        bandit = {"creature": "bandit", "purse": {"silver": 7}}
        foes = {"id": "bandit", "side": "foes", "character": bandit, "count": 2}
        fighters.append(foes | {"position": {"x": 11, "y": 2}})
        step = self.roll("encounters/start", fighters=fighters, battleMap=KEEP, auto=["foes"])
        for _ in range(4):
            action = step["pending"]["actions"][0]
            step = self.roll("encounters/advance", encounter=step["encounter"], action=action)
        step = self.roll("encounters/advance", encounter=step["encounter"], auto=["party", "foes"])
        assert step["winner"] == "party"
        settled = self.post("encounters/settle", encounter=step["encounter"], lootFrom=["foes"])
        for each in settled["fighters"]:
            if each["side"] == "party":
                self.party[each["fighter"]] = {key: each[key] for key in ("character", "state")}
        return settled

    def share_out(self, settled):
        self.trade("scout", take=settled["loot"])
        goods = [{"item": line["item"], "quantity": line["quantity"]} for line in settled["loot"]]
        assert self.trade("scout", sell=goods)["proceeds"]["totalCopper"] > 0
        shares = [{"name": id_} for id_ in self.party]
        for share in self.post("economy/split", amount=settled["coins"], shares=shares)["shares"]:
            self.trade(share["name"], earn=share["amount"])

    def recover(self):
        """Gives how many were treated."""
        hurt = [member for member in self.party.values() if member["state"]["wounds"]]
        for member in hurt:
            healer = self.party["scout"]["character"]
            member["state"] = self.roll("characters/treat", healer=healer, **member)["state"]
        for member in self.party.values():
            rested = self.post("characters/rest", **member, days=30)
            assert rested["health"] == "unhurt"
            member["state"] = rested["state"]
        return len(hurt)

    def advance(self):
        for member in self.party.values():
            gain = {"character": member["character"], "gainXp": 5}
            options = self.post("characters/options", **gain)["options"]
            open_ = (each for each in options if each["status"] == "available")
            pick = next(each for each in open_ if each["id"] in WISHES)
            traits = [{"id": pick["id"], "rank": pick["rank"]}]
            advanced = self.post("characters/advance", **gain, traits=traits)
            assert advanced["status"] == "legal", advanced["findings"]
            member["character"] = advanced["character"]

    def tiers(self):
        return {
            self.post("characters/validate", character=member["character"])["derived"]["tier"]
            for member in self.party.values()
        }


def test_a_party_goes_from_creation_to_tier_two(service):
    campaign, treated, fights = Campaign(service), [], []
    while campaign.tiers() == {1}:
        campaign.trade("guard", buy=[{"item": "torch", "quantity": 2}])
        campaign.travel()
        fights.append(campaign.fight())
        campaign.share_out(fights[-1])
        treated.append(campaign.recover())
        campaign.advance()
    assert campaign.tiers() == {2}
    # Tier 2 begins at 20 XP.
    assert len(fights) == 4
    assert any(treated)
    torches = [e for e in campaign.party["guard"]["character"]["inventory"] if e["item"] == "torch"]
    assert max(line["quantity"] for line in torches) >= 8
