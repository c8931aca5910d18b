<!-- One person's mistakes in several games: how many, when, and of which kinds. -->
<script lang="ts">
  import type { GameRef, Habits, MistakeKind } from "../../backend/commands";
  import LabelBadge from "../../controls/LabelBadge.svelte";
  import LessonButton from "../../controls/LessonButton.svelte";
  import { numeral, percent } from "../../words/formats";
  import { say, t } from "../../words/say";

  interface Props {
    habits: Habits;
    onreview: (game: GameRef, ply: number) => void;
    onlesson: (name: string) => void;
    onpractise: () => void;
  }

  const { habits, onreview, onlesson, onpractise }: Props = $props();

  const { who, games, accuracy, mistakes, blunders, stages, kinds } = $derived(habits);
  const titles = $derived(new Map(games.map(({ game, title }) => [game, say(title)])));
  const figures = $derived([
    { label: t("review-accuracy"), value: accuracy === null ? "–" : percent(accuracy / 100) },
    { label: t("review-mistakes"), value: numeral(mistakes) },
    { label: t("review-blunders"), value: numeral(blunders) },
  ]);
  const byStage = $derived([
    { label: t("review-in-opening"), count: stages.opening },
    { label: t("review-in-middle"), count: stages.middle },
    { label: t("review-in-ending"), count: stages.ending },
  ]);

  const commonest = $derived(kinds.find((kind) => kind.mistakes > 1));
  const otherwise = $derived.by(() => {
    if (games.length === 0) return t("review-none-reviewed");
    return mistakes === 0 ? t("review-none-found") : t("review-none-twice");
  });

  const howOften = (kind: MistakeKind): string =>
    kind.mistakes === 1
      ? t("review-once")
      : t("review-how-often", { times: kind.mistakes, games: kind.games, count: games.length });
</script>

<section class="card" aria-label={t("review-in-common")}>
  <div class="part">
    <h2>
      {#if commonest}
        <span class="muted">{t("review-commonest")}</span>
      {/if}
      {commonest ? say(commonest.title) : otherwise}
    </h2>
    <dl class="figures">
      {#each figures as { label, value }}
        <div>
          <dt class="muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
    {#if mistakes > 0}
      <dl class="stages">
        {#each byStage as { label, count }}
          <dt>{label}</dt>
          <dd><span class="bar" style:--share={count / mistakes}></span>{numeral(count)}</dd>
        {/each}
      </dl>
    {/if}
    {#if who === "you" && blunders > 0}
      <button type="button" class="button" onclick={onpractise}>{t("review-practise")}</button>
    {/if}
  </div>
  {#each kinds as kind (JSON.stringify(kind.title))}
    <div class="part kind">
      <div class="heading">
        <h3>{say(kind.title)}</h3>
        <span class="muted">{howOften(kind)}</span>
      </div>
      <ul class="rows">
        {#each kind.examples as { game, ply, number, notation, label } (`${game} ${ply}`)}
          <li>
            <button type="button" onclick={() => onreview(game, ply)}>
              <LabelBadge {label} />
              <span class="move"
                >{t("review-example", { number: String(number), move: notation })}</span
              >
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
    grid-template-columns: auto minmax(min(5rem, 30%), 1fr);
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
