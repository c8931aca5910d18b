<script lang="ts">
  import Flame from "@lucide/svelte/icons/flame";
  import Repeat from "@lucide/svelte/icons/repeat";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import type { MistakesView, PuzzlesView, Tally, TaskRequest } from "../../backend/commands";
  import LinkList from "../../controls/LinkList.svelte";
  import { listed } from "../../words/formats";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import BoardPicture from "../shared/BoardPicture.svelte";
  import Columns from "../shared/Columns.svelte";
  import Invitation from "../shared/Invitation.svelte";
  import CostlyIdeas from "./CostlyIdeas.svelte";
  import DailyCard from "./DailyCard.svelte";

  interface Props {
    puzzles: PuzzlesView;
    mistakes: MistakesView;
    ontask: (request: TaskRequest, title: Phrase) => void;
    onlesson: (name: string) => void;
    onlearn: () => void;
  }

  const { puzzles, mistakes, ontask, onlesson, onlearn }: Props = $props();

  const { rating, streak, daily } = $derived(puzzles);

  const opener = (title: Phrase, request: TaskRequest) => (): void => ontask(request, title);

  function tallied({ due, waiting, learnt }: Tally, ifEmpty: string): string {
    const parts = [
      due > 0 && t("puzzles-due", { count: due }),
      waiting > 0 && t("puzzles-waiting", { count: waiting }),
      learnt > 0 && t("puzzles-learnt", { count: learnt }),
    ];
    return (
      listed(
        parts.filter((part) => part !== false),
        "unit",
      ) || ifEmpty
    );
  }

  const ways = $derived([
    {
      title: t("puzzles-streak"),
      detail:
        streak.length > 0
          ? t("puzzles-streak-begun", { count: streak.length })
          : t("puzzles-streak-detail"),
      note: streak.best > 0 ? t("puzzles-streak-best", { count: streak.best }) : undefined,
      open: opener(phrase("puzzles-streak"), { kind: "streak" }),
      Icon: Flame,
      isWaiting: streak.length > 0,
    },
    {
      title: t("puzzles-missed"),
      detail: tallied(puzzles.missed, t("puzzles-missed-detail")),
      open: opener(phrase("puzzles-missed"), { kind: "missed-puzzle" }),
      Icon: Repeat,
      isWaiting: puzzles.missed.due > 0,
    },
    {
      title: t("puzzles-mistakes"),
      detail: tallied(mistakes, t("puzzles-mistakes-detail")),
      open: opener(phrase("puzzles-mistakes"), { kind: "mistake" }),
      Icon: Undo2,
      isWaiting: mistakes.due > 0,
    },
  ]);
</script>

<Columns even>
  <Invitation
    piece="red-king"
    title={rating === null ? t("puzzles-unrated") : t("puzzles-rating", { rating: String(rating) })}
    detail={puzzles.solved === 0
      ? t("puzzles-none-solved")
      : t("puzzles-solved-at-once", { count: puzzles.solved })}
    action={puzzles.isBegun ? t("puzzles-carry-on") : t("puzzles-solve")}
    onclick={opener(phrase("puzzles-puzzle"), { kind: "puzzle", theme: null })}
  />
  {#if daily}
    <DailyCard
      frame={daily}
      detail={puzzles.dailyDone
        ? t("puzzles-daily-solved")
        : t("puzzles-daily-detail", { side: daily.turn })}
      done={puzzles.dailyDone}
      onclick={opener(phrase("puzzles-daily"), { kind: "daily" })}
    />
  {/if}
  <LinkList links={ways}>
    {#snippet picture({ Icon, isWaiting })}
      <span class={["icon", { isWaiting }]}><Icon size={22} /></span>
    {/snippet}
  </LinkList>
  <CostlyIdeas ideas={mistakes.costliest} {onlesson} {onlearn} />
  {#snippet aside()}
    <LinkList
      title={t("puzzles-themes")}
      links={puzzles.themes.map(({ name, title, description, solved, cover }) => ({
        title: say(title),
        detail: say(description),
        note: solved > 0 ? t("puzzles-theme-solved", { count: solved }) : undefined,
        open: opener(title, { kind: "puzzle", theme: name }),
        cover,
      }))}
    >
      {#snippet picture({ cover })}
        <BoardPicture frame={cover.frame} arrows={cover.arrows} faint />
      {/snippet}
    </LinkList>
  {/snippet}
</Columns>

<style>
  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }

  .isWaiting {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
