/** Text that is already safe to put in a page. */
export interface Markup {
  readonly source: string;
}

type Content = string | number | Markup | false | null | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** A template in which every value is escaped, unless it is itself markup. The result suits XHTML as well as HTML. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return { source: String.raw({ raw: parts }, ...values.map(render)) };
}

/** Neither XML nor FHIR allows control characters, which pasted text can carry, or half of a surrogate pair. */
export function printable(text: string): string {
  return text.toWellFormed().replace(/(?![\t\n\r])[\p{Cc}\p{Noncharacter_Code_Point}]/gu, ' ');
}

function render(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (typeof content !== 'object') return printable(String(content)).replace(/[&<>"]/g, (sign) => ENTITIES[sign]);
  return 'source' in content ? content.source : content.map(render).join('');
}
