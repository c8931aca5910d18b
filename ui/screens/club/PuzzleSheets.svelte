<script lang="ts">
  import { commands, type Difficulty } from "../../backend/commands";
  import Choice from "../../controls/Choice.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import News from "./News.svelte";
  import { savePaper } from "./papers";

  const DIFFICULTIES: { value: Difficulty; label: string }[] = [
    { value: "easy", label: "Easy" },
    { value: "medium", label: "Medium" },
    { value: "hard", label: "Hard" },
  ];
  const PAGES = [1, 2, 3, 4].map((value) => ({ value, label: String(value) }));

  const { onclose }: { onclose: () => void } = $props();

  let theme = $state("");
  let difficulty: Difficulty = $state("easy");
  let pages = $state(1);
  let news: string | undefined = $state();

  async function save(): Promise<void> {
    news = undefined;
    news = await savePaper({ kind: "puzzles", theme: theme || null, difficulty, pages });
  }
</script>

{#await commands.puzzleOverview() then { themes }}
  {const options = themes.map(({ name, title }) => ({ value: name, label: title }))}
  <Sheet title="Puzzle sheets" {onclose}>
    <div class="form">
      <Choice
        legend="Difficulty, within the theme"
        options={DIFFICULTIES}
        value={difficulty}
        onchange={(value) => (difficulty = value)}
      />
      <Choice
        legend="Pages of six"
        options={PAGES}
        value={pages}
        onchange={(value) => (pages = value)}
      />
      <div class="themes">
        <Choice
          legend="Theme"
          options={[{ value: "", label: "Mixed" }, ...options]}
          value={theme}
          onchange={(value) => (theme = value)}
        />
      </div>
      <News text={news} />
    </div>
    {#snippet footer()}
      <button type="button" class="button primary" onclick={save}>Save as a page to print</button>
    {/snippet}
  </Sheet>
{/await}

<style>
  .form {
    display: grid;
    grid-column: 1 / -1;
    gap: var(--space-3);
  }

  .themes :global(.options) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 9rem), 1fr));
  }
</style>
