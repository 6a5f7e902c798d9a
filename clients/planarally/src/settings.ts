// Where the service is. This stays in the GM's browser, because the players' browsers can read
// whatever a mod stores in a campaign.
export interface Settings {
  url: string;
  ruleset: string;
  apiKey?: string;
}

// No address is assumed: Tiercel's usual port is PlanarAlly's too.
const DEFAULTS = { url: "", ruleset: "starter", apiKey: "" };

/** A campaign's path is its name. */
const key = () => `tiercel:${location.pathname}`;

export function savedSettings(): Required<Settings> {
  return { ...DEFAULTS, ...JSON.parse(localStorage.getItem(key()) ?? "{}") };
}

export function saveSettings(settings: Settings): void {
  localStorage.setItem(key(), JSON.stringify(settings));
}
