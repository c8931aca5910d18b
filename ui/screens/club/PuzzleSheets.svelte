<script lang="ts">
  import { commands, type Difficulty } from "../../backend/commands";
  import Choice from "../../controls/Choice.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { type Phrase, say, t } from "../../words/say";
  import News from "./News.svelte";
  import { savePaper } from "./papers";

  const difficulties: { value: Difficulty; label: string }[] = $derived([
    { value: "easy", label: t("club-easy") },
    { value: "medium", label: t("club-medium") },
    { value: "hard", label: t("club-hard") },
  ]);
  const PAGES = [1, 2, 3, 4].map((value) => ({ value, label: String(value) }));

  const { onclose }: { onclose: () => void } = $props();

  let theme = $state("");
  let difficulty: Difficulty = $state("easy");
  let pages = $state(1);
  let news: Phrase | undefined = $state.raw();

  async function save(): Promise<void> {
    news = undefined;
    news = await savePaper({ kind: "puzzles", theme: theme || null, difficulty, pages });
  }
</script>

{#await commands.puzzleOverview() then { themes }}
  {const options = $derived(themes.map(({ name, title }) => ({ value: name, label: say(title) })))}
  <Sheet title={t("club-sheets")} {onclose}>
    <div class="form">
      <Choice
        legend={t("club-difficulty")}
        options={difficulties}
        value={difficulty}
        onchange={(value) => (difficulty = value)}
      />
      <Choice
        legend={t("club-pages")}
        options={PAGES}
        value={pages}
        onchange={(value) => (pages = value)}
      />
      <div class="themes">
        <Choice
          legend={t("club-theme")}
          options={[{ value: "", label: t("club-mixed") }, ...options]}
          value={theme}
          onchange={(value) => (theme = value)}
        />
      </div>
      <News text={news} />
    </div>
    {#snippet footer()}
      <button type="button" class="button primary" onclick={save}>{t("club-save-sheets")}</button>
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
