<script lang="ts">
  const { title, cause, onretry }: { title: string; cause: string; onretry: () => void } = $props();
</script>

<div role="alert">
  <h1>{title}</h1>
  <p>{cause}</p>
  <button type="button" class="button primary" onclick={onretry}>Try again</button>
</div>

<style>
  div {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    height: min(100vh, 100cqh);
    padding: var(--space-5);
    text-align: center;
  }

  h1 {
    font-size: var(--text-title);
  }
</style>
