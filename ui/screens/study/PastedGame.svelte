<!-- Opens a game that is pasted on the screen, once the player has checked any guess at it. -->
<script lang="ts">
  import { commands, type ReadingView } from "../../backend/commands";
  import { isTextField } from "../../controls/keys";
  import { notices } from "../../services/notices.svelte";
  import { phrase, t } from "../../words/say";
  import ReadingSheet from "../shared/ReadingSheet.svelte";
  import { study } from "./state.svelte";

  let reading: ReadingView | undefined = $state.raw();

  async function onpaste(event: ClipboardEvent): Promise<void> {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || isTextField(document.activeElement) || document.querySelector("dialog")) return;
    const view = await commands.previewText(text, null);
    if (view.games === 0) notices.show(phrase("study-pasted-none"));
    else if (view.games > 1) notices.show(phrase("study-pasted-several"));
    else if (view.isGuessed) reading = view;
    else await open(view);
  }

  function open({ text }: ReadingView): Promise<void> {
    reading = undefined;
    return study.open({ subject: { sheet: text } });
  }
</script>

<svelte:document {onpaste} />

{#if reading}
  <ReadingSheet
    first={reading}
    action={({ games, game }) => (games === 1 && game?.read ? t("study-pasted-open") : undefined)}
    mend={commands.previewText}
    show={(index, text) => commands.previewText(text, index)}
    onkeep={open}
    onclose={() => (reading = undefined)}
  />
{/if}
