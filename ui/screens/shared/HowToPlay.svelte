<script lang="ts">
  import { type ComponentProps, onMount } from "svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { scrollsByKeyboard } from "../../controls/scroll";
  import { settings } from "../../services/settings.svelte";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import Diagram from "./Diagram.svelte";

  const RULES: { title: Phrase; text: Phrase; diagram: ComponentProps<typeof Diagram> }[] = [
    {
      title: phrase("help-step"),
      text: phrase("help-step-text"),
      diagram: {
        pieces: { 11: "red-man" },
        paths: [
          [11, 15],
          [11, 16],
        ],
      },
    },
    {
      title: phrase("help-capture"),
      text: phrase("help-capture-text"),
      diagram: { pieces: { 8: "red-man", 11: "white-man" }, paths: [[8, 15]] },
    },
    {
      title: phrase("help-chain"),
      text: phrase("help-chain-text"),
      diagram: { pieces: { 4: "red-man", 8: "white-man", 16: "white-man" }, paths: [[4, 11, 20]] },
    },
    {
      title: phrase("help-crown"),
      text: phrase("help-crown-text"),
      diagram: { pieces: { 31: "red-king", 28: "red-man" }, paths: [[28, 32]], far: true },
    },
  ];
  const POWERS: [power: Phrase, man: Phrase, king: Phrase][] = [
    [phrase("help-steps"), phrase("help-forwards"), phrase("help-any-diagonal")],
    [phrase("help-captures"), phrase("help-forwards"), phrase("help-any-diagonal")],
    [phrase("help-goes"), phrase("help-one-square"), phrase("help-one-square")],
    [phrase("help-takes-king"), phrase("help-yes"), phrase("help-yes")],
  ];

  const { onclose }: { onclose: () => void } = $props();

  onMount(() => {
    if (!settings.values.hasReadHelp) settings.change({ hasReadHelp: true });
  });
</script>

<Sheet title={t("help-title")} tall {onclose}>
  <article {@attach scrollsByKeyboard}>
    <p>{t("help-aim")}</p>

    <h3>{t("help-moving")}</h3>
    <p>
      {t("help-moving-text")}
    </p>

    <h3>{t("help-rules")}</h3>
    {#each RULES as { title, text, diagram }}
      <div class="rule">
        <Diagram {...diagram} />
        <p><strong>{say(title)}</strong> {say(text)}</p>
      </div>
    {/each}
    <table>
      <thead>
        <tr>
          <td></td>
          <th scope="col">{t("help-man")}</th>
          <th scope="col">{t("help-king")}</th>
        </tr>
      </thead>
      <tbody>
        {#each POWERS as [power, man, king]}
          <tr>
            <th scope="row">{say(power)}</th>
            <td>{say(man)}</td>
            <td>{say(king)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p>
      {t("help-draws")}
    </p>

    <h3>{t("help-differences")}</h3>
    <p>{t("help-differences-intro")}</p>
    <ul>
      <!-- Each country's draughts differs in its own number of ways. -->
      {#each t("help-differences-list").split("\n") as difference}
        <li>{difference}</li>
      {/each}
    </ul>

    <h3>{t("help-tips")}</h3>
    <ul>
      <li>{t("help-tip-look")}</li>
      <li>{t("help-tip-centre")}</li>
      <li>{t("help-tip-back-row")}</li>
      <li>{t("help-tip-two-for-one")}</li>
      <li>{t("help-tip-trade")}</li>
      <li>{t("help-tip-together")}</li>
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
