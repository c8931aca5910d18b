<script lang="ts">
  import { type ComponentProps, onMount } from "svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { scrollsByKeyboard } from "../../controls/scroll";
  import { settings } from "../../services/settings.svelte";
  import Diagram from "./Diagram.svelte";

  const RULES: { title: string; text: string; diagram: ComponentProps<typeof Diagram> }[] = [
    {
      title: "Step",
      text: "Red moves first. A man steps one dark square diagonally forwards.",
      diagram: {
        pieces: { 11: "red-man" },
        paths: [
          [11, 15],
          [11, 16],
        ],
      },
    },
    {
      title: "Capture",
      text: "Jump an enemy piece onto the empty square behind it. If you can capture, you must.",
      diagram: { pieces: { 8: "red-man", 11: "white-man" }, paths: [[8, 15]] },
    },
    {
      title: "Keep jumping",
      text: "If the same piece can jump again, it goes on in the same move.",
      diagram: { pieces: { 4: "red-man", 8: "white-man", 16: "white-man" }, paths: [[4, 11, 20]] },
    },
    {
      title: "Crown",
      text: "A man that reaches the far row becomes a king, and the move ends.",
      diagram: { pieces: { 31: "red-king", 28: "red-man" }, paths: [[28, 32]], far: true },
    },
  ];
  const POWERS = [
    ["Steps", "Forwards", "Any diagonal"],
    ["Captures", "Forwards", "Any diagonal"],
    ["Goes", "One square", "One square"],
    ["Can take a king", "Yes", "Yes"],
  ];

  const { onclose }: { onclose: () => void } = $props();

  onMount(() => {
    if (!settings.values.hasReadHelp) settings.change({ hasReadHelp: true });
  });
</script>

<Sheet title="How to play" tall {onclose}>
  <article {@attach scrollsByKeyboard}>
    <p>Take all your opponent’s pieces, or leave them with no move.</p>

    <h3>Moving</h3>
    <p>
      Drag a piece with the mouse or a finger. Or click or tap it, and then one of the gold dots.
      With a keyboard, type the move, such as 11-15.
    </p>

    <h3>The rules</h3>
    {#each RULES as { title, text, diagram } (title)}
      <div class="rule">
        <Diagram {...diagram} />
        <p><strong>{title}.</strong> {text}</p>
      </div>
    {/each}
    <table>
      <thead>
        <tr>
          <td></td>
          <th scope="col">A man</th>
          <th scope="col">A king</th>
        </tr>
      </thead>
      <tbody>
        {#each POWERS as [power, man, king] (power)}
          <tr>
            <th scope="row">{power}</th>
            <td>{man}</td>
            <td>{king}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p>
      It is a draw when the same position stands three times, after 40 moves each with no capture
      and no man moved, or when both sides agree.
    </p>

    <h3>Tips</h3>
    <ul>
      <li>Before you move, look at what your opponent can take in reply.</li>
      <li>Hold the centre. A man on the edge is safe, but has half the moves.</li>
      <li>Keep your back row, so that your opponent gets no king.</li>
      <li>Give up one piece when the forced capture wins you two.</li>
      <li>Trade pieces when you are ahead, and not when you are behind.</li>
      <li>Attack two pieces at once, and use your kings together.</li>
    </ul>
  </article>
</Sheet>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    line-height: 1.4;
  }

  h3 {
    margin-top: var(--space-2);
  }

  .rule {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
  }

  .rule p {
    flex: 1 1 10rem;
  }

  table {
    border-collapse: collapse;
    font-size: min(var(--text-small), 5vw);
    text-align: left;
  }

  th,
  td {
    padding: var(--space-2) var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  ul {
    display: grid;
    gap: var(--space-1);
    padding-left: 1.2em;
  }
</style>
