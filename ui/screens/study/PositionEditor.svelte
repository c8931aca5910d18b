<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import {
    commands,
    type Piece as PieceKind,
    type PlacedPiece,
    type Side,
  } from "../../backend/commands";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import Piece from "../../board/Piece.svelte";
  import { spokenPiece } from "../../board/pieces";
  import Choice from "../../controls/Choice.svelte";
  import { onBack } from "../../services/back";
  import { explain } from "../../services/errors";
  import { notices } from "../../services/notices.svelte";
  import { inOrder } from "../../services/order";
  import { host } from "../shared/board-host";
  import type { SetUp } from "./bookmark.svelte";
  import { study } from "./state.svelte";

  interface Props {
    setUp: SetUp;
    /** With no FEN when the set-up is abandoned. */
    onfinish: (fen: string | undefined) => void;
  }

  const START = "B:W21-32:B1-12";
  const PIECES: PieceKind[] = ["red-man", "red-king", "white-man", "white-king"];
  const TURNS = [
    { value: "red", label: "Red to move" },
    { value: "white", label: "White to move" },
  ] as const;

  let { setUp = $bindable(), onfinish }: Props = $props();

  let inHand: PieceKind = $state("red-man");
  let hasFinished = false;

  const { frame, fen, problem } = $derived(setUp);

  $effect(() => onBack(() => finish(undefined)));

  function finish(fen: string | undefined): void {
    hasFinished = true;
    onfinish(fen);
  }

  /** A late answer from Rust must not open the editor again. */
  function change(changes: Partial<SetUp>): void {
    if (!hasFinished) setUp = { ...setUp, ...changes };
  }

  function sentenceOn(error: unknown): string {
    const cause = explain(error);
    return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
  }

  function arrange(pieces: PlacedPiece[], turn: Side): void {
    change({ frame: { pieces, turn, lastMove: null } });
    inOrder(() => commands.writeFen(pieces, turn)).then(
      (fen) => change({ fen, problem: undefined }),
      (error: unknown) => change({ fen: "", problem: sentenceOn(error) }),
    );
  }

  function read(fen: string): void {
    change({ fen });
    inOrder(() => commands.readFen(fen)).then(
      (frame) => change({ frame, problem: undefined }),
      (error: unknown) => change({ problem: sentenceOn(error) }),
    );
  }

  /** Puts the piece in hand on a square, or takes it off if it is already there. */
  function place(square: number): void {
    const removes = frame.pieces.some((each) => each.square === square && each.piece === inHand);
    const others = frame.pieces.filter((each) => each.square !== square);
    arrange(removes ? others : [...others, { square, piece: inHand }], frame.turn);
    notices.announce(`Square ${square}, ${removes ? "empty" : spokenPiece(inHand)}.`);
  }
</script>

<BoardAndPanel>
  {#snippet board()}
    <Board {host} {frame} bottom={study.bottom} onsquare={place} />
  {/snippet}
  <section class="card" aria-label="Set up a position">
    <Choice
      legend="Tap squares to add or remove"
      options={PIECES.map((value) => ({ value, label: "" }))}
      value={inHand}
      onchange={(piece) => (inHand = piece)}
    >
      {#snippet picture(piece)}
        <span class="piece" role="img" aria-label={spokenPiece(piece)}><Piece {piece} /></span>
      {/snippet}
    </Choice>
    <div class="buttons">
      <button type="button" class="button" onclick={() => arrange([], frame.turn)}>Clear</button>
      <button type="button" class="button" onclick={() => read(START)}>Usual start</button>
    </div>
    <Choice
      legend="Turn"
      options={TURNS}
      value={frame.turn}
      onchange={(turn) => arrange(frame.pieces, turn)}
    />
    <div class="fen">
      <input
        class="text-field"
        aria-label="FEN"
        placeholder="Paste a FEN"
        autocomplete="off"
        spellcheck="false"
        value={fen}
        onfocus={({ currentTarget }) => currentTarget.select()}
        oninput={({ currentTarget }) => read(currentTarget.value)}
      >
      <button
        type="button"
        class="button"
        aria-label="Copy the FEN"
        disabled={problem !== undefined}
        onclick={() => navigator.clipboard.writeText(fen)}
      >
        <Copy size={18} />
      </button>
    </div>
  </section>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
  {/if}
  <div class="buttons">
    <button type="button" class="button" onclick={() => finish(undefined)}>Cancel</button>
    <button
      type="button"
      class="button primary"
      disabled={problem !== undefined}
      onclick={() => finish(fen)}
    >
      Study it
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

  .buttons > * {
    flex: 1;
  }

  .problem {
    text-align: center;
  }
</style>
