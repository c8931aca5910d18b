<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { commands } from "../../backend/commands";
  import Page from "../../controls/Page.svelte";
  import { currentDate } from "../../services/date.svelte";
  import { explain } from "../../services/errors";
  import { t } from "../../words/say";
  import Contents from "./Contents.svelte";

  const waysOut: Omit<ComponentProps<typeof Contents>, "puzzles" | "mistakes"> = $props();
</script>

<Page title={t("common-puzzles")} wide>
  {#key currentDate()}
    {#await Promise.all([
      commands.puzzleOverview(),
      commands.mistakeOverview(),
    ]) then [puzzles, mistakes]}
      <Contents {puzzles} {mistakes} {...waysOut} />
    {:catch error}
      <p class="problem" role="alert">{t("puzzles-unopened", { cause: explain(error) })}</p>
    {/await}
  {/key}
</Page>
