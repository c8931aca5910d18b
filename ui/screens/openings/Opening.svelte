<!-- One opening: a line of it on the board, what the book says, and the way into practice. -->
<script lang="ts" module>
  import type { BookVerdict, Label, OpeningLine } from "../../backend/commands";

  const BADGES: Record<BookVerdict, Label | undefined> = {
    "only-move": "best",
    sound: undefined,
    doubtful: "inaccuracy",
    losing: "blunder",
  };

  class Place {
    line: OpeningLine;
    ply: number;
    traps: Promise<OpeningLine[]> | undefined;

    constructor(line: OpeningLine) {
      this.line = $state.raw(line);
      this.ply = $state(line.keyPly);
    }
  }
</script>

<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { onDestroy } from "svelte";
  import {
    commands,
    type OpeningView,
    type Subject,
    type TaskRequest,
  } from "../../backend/commands";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import MoveList from "../../controls/MoveList.svelte";
  import Sentence from "../../controls/Sentence.svelte";
  import { screen } from "../../controls/screen";
  import { Job } from "../../services/job";
  import { remembered } from "../../services/memory";
  import { percent } from "../../words/formats";
  import { type Phrase, say, t } from "../../words/say";
  import { slot } from "../../words/slot";
  import { host } from "../shared/board-host";
  import Panel from "../shared/Panel.svelte";
  import ChooseButton from "./ChooseButton.svelte";
  import Difficulty from "./Difficulty.svelte";
  import LinesSheet from "./LinesSheet.svelte";
  import WaysOn from "./WaysOn.svelte";
  import { record, sidesOf, summary } from "./words";

  interface Props {
    view: OpeningView;
    main: OpeningLine;
    onchanged: () => void;
    ontask: (request: TaskRequest, title: Phrase) => void;
    onstudy: (subject: Subject) => void;
    ongames: (fen: string) => void;
    onback: () => void;
  }

  const { view, main, onchanged, ontask, onstudy, ongames, onback }: Props = $props();
  const place = remembered("opening", () => new Place(main));

  let traps: Promise<OpeningLine[]> | undefined = $state.raw();
  let findingTraps: Job | undefined;

  onDestroy(() => findingTraps?.stop());

  const roomy = $derived(screen.roomy.current);
  const { row } = $derived(view);
  const { opening, standing } = $derived(row);
  const { line, ply } = $derived(place);
  const frame = $derived(line.frames[ply]);
  const verdict = $derived(line.verdicts[ply]);
  /** The moves that make an opening are given, so the book does not judge them. */
  const given = $derived(opening.ownSide ? 0 : main.keyPly);

  function goTo(to: number): void {
    place.ply = to;
  }

  function movesOf({ frames }: OpeningLine): string {
    return frames
      .slice(1)
      .map(({ lastMove }) => lastMove?.notation)
      .join(" ");
  }

  function study(): void {
    onstudy({ opening: { opening, moves: movesOf(line), ply } });
  }

  function showLines(): void {
    if (!place.traps) {
      findingTraps = new Job();
      place.traps = commands.openingTraps(opening, findingTraps.name);
    }
    place.traps.catch(() => (place.traps = undefined));
    traps = place.traps;
  }

  function show(picked: OpeningLine): void {
    [place.line, place.ply] = [picked, picked.keyPly];
  }
</script>

{#snippet board()}
  {#if frame}
    <Board {host} {frame} bottom={opening.ownSide ?? "red"} numbered />
  {/if}
{/snippet}

{#snippet waysOn()}
  <WaysOn {opening} isFolded={!roomy} onstudy={study} ongames={() => ongames(view.fen)} />
{/snippet}

<BoardAndPanel {board} scrolls>
  <Panel
    title={row.title}
    place={row.number ? t("openings-ballot", { number: row.number }) : undefined}
    {onback}
  >
    {#snippet tool()}
      <ChooseButton {row} {onchanged} />
      {#if !roomy}
        {@render waysOn()}
      {/if}
    {/snippet}
    {#if !opening.ownSide}
      <button type="button" class="button line" aria-haspopup="dialog" onclick={showLines}>
        <span>{say(line.title)}</span>
        <span class="muted">{t("openings-lines-and-traps")} <ChevronDown size={18} /></span>
      </button>
    {/if}
    <p aria-live="polite">
      {#if ply === line.keyPly && movesOf(line) === movesOf(main)}
        {#if standing}
          <Difficulty difficulty={standing.difficulty} />
        {/if}
        {t("openings-summary", { summary: summary(row) })}
      {:else if ply !== line.keyPly && ply > given && verdict}
        <Sentence words={t("openings-verdict", { verdict, move: slot("move") })}>
          {#snippet move()}
            <strong>{frame?.lastMove?.notation}</strong>
          {/snippet}
        </Sentence>
      {:else}
        {say(line.detail)}
      {/if}
    </p>
    {#each sidesOf(row).filter((side) => record(row[side].results)) as side (side)}
      <p class="muted">{t("openings-your-games", { side, record: record(row[side].results) })}</p>
    {/each}
    {#snippet buttons()}
      <div class="moves">
        <MoveList
          frames={line.frames}
          {ply}
          labels={line.verdicts.map((it, at) => (it && at > given ? BADGES[it] : undefined))}
          onselect={goTo}
        />
      </div>
      {#each sidesOf(row) as side (side)}
        <button
          type="button"
          class="button primary"
          onclick={() => ontask({ kind: "opening", opening, side }, row.title)}
        >
          {t("openings-practise", { side })}
          {#if row[side].mastery > 0}
            {const learnt = $derived(percent(row[side].mastery / 100))}
            <span class="mastery" aria-hidden="true">{learnt}</span>
            <span class="unseen">{t("openings-learnt", { percent: learnt })}</span>
          {/if}
        </button>
      {/each}
      {#if roomy}
        {@render waysOn()}
      {/if}
    {/snippet}
  </Panel>
</BoardAndPanel>

{#if traps}
  <LinesSheet lines={view.lines} {traps} onpick={show} onclose={() => (traps = undefined)} />
{/if}

<style>
  /* The words keep three lines, however large they are. */
  :global(section.card):has(.line) {
    min-height: calc(var(--touch) + 4.25rem);
  }

  .line {
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--space-2);
    width: 100%;
    padding-inline: var(--space-3) var(--space-2);
    font-size: min(1em, 5vw);
    text-align: left;
  }

  .line .muted {
    display: flex;
    align-items: center;
    font-size: 0.875em;
    font-weight: 400;
  }

  .moves {
    flex: 1 0 100%;
    min-width: 0;
  }

  .moves :global(.number) {
    font-size: 0.875em;
  }

  .mastery {
    font-size: 0.875em;
    font-weight: 400;
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    .moves {
      height: 36cqh;
    }
  }
</style>
