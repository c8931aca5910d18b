<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import { untrack } from "svelte";
  import { messageOf } from "../../backend/errors";
  import * as backend from "../../backend/study";
  import type { Frame, Piece as PieceKind, PlacedPiece, Side } from "../../backend/types";
  import Board from "../../board/Board.svelte";
  import BoardAndPanel from "../../board/BoardAndPanel.svelte";
  import Piece from "../../board/Piece.svelte";
  import { spokenPiece } from "../../board/pieces";
  import Choice from "../../controls/Choice.svelte";
  import { onBack } from "../../shell/back";
  import { notices } from "../../shell/notices.svelte";
  import { study } from "./state.svelte";

  interface Props {
    fen: string;
    frame: Frame;
    /** With no FEN when the set-up is abandoned. */
    onfinish: (fen: string | undefined) => void;
  }

  const START = "B:W21-32:B1-12";
  const PIECES: PieceKind[] = ["red-man", "red-king", "white-man", "white-king"];
  const TURNS = [
    { value: "red", label: "Red to move" },
    { value: "white", label: "White to move" },
  ] as const;

  const props: Props = $props();

  let frame: Frame = $state.raw(untrack(() => ({ ...props.frame, lastMove: null })));
  let fen = $state(untrack(() => props.fen));
  let problem: string | undefined = $state();
  let inHand: PieceKind = $state("red-man");

  $effect(() => onBack(() => props.onfinish(undefined)));

  function fail(error: unknown): void {
    const cause = messageOf(error);
    problem = `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
  }

  function arrange(pieces: PlacedPiece[], turn: Side): void {
    frame = { pieces, turn, lastMove: null };
    backend.writeFen(pieces, turn).then(
      (written) => ([fen, problem] = [written, undefined]),
      (error: unknown) => {
        fen = "";
        fail(error);
      },
    );
  }

  function read(text: string): void {
    fen = text;
    backend.readFen(text).then((read) => ([frame, problem] = [read, undefined]), fail);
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
    <Board {frame} bottom={study.bottom} onsquare={place} />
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
    <button type="button" class="button" onclick={() => props.onfinish(undefined)}>Cancel</button>
    <button
      type="button"
      class="button primary"
      disabled={problem !== undefined}
      onclick={() => props.onfinish(fen)}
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
