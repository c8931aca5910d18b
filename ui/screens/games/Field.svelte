<script lang="ts">
  interface Props {
    label: string;
    placeholder?: string;
    value: string;
  }

  let { label, placeholder, value = $bindable() }: Props = $props();
</script>

<label>
  {label}
  <input class="text-field" {placeholder} autocomplete="off" spellcheck="false" bind:value>
</label>

<style>
  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  input {
    font-weight: 400;
  }
</style>
