<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import type { Frame } from "../../backend/commands";
  import { locale } from "../../words/language";
  import { t } from "../../words/say";
  import BoardPicture from "../shared/BoardPicture.svelte";

  const DATE = { weekday: "long", day: "numeric", month: "long" } as const;

  interface Props {
    frame: Frame;
    detail: string;
    done: boolean;
    onclick: () => void;
  }

  const { frame, detail, done, onclick }: Props = $props();
</script>

<section class="card">
  <button type="button" {onclick}>
    <BoardPicture {frame} bottom={frame.turn} />
    <span class="rest">
      <span class="words">
        <strong>{t("puzzles-daily")}</strong>
        <span>{new Date().toLocaleDateString(locale(), DATE)}</span>
        <span class="muted">{detail}</span>
      </span>
      {#if done}
        <span class="done" role="img" aria-label={t("puzzles-daily-done")}
          ><CircleCheck size={22} /></span
        >
      {:else}
        <ChevronRight size={20} color="var(--muted)" />
      {/if}
    </span>
  </button>
</section>

<style>
  section {
    container-type: inline-size;
    overflow: hidden;
  }

  button {
    --picture: clamp(112px, 34cqw, 240px);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-4);
    width: 100%;
    padding: var(--space-4) var(--space-3) var(--space-4) var(--space-4);
    outline-offset: -2px;
    text-align: left;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--hover);
    }
  }

  .rest {
    display: flex;
    flex: 1 1 9rem;
    align-items: center;
    gap: var(--space-2);
  }

  .words {
    display: grid;
    flex: 1;
    gap: 2px;
  }

  strong {
    font-size: var(--text-large);
  }

  .done {
    display: grid;
    color: var(--success);
  }
</style>
