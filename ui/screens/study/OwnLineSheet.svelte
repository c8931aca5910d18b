<!-- Adds the moves that lead to the position on the board to the player's openings. -->
<script lang="ts">
  import { commands, type Side } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";
  import { notices } from "../../services/notices.svelte";
  import { type Phrase, phrase, t } from "../../words/say";

  const SIDES: Side[] = ["red", "white"];

  const { onclose }: { onclose: () => void } = $props();

  let failure: Phrase | undefined = $state.raw();

  async function add(side: Side): Promise<void> {
    try {
      await commands.addStudyLine(side);
      notices.show(phrase("study-own-line-added"));
      onclose();
    } catch (error) {
      failure = explain(error);
    }
  }
</script>

<Sheet title={t("study-own-line")} {onclose}>
  <p>{t("study-own-line-about")}</p>
  {#if failure}
    <p class="problem" role="alert">{t("study-own-line-failed", { cause: failure })}</p>
  {/if}
  {#snippet footer()}
    {#each SIDES as side (side)}
      <button type="button" class="button primary" onclick={() => add(side)}>
        {t("study-own-line-side", { side })}
      </button>
    {/each}
  {/snippet}
</Sheet>
