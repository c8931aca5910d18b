<!-- The position as a picture, and the game as a page to print. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Image from "@lucide/svelte/icons/image-down";
  import Printer from "@lucide/svelte/icons/printer";
  import Share from "@lucide/svelte/icons/share-2";
  import { commands, type Side, type StudyView } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { copyPng } from "../../services/clipboard";
  import { explain } from "../../services/errors";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import { device } from "../shared/device.svelte";
  import { drawPicture, pngOf } from "../shared/picture";

  const { view, bottom, onclose }: { view: StudyView; bottom: Side; onclose: () => void } =
    $props();

  let png: Promise<Blob>;
  let isBusy = $state(false);
  let news: Phrase | null = $state.raw(null);
  let hasFailed = $state(false);

  function draw(canvas: HTMLCanvasElement): void {
    const drawn = drawPicture(canvas, { frame: view.frame, marks: view.marks, bottom });
    png = drawn.then(() => pngOf(canvas));
  }

  /** `work` gives what to tell the player, or nothing if they cancelled it. */
  async function run(work: () => Promise<Phrase | null>): Promise<void> {
    [isBusy, hasFailed, news] = [true, false, null];
    try {
      news = await work();
    } catch (error) {
      [hasFailed, news] = [true, phrase("study-share-failed", { cause: explain(error) })];
    }
    isBusy = false;
  }

  async function copy(): Promise<Phrase> {
    await copyPng(png);
    return phrase("study-picture-copied");
  }

  const bytes = async (): Promise<number[]> => [...new Uint8Array(await (await png).arrayBuffer())];

  const share = async (): Promise<null> => commands.sharePicture(await bytes());
  const shareFen = (): Promise<null> => commands.shareText(view.fen);

  async function save(): Promise<Phrase | null> {
    const name = await commands.savePicture(await bytes());
    return name && phrase("study-picture-saved", { file: name });
  }

  async function savePage(): Promise<Phrase | null> {
    const name = await commands.savePrintablePage(bottom);
    return name && phrase("study-page-saved", { file: name });
  }
</script>

<Sheet title={t("study-share")} {onclose}>
  <div class="picture" role="img" aria-label={t("study-picture-spoken", { side: view.frame.turn })}>
    <canvas {@attach draw}></canvas>
  </div>
  <div class="ways">
    <!-- Android's web view cannot put a picture on the clipboard. -->
    {#if device.hasShareSheet}
      <button type="button" class="button" disabled={isBusy} onclick={() => run(share)}>
        <Share size={20} />{t("study-share-picture")}
      </button>
      <button type="button" class="button" disabled={isBusy} onclick={() => run(shareFen)}>
        <Share size={20} />{t("study-share-fen")}
      </button>
    {:else}
      <button type="button" class="button" disabled={isBusy} onclick={() => run(copy)}>
        <Copy size={20} />{t("study-copy-picture")}
      </button>
    {/if}
    <button type="button" class="button" disabled={isBusy} onclick={() => run(save)}>
      <Image size={20} />{t("study-save-picture")}
    </button>
    <button type="button" class="button whole" disabled={isBusy} onclick={() => run(savePage)}>
      <Printer size={20} />{t("study-save-page")}
    </button>
    <p class={["whole", hasFailed ? "problem" : "muted"]} role="status">
      {news ? say(news) : t("study-page-about")}
    </p>
  </div>
</Sheet>

<style>
  .picture {
    justify-self: center;
    width: min(100%, 20rem, 38vh);
  }

  canvas {
    display: block;
    width: 100%;
    aspect-ratio: 8.4 / 8.95;
    border-radius: 6px;
    box-shadow: var(--shadow-low);
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .button {
    flex: 1 1 auto;
    padding-block: var(--space-1);
  }

  .button :global(svg) {
    flex: none;
  }

  .whole {
    flex-basis: 100%;
  }

  p {
    font-size: var(--text-small);
    text-align: center;
  }
</style>
