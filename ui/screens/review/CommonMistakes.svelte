<!-- One person's mistakes in several games: how many, when, and of which kinds. -->
<script lang="ts">
  import type { GameRef, Habits, MistakeKind } from "../../backend/commands";
  import LabelBadge from "../../controls/LabelBadge.svelte";
  import LessonButton from "../../controls/LessonButton.svelte";
  import { counted, numeral } from "../../controls/words";

  interface Props {
    habits: Habits;
    onreview: (game: GameRef, ply: number) => void;
    onlesson: (name: string) => void;
    onpractise: () => void;
  }

  const { habits, onreview, onlesson, onpractise }: Props = $props();

  const { who, games, accuracy, mistakes, blunders, stages, kinds } = $derived(habits);
  const titles = $derived(new Map(games.map(({ game, title }) => [game, title])));
  const figures = $derived([
    { label: "Accuracy", value: accuracy === null ? "–" : `${Math.round(accuracy)}%` },
    { label: "Mistakes", value: numeral(mistakes) },
    { label: "Of them, blunders", value: numeral(blunders) },
  ]);
  const byStage = $derived([
    { label: "In the opening", count: stages.opening },
    { label: "In the middle game", count: stages.middle },
    { label: "In the ending", count: stages.ending },
  ]);

  const commonest = $derived(kinds.find((kind) => kind.mistakes > 1));
  const otherwise = $derived.by(() => {
    if (games.length === 0) return "None of these games has been reviewed yet";
    return mistakes === 0 ? "The coach found no mistake" : "No kind of mistake came up twice";
  });

  const howOften = (kind: MistakeKind): string =>
    kind.mistakes === 1
      ? "Once"
      : `${numeral(kind.mistakes)} times, in ${kind.games} of ${counted(games.length, "game")}`;
</script>

<section class="card" aria-label="What the mistakes have in common">
  <div class="part">
    <h2>
      {#if commonest}
        <span class="muted">What comes up most</span>
      {/if}
      {commonest?.title ?? otherwise}
    </h2>
    <dl class="figures">
      {#each figures as { label, value } (label)}
        <div>
          <dt class="muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
    {#if mistakes > 0}
      <dl class="stages">
        {#each byStage as { label, count } (label)}
          <dt>{label}</dt>
          <dd><span class="bar" style:--share={count / mistakes}></span>{numeral(count)}</dd>
        {/each}
      </dl>
    {/if}
    {#if who === "you" && blunders > 0}
      <button type="button" class="button" onclick={onpractise}>Practise my mistakes</button>
    {/if}
  </div>
  {#each kinds as kind (kind.title)}
    <div class="part kind">
      <div class="heading">
        <h3>{kind.title}</h3>
        <span class="muted">{howOften(kind)}</span>
      </div>
      <ul class="rows">
        {#each kind.examples as { game, ply, number, notation, label } (`${game} ${ply}`)}
          <li>
            <button type="button" onclick={() => onreview(game, ply)}>
              <LabelBadge {label} />
              <span class="move">Move {number}, {notation}</span>
              <bdi class="muted">{titles.get(game)}</bdi>
            </button>
          </li>
        {/each}
      </ul>
      {#if kind.lesson}
        <LessonButton lesson={kind.lesson} onopen={onlesson} />
      {/if}
    </div>
  {/each}
</section>

<style>
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    gap: var(--space-3);
    padding: var(--space-4);
  }

  .kind {
    gap: 0;
    padding-block: var(--space-3) var(--space-1);
    border-top: 1px solid var(--line);
  }

  h2 {
    font-size: var(--text-large);
    line-height: 1.2;
  }

  h2 .muted {
    display: block;
  }

  h3 {
    font-size: 1.0625rem;
  }

  .figures,
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: var(--space-1) var(--space-5);
  }

  .heading {
    justify-content: space-between;
    width: 100%;
    row-gap: 0;
  }

  .figures dd {
    font-size: var(--text-large);
    font-weight: 700;
  }

  .stages {
    display: grid;
    grid-template-columns: auto minmax(5rem, 1fr);
    align-items: center;
    gap: var(--space-1) var(--space-3);
    width: 100%;
    font-size: var(--text-small);
  }

  .stages dd {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-weight: 600;
  }

  .bar {
    width: calc(2px + var(--share) * (100% - 3em));
    height: 10px;
    border-radius: 3px;
    background: var(--accent);
  }

  ul {
    justify-self: stretch;
    margin: var(--space-1) calc(-1 * var(--space-3)) 0;
  }

  ul button {
    border-radius: var(--radius);
  }

  .move {
    overflow-wrap: anywhere;
  }

  bdi {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
