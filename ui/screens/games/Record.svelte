<!-- The player's finished games against each level. -->
<script lang="ts">
  import { commands, type LevelView } from "../../backend/commands";
  import LessonButton from "../../controls/LessonButton.svelte";
  import { counted } from "../../controls/words";
  import { explain } from "../../services/errors";
  import { games } from "./state.svelte";

  const { levels, onlesson }: { levels: LevelView[]; onlesson: (name: string) => void } = $props();

  const record = $derived(games.library?.record ?? []);
</script>

{#each record as { level, wins, draws, losses, assistedWins } (level)}
  <div class="level">
    <p>
      <strong>{levels.find(({ number }) => number === level)?.name}</strong>
      <span class="muted">Level {level}</span>
    </p>
    <div class="bar">
      {#each Object.entries({ wins, draws, losses }) as [kind, count] (kind)}
        {#if count > 0}
          <span class={kind} style:flex-grow={count}></span>
        {/if}
      {/each}
    </div>
    <div class="muted">
      {wins} won{assistedWins > 0 ? ` (${assistedWins} with help)` : ""}, {draws} drawn,
      {losses} lost
    </div>
  </div>
{:else}
  <div class="muted">
    Finish a game against the computer, and your wins, draws and losses at each level appear here.
  </div>
{/each}
{#await commands.mistakeOverview() then { costliest }}
  {#if costliest.length > 0}
    <h3>What costs you most</h3>
  {/if}
  {#each costliest as { title, blunders, lesson } (title)}
    <div>
      <p><strong>{title}</strong> <span class="muted">{counted(blunders, "blunder")}</span></p>
      {#if lesson}
        <LessonButton {lesson} onopen={onlesson} />
      {/if}
    </div>
  {/each}
{:catch error}
  <div class="problem">Your mistakes could not be read: {explain(error)}.</div>
{/await}

<style>
  h3 {
    font-size: inherit;
  }

  .level {
    display: grid;
    gap: var(--space-1);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
  }

  strong {
    font-weight: 600;
  }

  .bar {
    display: flex;
    gap: 2px;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
  }

  .wins {
    background: var(--success);
  }

  .draws {
    background: var(--line);
  }

  .losses {
    background: var(--danger);
  }
</style>
