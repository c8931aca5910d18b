<!-- A message for a friend, and each way that this device can pass it on. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import FileDown from "@lucide/svelte/icons/file-down";
  import Image from "@lucide/svelte/icons/image";
  import Share from "@lucide/svelte/icons/share-2";
  import { untrack } from "svelte";
  import type { FriendView } from "../../backend/commands";
  import type { Action } from "../../controls/action";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";
  import { device } from "../shared/device.svelte";
  import QrCode from "./QrCode.svelte";
  import { copyMessage, copyPicture, saveMessage, shareMessage, shareText } from "./sending";

  const COPIED = "The message is copied. Paste it into a chat or a mail.";

  interface Props {
    game: FriendView;
    isCopied: boolean;
    onclose: () => void;
  }

  const { game, isCopied, onclose }: Props = $props();

  let news = $state(untrack(() => (isCopied ? COPIED : "")));
  let hasFailed = $state(false);

  /** `work` gives what to tell the player, if anything. */
  const way = (label: string, Icon: Action["Icon"], work: () => Promise<unknown>): Action => ({
    label,
    Icon,
    run: () =>
      work().then(
        (said) => ([hasFailed, news] = [false, typeof said === "string" ? said : ""]),
        (error: unknown) => ([hasFailed, news] = [true, `That did not work: ${explain(error)}`]),
      ),
  });

  const ways: Action[] = $derived([
    ...(device.hasShareSheet
      ? [
          way("Share", Share, () => shareMessage(game)),
          way("Share text only", Share, () => shareText(game)),
        ]
      : [
          way("Copy", Copy, () => copyMessage(Promise.resolve(game)).then(() => COPIED)),
          way("Copy picture", Image, () => copyPicture(game).then(() => "The picture is copied.")),
        ]),
    way("Save as a file", FileDown, () =>
      saveMessage(game).then((name) => name && `Saved as ${name}.`),
    ),
  ]);
</script>

<Sheet title="Send to your friend" {onclose}>
  <p class={["news", { problem: hasFailed }]} role="status">{news}</p>
  <div class="letter">
    <p class="text" data-message>{game.letter?.text}</p>
    {#if game.letter?.qr}
      <figure>
        <QrCode rows={game.letter.qr} />
        <figcaption class="muted">For a phone's camera</figcaption>
      </figure>
    {/if}
  </div>
  <div class="ways">
    {#each ways as { label, Icon, run } (label)}
      <button type="button" class="button" onclick={run}><Icon size={20} />{label}</button>
    {/each}
  </div>
  {#snippet footer()}
    <button type="button" class="button primary" onclick={onclose}>Done</button>
  {/snippet}
</Sheet>

<style>
  .news {
    font-weight: 600;
  }

  .news:empty {
    position: absolute;
  }

  .letter {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-3);
  }

  .text {
    flex: 1 1 14rem;
    min-width: 0;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-small);
    overflow-wrap: anywhere;
    white-space: pre-line;
    -webkit-user-select: text;
    user-select: text;
  }

  figure {
    flex: 0 0 200px;
    margin: 0;
  }

  figcaption {
    font-size: var(--text-label);
    text-align: center;
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .ways .button {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }

  @media (max-width: 560px) {
    .letter {
      order: 1;
    }
  }
</style>
