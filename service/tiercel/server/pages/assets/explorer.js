const WELCOME = `# Ctrl-Enter runs a query.
# Ctrl-Space completes a name.
# An API key goes under Headers:
#   {"X-API-Key": "..."}
{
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

// The playground hands a request over in the fragment, which the server never sees.
const handed = new URLSearchParams(location.hash.slice(1));
history.replaceState(null, "", location.pathname);

ReactDOM.createRoot(document.getElementById("explorer")).render(
  React.createElement(GraphiQL, {
    fetcher: GraphiQL.createFetcher({ url: location.pathname, enableIncrementalDelivery: false }),
    defaultQuery: WELCOME,
    query: handed.get("query") ?? undefined,
    variables: handed.get("variables") ?? undefined,
  }),
);
