<script lang="ts">
  import { onMount } from "svelte";
  import { notices } from "../../services/notices.svelte";
  import { t } from "../../words/say";
  import Interlude from "./Interlude.svelte";
  import type { PlayState } from "./state.svelte";

  const { play, text }: { play: PlayState; text: string } = $props();

  onMount(() => notices.announce(t("playsheets-warning-spoken", { warning: text })));
</script>

<Interlude label={t("playsheets-coach")}>
  <p><strong>{t("playsheets-careful")}</strong> {text}</p>
  {#snippet buttons()}
    <button type="button" class="button" onclick={() => play.playOn()}>
      {t("playsheets-play-on")}
    </button>
    <button type="button" class="button primary" onclick={() => play.undo()}>
      {t("playsheets-take-back")}
    </button>
  {/snippet}
</Interlude>

<style>
  p {
    padding: 0 var(--space-1) var(--space-1);
    font-size: 0.9375rem;
  }
</style>
