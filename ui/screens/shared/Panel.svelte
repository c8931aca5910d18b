<!-- Beside a lesson's or a puzzle's board: a title, the teacher's words, and what can be done. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import type { Snippet } from "svelte";
  import { scrollsByKeyboard } from "../../controls/scroll";
  import { t } from "../../words/say";

  /** A book's title of more letters than this is set smaller, to keep to two lines. */
  const LONG_TITLE = 40;

  interface Props {
    title: string;
    /** Where the player is within it. */
    place?: string;
    onback: () => void;
    /** The board's advice, which stands over the words. */
    prompt?: Snippet;
    /** A button at the end of the heading. */
    tool?: Snippet;
    children: Snippet;
    buttons: Snippet;
  }

  const { title, place, onback, prompt, tool, children, buttons }: Props = $props();
</script>

<section class="card" data-needs-height>
  <header>
    <button type="button" class="button plain" aria-label={t("common-back")} onclick={onback}>
      <ArrowLeft size={20} />
    </button>
    <h1 class={{ long: title.length > LONG_TITLE }}>{title}</h1>
    <span class="muted">{place}</span>
    {@render tool?.()}
  </header>
  <div class="body hints-at-more" data-scroll="words" {@attach scrollsByKeyboard}>
    {@render prompt?.()}
    <div class="words">{@render children()}</div>
  </div>
</section>
<div class="buttons button-row">{@render buttons()}</div>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0 var(--space-1);
    padding-right: var(--space-3);
    border-bottom: 1px solid var(--line);
    /* The heading leaves its room to the words. */
    font-size: min(1rem, 5vw, 5vh, 24px);
  }

  header:has(> :global(button:last-child)) {
    padding-right: 0;
  }

  header .muted {
    font-size: 0.875em;
    white-space: nowrap;
  }

  .body {
    flex: 1;
    overflow-y: auto;
    border-radius: 0 0 var(--radius-large) var(--radius-large);
  }

  .body > :global(.prompt) {
    position: sticky;
    top: 0;
    border-radius: 0;
  }

  h1 {
    flex: 1;
    padding-block: 0.15em;
    font-size: 1.0625em;
    line-height: 1.1;
  }

  .long {
    font-size: 0.8125em;
  }

  .words {
    display: grid;
    justify-items: start;
    gap: clamp(var(--space-1), 3vh - 19px, var(--space-3));
    padding: clamp(var(--space-2), 3vh - 14px, var(--space-4)) var(--space-4);
    font-size: clamp(0.9375rem, min(2.1vh, 4.1vw), 1.125rem);
    line-height: 1.35;
  }

  .buttons {
    font-size: min(1rem, 4.4vw, 4.2vh);
  }

  .buttons > :global(.button) {
    gap: 6px;
    padding: 0 var(--space-1);
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    section {
      flex: 0 1 19rem;
      margin-top: auto;
    }

    .buttons {
      margin-bottom: auto;
    }
  }
</style>
