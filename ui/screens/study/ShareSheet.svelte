<!-- The position as a picture, and the game as a page to print. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Image from "@lucide/svelte/icons/image-down";
  import Printer from "@lucide/svelte/icons/printer";
  import Share from "@lucide/svelte/icons/share-2";
  import { commands, type Side, type StudyView } from "../../backend/commands";
  import { SIDE_NAMES } from "../../board/pieces";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";
  import { device } from "../shared/device.svelte";
  import { drawPicture, pngOf } from "../shared/picture";

  const { view, bottom, onclose }: { view: StudyView; bottom: Side; onclose: () => void } =
    $props();

  let png: Promise<Blob>;
  let isBusy = $state(false);
  let news = $state("");
  let hasFailed = $state(false);

  function draw(canvas: HTMLCanvasElement): void {
    const drawn = drawPicture(canvas, { frame: view.frame, marks: view.marks, bottom });
    png = drawn.then(() => pngOf(canvas));
  }

  /** `work` gives what to tell the player, or nothing if they cancelled it. */
  async function run(work: () => Promise<string | null>): Promise<void> {
    [isBusy, hasFailed, news] = [true, false, ""];
    try {
      news = (await work()) ?? "";
    } catch (error) {
      [hasFailed, news] = [true, `That did not work: ${explain(error)}`];
    }
    isBusy = false;
  }

  /** WebKit allows a copy only during the click, so it is handed the picture as a promise. */
  async function copy(): Promise<string> {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    return "The picture is copied.";
  }

  const bytes = async (): Promise<number[]> => [...new Uint8Array(await (await png).arrayBuffer())];

  const share = async (): Promise<null> => commands.sharePicture(await bytes());
  const shareFen = (): Promise<null> => commands.shareText(view.fen);

  async function save(): Promise<string | null> {
    const name = await commands.savePicture(await bytes());
    return name && `Saved as ${name}.`;
  }

  async function savePage(): Promise<string | null> {
    const name = await commands.savePrintablePage(bottom);
    return name && `Saved as ${name}. Open it in a browser to print it.`;
  }
</script>

<Sheet title="Share" {onclose}>
  <div class="picture" role="img" aria-label="The position, {SIDE_NAMES[view.frame.turn]} to move">
    <canvas {@attach draw}></canvas>
  </div>
  <div class="ways">
    <!-- Android's web view cannot put a picture on the clipboard. -->
    {#if device.hasShareSheet}
      <button type="button" class="button" disabled={isBusy} onclick={() => run(share)}>
        <Share size={20} />Share picture
      </button>
      <button type="button" class="button" disabled={isBusy} onclick={() => run(shareFen)}>
        <Share size={20} />Share FEN
      </button>
    {:else}
      <button type="button" class="button" disabled={isBusy} onclick={() => run(copy)}>
        <Copy size={20} />Copy picture
      </button>
    {/if}
    <button type="button" class="button" disabled={isBusy} onclick={() => run(save)}>
      <Image size={20} />Save picture
    </button>
    <button type="button" class="button whole" disabled={isBusy} onclick={() => run(savePage)}>
      <Printer size={20} />Save the game as a page to print
    </button>
    <p class={["whole", hasFailed ? "problem" : "muted"]} role="status">
      {news || "With every note and variation, and diagrams."}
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
