<!-- A classic ending's drills, to do in any order. -->
<script lang="ts">
  import type { LessonDrill } from "../../backend/commands";
  import LinkList from "../../controls/LinkList.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { say, t } from "../../words/say";
  import BoardPicture from "../shared/BoardPicture.svelte";

  interface Props {
    drills: LessonDrill[];
    onpick: (index: number) => void;
    onclose: () => void;
  }

  const { drills, onpick, onclose }: Props = $props();

  const links = $derived(
    drills.map(({ ask, start, isDone }, index) => ({
      title: t("practice-drill", { number: index + 1 }),
      detail: say(ask),
      done: isDone,
      start,
      open: () => {
        onpick(index);
        onclose();
      },
    })),
  );
</script>

<Sheet title={t("practice-choose-drill")} {onclose}>
  <LinkList {links}>
    {#snippet picture({ start })}
      <BoardPicture frame={start} bottom={start.turn} faint />
    {/snippet}
  </LinkList>
</Sheet>
