<!-- The ten opponents, strongest at the top, with whom the player has beaten and who is next. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import type { LadderView, LevelView } from "../../backend/commands";
  import { say, t } from "../../words/say";
  import Face from "./Face.svelte";

  interface Props {
    levels: LevelView[];
    /** Until it has come, the rungs have no marks. */
    ladder: LadderView | undefined;
    /** Is lit, and kept in sight by the nearest positioned ancestor. */
    chosen?: number;
    onchoose: (level: number) => void;
  }

  const { levels, ladder, chosen, onchoose }: Props = $props();

  /** One that is in sight stays put, since it may be under a finger. */
  function keepInSight(rung: HTMLElement): () => void {
    // An observer reports once at the start.
    const observer = new ResizeObserver(() => {
      const scroller = rung.offsetParent;
      if (!scroller) return;
      const room = scroller.clientHeight - rung.offsetHeight;
      const above = rung.offsetTop - scroller.scrollTop;
      if (above < 0 || above > room) scroller.scrollTop = rung.offsetTop - room / 2;
    });
    observer.observe(rung.offsetParent ?? rung);
    return () => observer.disconnect();
  }
</script>

<ol aria-label={t("opponents-ladder")} reversed>
  {#each levels.toReversed() as { number, name, description } (number)}
    {const beaten = $derived(ladder?.rungs[number - 1]?.beaten)}
    <li>
      <button
        type="button"
        class={{ climbed: ladder && number < (ladder.next ?? Number.POSITIVE_INFINITY) }}
        aria-pressed={chosen === undefined ? undefined : number === chosen}
        onclick={() => onchoose(number)}
        {@attach number === chosen && keepInSight}
      >
        <span class="rails"><Face level={number} /></span>
        <span class="words">
          <span class="title">
            <strong>{say(name)}</strong>
            <span class="muted level">{t("opponents-level", { number })}</span>
            {#if beaten === "alone"}
              <span class="mark alone"
                ><Crown size="1.15em" fill="currentColor" /> {t("opponents-beaten")}</span
              >
            {:else if beaten}
              <span class="mark"><Crown size="1.15em" /> {t("opponents-beaten-with-help")}</span>
            {:else if number === ladder?.next}
              <span class="mark next">{t("opponents-next")}</span>
            {/if}
          </span>
          <span class="muted">{say(description)}</span>
        </span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0;
    list-style: none;
  }

  button {
    --wood: color-mix(in srgb, var(--muted) 32%, var(--line));
    display: flex;
    gap: var(--space-3);
    width: 100%;
    min-height: 58px;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
    line-height: 1.15;
    text-align: left;
  }

  .climbed {
    --wood: #c4923d;
  }

  [aria-pressed="true"] {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  @media (hover: hover) {
    button:hover:not([aria-pressed="true"]) {
      background: var(--hover);
    }
  }

  /* Two rails, and half a rung at each end. */
  .rails {
    display: grid;
    flex: none;
    align-items: center;
    width: 44px;
    background:
      linear-gradient(90deg, var(--wood) 3px, transparent 0 23px, var(--wood) 0) 50% 0 / 26px 100%,
      linear-gradient(var(--wood) 0 0) 50% 0 / 26px 1.5px,
      linear-gradient(var(--wood) 0 0) 50% 100% / 26px 1.5px;
    background-repeat: no-repeat;
  }

  .words {
    display: grid;
    flex: 1;
    align-content: center;
    gap: 2px;
    padding-block: 7px;
    overflow-wrap: anywhere;
  }

  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
  }

  .level {
    margin-right: auto;
  }

  .mark {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 600;
  }

  .alone {
    font-weight: 700;
  }

  .next {
    padding: 1px var(--space-2);
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
