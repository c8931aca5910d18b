<!-- One move of a game or of the engine's line. The current one keeps itself in sight. -->
<script lang="ts">
  import { centreInScroller } from "../../controls/scroll";

  interface Props {
    number: string | null;
    text: string;
    isCurrent: boolean;
    isTabStop?: boolean;
    /** For a variation's, which is set lighter. */
    isMinor?: boolean;
    onclick: () => void;
    onpointermove?: (event: PointerEvent) => void;
  }

  const { number, text, isCurrent, isTabStop, isMinor, onclick, onpointermove }: Props = $props();
</script>

<button
  type="button"
  class={{ minor: isMinor }}
  aria-current={isCurrent ? "step" : undefined}
  tabindex={isCurrent || isTabStop ? 0 : -1}
  {onclick}
  {onpointermove}
  {@attach isCurrent && centreInScroller}
>
  <span class="move">
    {#if number}
      <span class="muted">{number}</span>
    {/if}
    {text}
  </span>
</button>

<style>
  button {
    min-width: var(--touch);
    min-height: var(--row);
    outline-offset: -2px;
    font-weight: 600;
    white-space: nowrap;
  }

  .move {
    padding: var(--space-1);
    border-radius: 6px;
  }

  .muted,
  .minor {
    font-weight: 400;
  }

  [aria-current] .move {
    background: var(--accent-wash);
  }

  @media (hover: hover) {
    button:hover:not([aria-current]) .move {
      background: var(--hover);
    }
  }
</style>
