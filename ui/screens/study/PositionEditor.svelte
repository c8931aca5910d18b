<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import { onMount } from "svelte";
  import {
    commands,
    type Frame,
    type Piece as PieceKind,
    type PlacedPiece,
    type Side,
  } from "../../backend/commands";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import Piece from "../../board/Piece.svelte";
  import { spokenPiece, toMove } from "../../board/pieces";
  import Choice from "../../controls/Choice.svelte";
  import { Answers } from "../../services/answers";
  import { onBack } from "../../services/back";
  import { explain } from "../../services/errors";
  import { notices } from "../../services/notices.svelte";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import { host } from "../shared/board-host";
  import { desk } from "./desk.svelte";
  import { study } from "./state.svelte";

  const START = "B:W21-32:B1-12";
  const PIECES: PieceKind[] = ["red-man", "red-king", "white-man", "white-king"];
  const SIDES: Side[] = ["red", "white"];

  /** The study's own position, which lies behind the set-up. */
  const { onBoard }: { onBoard: Frame } = $props();

  const answers = new Answers();

  let inHand: PieceKind = $state("red-man");
  let fen = $state("");
  /** Why it cannot be studied as it is. */
  let problem: Phrase | undefined = $state.raw();

  const frame: Frame = $derived({ ...(desk.setUp ?? onBoard), lastMove: null });

  $effect(() => onBack(() => desk.putSetUpAside(onBoard)));
  onMount(() => arrange(frame.pieces, frame.turn));

  function arrange(pieces: PlacedPiece[], turn: Side): void {
    desk.arrange({ pieces, turn });
    answers.inTurn(commands.writeFen(pieces, turn)).then(
      (written) => ([fen, problem] = [written, undefined]),
      (error: unknown) => ([fen, problem] = ["", explain(error)]),
    );
  }

  function read(typed: string): void {
    fen = typed;
    answers.inTurn(commands.readFen(typed)).then(
      (frame) => {
        problem = undefined;
        // A late answer from Rust must not open the editor again.
        if (desk.isSettingUp) desk.arrange(frame);
      },
      (error: unknown) => (problem = explain(error)),
    );
  }

  async function finish(): Promise<void> {
    const { pieces, turn } = frame;
    const setUp = await answers.inTurn(commands.writeFen(pieces, turn)).catch(() => undefined);
    // Otherwise `problem` has come meanwhile, and says why.
    if (setUp) await study.open({ subject: { "set-up": setUp } });
  }

  /** Puts the piece in hand on a square, or takes it off if it is already there. */
  function place(square: number): void {
    const removes = frame.pieces.some((each) => each.square === square && each.piece === inHand);
    const others = frame.pieces.filter((each) => each.square !== square);
    arrange(removes ? others : [...others, { square, piece: inHand }], frame.turn);
    notices.announce(
      removes
        ? phrase("study-square-emptied", { square })
        : phrase("study-square-filled", { square, piece: spokenPiece(inHand) }),
    );
  }
</script>

<BoardAndPanel>
  {#snippet board()}
    <Board {host} {frame} bottom={desk.bottom} onsquare={place} />
  {/snippet}
  <section class="card hints-at-more" aria-label={t("study-position")} data-needs-height>
    <Choice
      legend={t("study-position-advice")}
      options={PIECES.map((value) => ({ value, label: "" }))}
      value={inHand}
      onchange={(piece) => (inHand = piece)}
    >
      {#snippet picture(piece)}
        <span class="piece" role="img" aria-label={say(spokenPiece(piece))}><Piece {piece} /></span>
      {/snippet}
    </Choice>
    <div class="buttons">
      <button type="button" class="button" onclick={() => arrange([], frame.turn)}>
        {t("study-position-clear")}
      </button>
      <button type="button" class="button" onclick={() => read(START)}>
        {t("study-position-start")}
      </button>
      <button
        type="button"
        class="button"
        disabled={!desk.differsFrom(onBoard)}
        onclick={() => arrange(onBoard.pieces, onBoard.turn)}
      >
        {t("study-position-as-study")}
      </button>
    </div>
    <Choice
      legend={t("study-position-turn")}
      options={SIDES.map((side) => ({ value: side, label: say(toMove(side)) }))}
      value={frame.turn}
      onchange={(turn) => arrange(frame.pieces, turn)}
    />
    <div class="fen">
      <input
        class="text-field"
        aria-label={t("study-fen")}
        placeholder={t("study-fen-paste")}
        autocomplete="off"
        spellcheck="false"
        value={fen}
        onfocus={({ currentTarget }) => currentTarget.select()}
        oninput={({ currentTarget }) => read(currentTarget.value)}
      >
      <button
        type="button"
        class="button"
        aria-label={t("study-fen-copy")}
        disabled={problem !== undefined}
        onclick={() => navigator.clipboard.writeText(fen)}
      >
        <Copy size={18} />
      </button>
    </div>
  </section>
  {#if problem}
    <p class="problem" role="alert">{t("study-position-unusable", { cause: problem })}</p>
  {/if}
  <div class="buttons">
    <button type="button" class="button" onclick={() => desk.change({ setUp: null })}>
      {t("common-cancel")}
    </button>
    <button type="button" class="button primary" disabled={problem !== undefined} onclick={finish}>
      {t("study-position-done")}
    </button>
  </div>
</BoardAndPanel>

<style>
  section {
    display: grid;
    flex: 1;
    align-content: start;
    gap: var(--space-3);
    padding: var(--space-3);
    overflow: hidden auto;
  }

  .piece {
    width: 40px;
    margin-block: 2px;
  }

  .buttons,
  .fen {
    display: flex;
    gap: var(--space-2);
  }

  .buttons {
    flex-wrap: wrap;
  }

  .buttons > * {
    flex: auto;
    padding-inline: var(--space-2);
  }

  .problem {
    text-align: center;
  }
</style>
