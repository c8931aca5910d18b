<!-- An opening's moves from the start of the game. A phone has one line, with the latest in sight. -->
<script lang="ts">
  import { scrollsByKeyboard } from "../../controls/scroll";
  import { t } from "../../words/say";

  interface Props {
    moves: string;
    /** Large text leaves no room for a line of its own, so the copy among the words is shown. */
    isAmongWords?: boolean;
  }

  const { moves, isAmongWords = false }: Props = $props();

  const plies = $derived(moves.split(" ").filter(Boolean));
  const turns = $derived(
    plies.flatMap((_, ply) => (ply % 2 === 0 ? [plies.slice(ply, ply + 2).join(" ")] : [])),
  );

  function showLatest(list: HTMLElement): void {
    void turns;
    list.scrollTo(list.scrollWidth, list.scrollHeight);
  }
</script>

{#if turns.length > 0}
  <ol
    class={{ among: isAmongWords }}
    aria-label={t("practice-moves-so-far")}
    {@attach showLatest}
    {@attach scrollsByKeyboard}
  >
    {#each turns as turn, index (index)}
      <li><span class="muted">{index + 1}.</span> {turn}</li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: flex;
    flex: 1 0 100%;
    gap: var(--space-1) var(--space-3);
    width: 0;
    padding: 0 var(--space-3);
    overflow: auto hidden;
    font-size: 0.9375em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    list-style: none;
    scrollbar-width: none;
    mask-image: linear-gradient(90deg, transparent, #000 12px);
  }

  /* For web views that do not know `scrollbar-width`. */
  ol::-webkit-scrollbar {
    display: none;
  }

  .muted {
    font-size: inherit;
  }

  li:last-child {
    font-weight: 700;
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    ol:not(.among) {
      flex-wrap: wrap;
      max-height: 24cqh;
      padding: var(--space-1) var(--space-4);
      overflow: hidden auto;
      mask-image: none;
    }
  }

  .among {
    display: none;
    flex-wrap: wrap;
    width: auto;
    padding: 0;
    mask-image: none;
  }

  @container (max-height: 18rem) {
    ol {
      display: none;
    }

    .among {
      display: flex;
    }
  }
</style>
