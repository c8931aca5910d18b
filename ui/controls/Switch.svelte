<script lang="ts">
  interface Props {
    label: string;
    detail: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, detail, checked, onchange }: Props = $props();
</script>

<button type="button" role="switch" aria-checked={checked} onclick={() => onchange(!checked)}>
  <span class="words"><span class="label">{label}</span> <span class="muted">{detail}</span></span>
  <span class="track"></span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    width: 100%;
    min-height: var(--touch);
    border-radius: var(--radius);
    text-align: left;
  }

  .words {
    display: grid;
  }

  .label {
    font-weight: 600;
  }

  .track {
    flex: none;
    width: 48px;
    padding: 3px;
    border: 1px solid var(--muted);
    border-radius: 14px;
    background: var(--sunken);
  }

  .track::after {
    content: "";
    display: block;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--muted);
    transition: transform var(--quick);
  }

  [aria-checked="true"] .track {
    border-color: var(--accent);
    background: var(--accent);
  }

  [aria-checked="true"] .track::after {
    background: var(--on-accent);
    transform: translateX(20px);
  }
</style>
