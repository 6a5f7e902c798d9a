// This must compile against the generated types.
import { InMemoryCache } from "@apollo/client";
import { cacheExchange } from "@urql/exchange-graphcache";
import { apolloCacheConfig, graphcacheConfig } from "tiercel-client/graphql";
import type * as Generated from "./src/gql/graphql";

new InMemoryCache(apolloCacheConfig);
cacheExchange(graphcacheConfig);

declare const paid: NonNullable<Generated.Pay_QueryQuery["pay"]>;
declare const made: NonNullable<Generated.GenerateCharacter_MutationMutation["generateCharacter"]>;
declare const step: NonNullable<Generated.StartEncounter_MutationMutation["startEncounter"]>;
declare const imported: NonNullable<Generated.ImportMap_QueryQuery["importMap"]>;
declare const rested: NonNullable<Generated.Rest_QueryQuery["rest"]>;

export const copper: number = paid.purse.totalCopper;
// @ts-expect-error A sum is no text, which `any` would let pass.
export const text: string = paid.purse.totalCopper;

export const purse: Generated.CoinsInput = paid.purse;
export const sheet: Generated.SheetInput = made.character;
export const action: Generated.ActionInput = step.pending!.actions[0];
export const map: Generated.BattleMapInput = imported.battleMap;
export const state: Generated.RestRequestInput["state"] = rested.state;
