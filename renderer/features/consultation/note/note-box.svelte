<script lang="ts">
  import { refusePast } from '../../../ui/limit.ts';
  import { segmentsOf, type Mark } from './marks.ts';

  interface Props {
    text: string;
    marks: readonly Mark[];
    /** Where typing last happened; undefined once the box is left. */
    oncaret: (caret: number | undefined) => void;
    oninput: (text: string) => void;
  }

  const MAX_LENGTH = 100_000;

  const { text, marks, oncaret, oninput }: Props = $props();

  function takeFocus(box: HTMLTextAreaElement): void {
    if (!document.querySelector('dialog[open]')) box.focus();
  }
</script>

<!-- A textarea cannot style its words, so an unseen copy of the text lies beneath it and carries the marks. -->
<div class="box">
  <div class="sheet">
    <!-- prettier-ignore -->
    <div class="copy" aria-hidden="true">{#each segmentsOf(marks, text) as segment, index (index)}{segment.before}<span class={segment.kind}>{segment.text}</span>{/each}<br /></div>
    <textarea
      id="note"
      aria-label="Note"
      placeholder="Type as you would in the record:&#10;24F, dysuria and frequency 2/7, no fever"
      spellcheck="false"
      value={text}
      onbeforeinput={refusePast(MAX_LENGTH)}
      oninput={({ currentTarget }) => {
        oncaret(currentTarget.selectionEnd);
        oninput(currentTarget.value);
      }}
      onblur={() => oncaret(undefined)}
      {@attach takeFocus}></textarea>
  </div>
</div>

<style>
  .box {
    flex: none;
    max-height: 36vh;
    overflow-y: auto;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
  .box:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .sheet {
    position: relative;
  }
  .copy,
  textarea {
    padding: var(--space-2) 10px;
    font-size: 0.875rem;
    /* Kerning and ligatures stop at the edge of a mark, which would shift the copy against the text. */
    font-kerning: none;
    font-variant-ligatures: none;
    line-height: 1.65;
    overflow-wrap: break-word;
    white-space: pre-wrap;
  }
  .copy {
    min-height: calc(4lh + 16px);
    color: transparent;
  }
  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border: 0;
    outline: 0;
    background: none;
    resize: none;
  }
  span {
    border-radius: 3px;
    text-underline-offset: 4px;
  }
  .present {
    background: var(--accent-soft);
    box-shadow: 0 1.5px var(--accent);
  }
  .absent {
    background: var(--sunken);
    text-decoration: underline dashed var(--line-strong) 1px;
  }
  .uncounted {
    text-decoration: underline dotted var(--line-strong) 1.5px;
  }
  .unread {
    text-decoration: underline wavy var(--warning) 1px;
    text-underline-offset: 3px;
  }
  @media (width < 720px) {
    .copy {
      min-height: calc(2lh + 16px);
    }
    .copy,
    textarea {
      font-size: var(--text-m);
      line-height: 1.55;
    }
    .box {
      max-height: 20vh;
    }
  }
</style>
