<!-- One opponent at full size, with the player's record against them. -->
<script lang="ts">
  import type { LadderView, LevelView } from "../../backend/commands";
  import { say, t } from "../../words/say";
  import Face from "../shared/Face.svelte";
  import { recordText } from "./record";

  const { level, ladder }: { level: LevelView; ladder: LadderView | undefined } = $props();

  const results = $derived(ladder?.rungs[level.number - 1]?.results);
</script>

<div class="opponent">
  <span class="face"><Face level={level.number} /></span>
  <div class="words">
    <h3>{say(level.name)}</h3>
    <p class="muted">
      {t("newgame-level-rated", { level: level.number, rating: String(level.rating) })}
    </p>
    <p class="line">{say(level.description)}</p>
    <p class="muted record">{results && recordText(results)}</p>
  </div>
</div>

<style>
  .opponent {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
  }

  .face {
    flex: none;
    width: var(--face, 112px);
  }

  .words {
    flex: 1 1 10rem;
  }

  h3 {
    font-size: var(--text-large);
  }

  /* One height for every level, so that what is below stays under the pointer. */
  .line {
    min-height: 2.6em;
    margin-block: var(--space-1);
  }

  .record {
    min-height: 1.3em;
  }
</style>
