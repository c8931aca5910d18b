<script lang="ts">
  const { cause }: { cause: string } = $props();
</script>

<main>
  <h1>Checkers Master could not start</h1>
  <p>{cause}</p>
  <button type="button" class="button primary" onclick={() => location.reload()}>Try again</button>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    height: 100vh;
    padding: var(--space-5);
    text-align: center;
  }

  h1 {
    font-size: var(--text-title);
  }
</style>
