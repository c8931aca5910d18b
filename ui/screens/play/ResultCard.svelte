<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import X from "@lucide/svelte/icons/x";
  import { onMount } from "svelte";
  import type { Ending, RoundRobinId } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import { notices } from "../../services/notices.svelte";
  import { settings } from "../../services/settings.svelte";
  import { playSound } from "../../services/sound";
  import { t } from "../../words/say";
  import Face from "../shared/Face.svelte";
  import Portrait from "../shared/Portrait.svelte";
  import Interlude from "./Interlude.svelte";
  import Moment from "./Moment.svelte";
  import { rematchLabel } from "./match-words";
  import type { PlayState } from "./state.svelte";
  import { consequence, headline, profileOf, resultSaid, why } from "./words";

  const CELEBRATION_MS = 1800;

  interface Props {
    play: PlayState;
    ending: Ending;
    isCelebrating: boolean;
    onreview: () => void;
    onroundrobin: (id: RoundRobinId) => void;
    onlesson: (name: string) => void;
  }

  let {
    play,
    ending,
    isCelebrating = $bindable(),
    onreview,
    onroundrobin,
    onlesson,
  }: Props = $props();

  const { setup, inMatch, computer, guest, canUndo, revision, roundRobin } = $derived(play.game);
  const isLost = $derived(computer !== null && ending.winner === computer.side);
  const isWon = $derived(ending.winner !== null && !isLost);
  const next = $derived(
    computer && isWon && !inMatch
      ? play.levels.find(({ number }) => number === computer.level + 1)
      : undefined,
  );
  const victor = $derived(guest && ending.winner && profileOf(play, ending.winner));
  const lesson = $derived(play.moment?.lesson);

  /** From the finished game, which need not be the one that was last set up. */
  function tryLevel(level: number): void {
    const playAs = setup.playAs === "random" ? "random" : play.player;
    void play.newGame({ ...setup, twoPlayers: false, playAs, level }, null);
  }

  /** Review looks deeper, and its answer is the one to show afterwards. */
  function review(): void {
    play.moment = undefined;
    onreview();
  }

  onMount(() => {
    if (!play.claimResult()) return;
    notices.announce({ sentences: [resultSaid(play, ending), consequence(play)] });
    playSound(isWon ? "win" : isLost ? "loss" : "draw");
    isCelebrating = isWon && settings.hopMs > 0;
    const timer = setTimeout(() => (isCelebrating = false), CELEBRATION_MS);
    return () => {
      clearTimeout(timer);
      isCelebrating = false;
    };
  });
</script>

<Interlude label={t("result-card")}>
  <div class={["verdict", { won: isWon }]}>
    <span class="emblem">
      {#if computer && isLost}
        <Face level={computer.level} />
      {:else if victor}
        <Portrait picture={victor.picture} twin={victor.twin} />
      {:else if ending.winner}
        <Piece piece="{ending.winner}-king" />
      {:else}
        <Handshake size={32} />
      {/if}
    </span>
    <div class="text">
      <h2>{headline(play, ending)}</h2>
      <p class="muted"><span>{why(play, ending)}</span> <span>{consequence(play)}</span></p>
    </div>
    <button
      type="button"
      class="button plain"
      aria-label={t("result-close")}
      onclick={() => play.dismissResult()}
    >
      <X size={20} />
    </button>
  </div>
  {#if ending.winner && canUndo}
    {#key revision}
      <Moment {play} {isWon} />
    {/key}
  {/if}
  {#snippet buttons()}
    <button type="button" class="button" disabled={play.livePly === 0} onclick={review}>
      {t("result-review")}
    </button>
    {#if isLost && canUndo && (lesson || play.moment === undefined)}
      <button
        type="button"
        class="button"
        disabled={!lesson}
        onclick={() => lesson && onlesson(lesson.name)}
      >
        {t("result-lesson")}
      </button>
    {/if}
    {#if roundRobin}
      <button type="button" class="button primary" onclick={() => onroundrobin(roundRobin)}>
        {t("result-round-robin")}
      </button>
    {:else}
      <button type="button" class={["button", { primary: !next }]} onclick={() => play.rematch()}>
        {rematchLabel(inMatch)}
      </button>
    {/if}
    {#if next}
      <button type="button" class="button primary next" onclick={() => tryLevel(next.number)}>
        <span class="face"><Face level={next.number} /></span>
        {t("result-try-level", { level: next.number })}
      </button>
    {/if}
  {/snippet}
</Interlude>

<style>
  .verdict {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .emblem {
    display: grid;
    flex: none;
    place-items: center;
    width: clamp(40px, 6vh, 52px);
    color: var(--accent);
  }

  .text {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--text-large);
    line-height: 1.1;
  }

  p span {
    display: inline-block;
  }

  .won h2 {
    color: var(--accent);
  }

  .next {
    gap: 6px;
  }

  .face {
    flex: none;
    width: 32px;
  }

  @container (max-width: 350px) {
    .face {
      display: none;
    }
  }

  .plain {
    align-self: start;
    margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-2)) 0;
    color: var(--muted);
  }
</style>
