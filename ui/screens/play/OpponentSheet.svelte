<!-- Who the computer is in this game, and whether the game counts for the rating. -->
<script lang="ts">
  import { commands, type LadderView, type LevelView, type Unrated } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { scrollsByKeyboard } from "../../controls/scroll";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import OpponentCard from "./OpponentCard.svelte";
  import type { PlayState } from "./state.svelte";

  const REASONS: Record<Unrated, Phrase> = {
    help: phrase("playsheets-unrated-help"),
    handicap: phrase("playsheets-unrated-handicap"),
    position: phrase("playsheets-unrated-position"),
    "eleven-man": phrase("playsheets-unrated-eleven-man"),
    "no-move": phrase("playsheets-unrated-no-move"),
    "two-players": phrase("playsheets-unrated-two-players"),
  };

  const { play, level, onclose }: { play: PlayState; level: LevelView; onclose: () => void } =
    $props();

  let ladder: LadderView | undefined = $state.raw();
  void commands.ladder().then((view) => (ladder = view));

  const { unrated, value } = $derived(play.game.rating);
</script>

<Sheet title={t("playsheets-your-opponent")} {onclose}>
  <OpponentCard {level} {ladder} />
  <section {@attach scrollsByKeyboard}>
    <h3>{unrated ? t("playsheets-does-not-count") : t("playsheets-counts")}</h3>
    {#if unrated || !play.game.ending}
      <p>{unrated ? say(REASONS[unrated]) : t("playsheets-counts-unless")}</p>
    {/if}
    {#if value !== null}
      <p class="muted">{t("playsheets-your-rating", { rating: String(value) })}</p>
    {/if}
  </section>
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t("common-done")}</button>
  {/snippet}
</Sheet>

<style>
  section {
    display: grid;
    gap: var(--space-1);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  h3 {
    font-size: 1rem;
  }
</style>
