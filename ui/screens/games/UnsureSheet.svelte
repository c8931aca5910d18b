<!-- An import that waits for the player to check how it was read. -->
<script lang="ts">
  import { commands, type ReadingView, type UnsureView } from "../../backend/commands";
  import { say, t } from "../../words/say";
  import ReadingSheet from "../shared/ReadingSheet.svelte";
  import { transfer } from "./transfer.svelte";

  const { unsure, onsheet }: { unsure: UnsureView; onsheet: (text: string) => void } = $props();

  const hasOneBadMove = ({ games, game }: ReadingView): boolean =>
    games === 1 && Boolean(game?.fault && game.read);

  function action(view: ReadingView): string | undefined {
    if (hasOneBadMove(view)) return t("games-mend");
    const sound = view.games - view.faulty;
    return sound > 0 ? t("games-import-count", { count: sound }) : undefined;
  }

  async function onkeep(view: ReadingView): Promise<void> {
    if (!hasOneBadMove(view)) return transfer.keepUnsure();
    const open = onsheet;
    await transfer.dropUnsure();
    open(view.text);
  }
</script>

<ReadingSheet
  name={say(unsure.name)}
  first={unsure.reading}
  {action}
  mend={commands.mendUnsure}
  show={async (index) => (await commands.showUnsure(index))?.reading}
  {onkeep}
  onclose={() => transfer.dropUnsure()}
/>
