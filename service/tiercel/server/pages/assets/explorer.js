const WELCOME = `# Ctrl-Enter runs a query.
# Ctrl-Space completes a name.
# An API key goes under Headers:
#   {"X-API-Key": "..."}
query Odds {
  race(id: "dwarf") {
    name
    grantedTraits {
      name
    }
  }
  attackOdds(
    input: {
      attacker: {
        character: {race: "human"}
        weapon: "longsword"
      }
      defender: {character: {race: "dwarf"}}
    }
  ) {
    outcome {
      full {
        value
        exact
      }
    }
  }
}
`;
const ROLL = `# Whatever rolls dice is a mutation,
# so that no client caches the roll.
mutation Roll {
  resolveCheck(
    input: {
      character: {race: "halfling"}
      skill: "stealth"
    }
  ) {
    roll
    success
  }
}
`;

// The playground hands a request over in the fragment, which the server never sees.
const handed = new URLSearchParams(location.hash.slice(1));
history.replaceState(null, "", location.pathname);

ReactDOM.createRoot(document.getElementById("explorer")).render(
  React.createElement(GraphiQL, {
    fetcher: GraphiQL.createFetcher({ url: location.pathname, enableIncrementalDelivery: false }),
    defaultQuery: WELCOME,
    defaultTabs: handed.has("query") ? undefined : [{ query: WELCOME }, { query: ROLL }],
    query: handed.get("query") ?? undefined,
    variables: handed.get("variables") ?? undefined,
  }),
);
