<!-- A choice among more options than fit in a row. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";

  interface Props {
    label: string;
    options: readonly { value: string; label: string }[];
    value: string;
    onchange: (value: string) => void;
  }

  const { label, options, value, onchange }: Props = $props();
</script>

<label>
  {label}
  <select
    class="text-field"
    {value}
    onchange={({ currentTarget }) => onchange(currentTarget.value)}
  >
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
  <ChevronDown size={20} />
</label>

<style>
  label {
    position: relative;
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  select.text-field {
    padding-right: var(--touch);
    color: inherit;
    font-family: inherit;
    font-size: inherit;
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }

  label :global(.lucide) {
    position: absolute;
    right: var(--space-3);
    bottom: var(--space-3);
    pointer-events: none;
  }
</style>
