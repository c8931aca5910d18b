<!-- What is shown when nothing of a kind that comes back is due, which depends on whether there are any. -->
<script lang="ts">
  import { commands, type Tally, type TaskRequest } from "../../backend/commands";
  import { explain } from "../../services/errors";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import Invitation from "../shared/Invitation.svelte";
  import type { WayOn } from "./way-on";

  const { request, way }: { request: TaskRequest; way: WayOn } = $props();

  interface Kind {
    tally: () => Promise<Tally>;
    none: { title: Phrase; detail: Phrase };
  }

  const MISSED_PUZZLES: Kind = {
    tally: async () => (await commands.puzzleOverview()).missed,
    none: {
      title: phrase("practice-no-missed"),
      detail: phrase("practice-no-missed-detail"),
    },
  };
  const KINDS: Partial<Record<TaskRequest["kind"], Kind>> = {
    mistake: {
      tally: commands.mistakeOverview,
      none: {
        title: phrase("practice-no-mistakes"),
        detail: phrase("practice-no-mistakes-detail"),
      },
    },
    "opening-position": {
      tally: async () => (await commands.openings()).positions,
      none: {
        title: phrase("practice-no-openings"),
        detail: phrase("practice-no-openings-detail"),
      },
    },
  };

  const { tally, none } = $derived(KINDS[request.kind] ?? MISSED_PUZZLES);

  function words({ waiting, learnt }: Tally): { title: string; detail: string } {
    if (waiting > 0) {
      return { title: t("practice-none-today"), detail: t("practice-later", { count: waiting }) };
    }
    if (learnt > 0)
      return { title: t("practice-all-learnt"), detail: t("practice-all-learnt-detail") };
    return { title: say(none.title), detail: say(none.detail) };
  }
</script>

{#await tally() then tally}
  <Invitation piece="white-king" {...words(tally)} action={say(way.label)} onclick={way.run} />
{:catch error}
  <p class="problem" role="alert">{t("practice-tally-unopened", { cause: explain(error) })}</p>
{/await}
