import { type Ref, ref, shallowRef, watch, type WatchSource } from "vue";

import type { Game } from "../planarally.js";
import { explain, type Pair, type Referee } from "../referee.js";
import type { Settings } from "../settings.js";

/** What the menu, the tab and the panel share. */
export interface Table {
  game: Game;
  referee: Referee;
  settings: Settings;
  /** The tokens picked for an attack. */
  aim: Partial<Pair>;
  /** Counts the changes to tokens, so that every view of them asks again. */
  edits: Ref<number>;
}

/** An answer that is asked for again when a source changes. Only the newest question may answer. */
export function useAnswer<T>(sources: WatchSource[], ask: () => Promise<T>) {
  const answer = shallowRef<{ data?: T; problem?: string }>({});
  watch(
    sources,
    async (_now, _before, onStale) => {
      let isStale = false;
      onStale(() => (isStale = true));
      const settled = await ask().then(
        (data) => ({ data }),
        (failure) => ({ problem: explain(failure) }),
      );
      if (!isStale) answer.value = settled;
    },
    { immediate: true, deep: true },
  );
  return answer;
}

/** Runs the GM's changes, and holds the reason if the last one failed. */
export function useEdits({ edits }: Table) {
  const problem = ref<string>();
  const running = ref(0);
  async function edit(work: () => Promise<unknown>): Promise<void> {
    running.value++;
    problem.value = await work().then(() => undefined, explain);
    running.value--;
    edits.value++;
  }
  return { edit, problem, running };
}
