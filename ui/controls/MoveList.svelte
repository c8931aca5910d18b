<!-- A game's moves, to step through: a table where there is room, and one line where there is not. -->
<script lang="ts">
  import ChevronFirst from "@lucide/svelte/icons/chevron-first";
  import ChevronLast from "@lucide/svelte/icons/chevron-last";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Frame } from "../backend/types";
  import { isScreenKey } from "../shell/taps";

  interface Props {
    frames: Frame[];
    ply: number;
    onselect: (ply: number) => void;
  }

  const { frames, ply, onselect }: Props = $props();

  let list: HTMLElement | undefined = $state();

  const last = $derived(frames.length - 1);
  /** Red's ply and White's for each numbered move. Red's first is missing when White starts. */
  const turns = $derived.by(() => {
    const first = frames[0]?.turn === "red" ? 1 : 0;
    const length = last === 0 ? 0 : Math.ceil((last + 1 - first) / 2);
    return Array.from({ length }, (_, i) => [first + 2 * i, first + 2 * i + 1]);
  });
  const steps = $derived([
    { name: "first", label: "Start of the game", key: "Home", Icon: ChevronFirst, to: 0 },
    { name: "previous", label: "Previous move", key: "ArrowLeft", Icon: ChevronLeft, to: ply - 1 },
    { name: "next", label: "Next move", key: "ArrowRight", Icon: ChevronRight, to: ply + 1 },
    { name: "last", label: "Latest move", key: "End", Icon: ChevronLast, to: last },
  ]);

  const canGoTo = (to: number): boolean => to !== ply && to >= 0 && to <= last;

  function onkeydown(event: KeyboardEvent): void {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || !isScreenKey(event)) return;
    event.preventDefault();
    if (canGoTo(step.to)) onselect(step.to);
  }

  function reveal(): void {
    const current = list?.querySelector<HTMLElement>("[aria-current]");
    if (!list) return;
    // `scrollIntoView` would also shift the page's clipped ancestors.
    list.scrollTo({
      left: current ? current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2 : 0,
      top: current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0,
    });
  }

  $effect(() => {
    void ply;
    reveal();
  });

  function revealOnResize(element: HTMLElement): () => void {
    const observer = new ResizeObserver(reveal);
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<svelte:window {onkeydown} />

<section aria-label="Moves" data-repeats>
  {#if last === 0}
    <p class="empty muted">The moves will appear here.</p>
  {:else}
    <ol bind:this={list} {@attach revealOnResize}>
      {#each turns as plies, i}
        <li>
          <span class="number muted">{i + 1}.</span>
          {#each plies as at}
            {#if frames[at]?.lastMove}
              <button
                type="button"
                aria-current={at === ply ? "step" : undefined}
                tabindex={at === Math.max(ply, 1) ? 0 : -1}
                onclick={() => onselect(at)}
              >
                <span>{frames[at].lastMove.notation}</span>
              </button>
            {:else if at === 0}
              <span class="gap muted">…</span>
            {/if}
          {/each}
        </li>
      {/each}
    </ol>
  {/if}
  {#each steps as { name, label, Icon, to } (name)}
    <button
      type="button"
      class="button plain {name}"
      style:grid-area={name}
      aria-label={label}
      disabled={!canGoTo(to)}
      onclick={() => onselect(to)}
    >
      <Icon size={22} />
    </button>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template: "previous list next" var(--touch) / auto minmax(0, 1fr) auto;
    height: 100%;
  }

  .first,
  .last {
    display: none;
  }

  .empty {
    grid-area: list;
    place-self: center;
    font-size: var(--text-label);
    text-align: center;
  }

  ol {
    position: relative;
    display: flex;
    grid-area: list;
    padding: 0 var(--space-2);
    overflow: auto hidden;
    list-style: none;
    scrollbar-width: none;
    mask-image: linear-gradient(90deg, transparent, #000 12px calc(100% - 12px), transparent);
  }

  li {
    display: flex;
    align-items: center;
    padding-left: var(--space-1);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  li button {
    min-width: var(--touch);
    min-height: var(--touch);
    outline-offset: -2px;
  }

  li button span,
  .gap {
    display: block;
    padding: var(--space-1) 6px;
    border-radius: 6px;
  }

  [aria-current] span {
    background: var(--accent-wash);
    font-weight: 700;
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    section {
      grid-template:
        "list list list list" minmax(0, 1fr)
        "first previous next last" auto / 1fr 1fr 1fr 1fr;
      overflow: hidden;
      border: 1px solid var(--line);
      border-radius: var(--radius-large);
      background: var(--surface);
    }

    .button.plain {
      display: inline-flex;
      border-radius: 0;
      outline-offset: -4px;
    }

    /* A rule above the steppers that does not fade with them. */
    section::after {
      content: "";
      grid-area: first / first / last / last;
      border-top: 1px solid var(--line);
      pointer-events: none;
    }

    ol {
      display: block;
      padding: var(--space-2);
      overflow: hidden auto;
      scrollbar-width: thin;
      mask-image: none;
    }

    li {
      display: grid;
      grid-template-columns: 2.5em 1fr 1fr;
      padding-left: var(--space-2);
    }

    li button {
      text-align: left;
      white-space: normal;
      overflow-wrap: anywhere;
    }

    @media (pointer: fine) {
      li button {
        min-height: 32px;
      }

      li button:hover:not([aria-current]) span {
        background: var(--hover);
      }
    }
  }
</style>
