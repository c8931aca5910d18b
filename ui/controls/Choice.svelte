<script lang="ts" generics="T extends string | number | boolean">
  import type { Snippet } from "svelte";

  interface Props {
    legend: string;
    options: readonly { value: T; label: string }[];
    value: T;
    onchange: (value: T) => void;
    /** Drawn with each label. */
    picture?: Snippet<[T]>;
    /** Puts the picture above the label. */
    stacked?: boolean;
    /** Leaves the legend to screen readers, for options that explain themselves. */
    bare?: boolean;
  }

  const { legend, options, value, onchange, picture, stacked = false, bare }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={{ unseen: bare }}>{legend}</legend>
  <div class={["options", { stacked, many: options.length > 5 }]}>
    {#each options as option (option.value)}
      <label class={{ chosen: option.value === value }}>
        <input
          type="radio"
          class="unseen"
          {name}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        >
        {@render picture?.(option.value)}
        <span>{option.label}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-2);
    font-weight: 600;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: calc(var(--radius) + 3px);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: var(--touch);
    padding: 0 var(--space-1);
    border: 1px solid transparent;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 600;
    text-align: center;
    cursor: pointer;
  }

  /* Enough to touch. On the label itself, this would let a longer word spill. */
  span {
    min-width: calc(var(--touch) - 2 * var(--space-1) - 2px);
  }

  span:empty {
    display: none;
  }

  .stacked label {
    flex-direction: column;
    justify-content: start;
    padding: var(--space-2) 2px;
    font-size: var(--text-label);
  }

  .many label {
    min-width: var(--touch);
  }

  .chosen {
    border-color: var(--accent);
    background: var(--surface);
    box-shadow: var(--shadow-low);
    color: var(--text);
  }

  @media (hover: hover) {
    label:hover {
      color: var(--text);
    }
  }

  @media (max-width: 560px) {
    .many label {
      flex-basis: 20%;
    }
  }
</style>
