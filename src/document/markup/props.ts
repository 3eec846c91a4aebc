import { isIdentifierKey } from '../identifiers.ts';

/** HTML's attributes are known, so those that hold text are listed. */
const TEXT_ATTRIBUTE =
  /^(?:alt|title|label|placeholder|summary|abbr|aria-(?:label|description|roledescription|placeholder|valuetext))$/i;

/** A component's props are not known, so those that hold no text are listed. */
const TECHNICAL_PROP =
  /^(?:class(?:name|:list)?|style|slot|key|ref|is|as|for|to|link|type|icon|variant|size|color|width|height|target|rel|role|lang|xml:lang|language|locale|code|math|tex|formula|mark|ins|del|meta|frame|synckey|poster|(?:data|client|server|transition)[:-].*)$/i;

/** Whether a tag's name, as written, is a component's or a custom element's. */
export function isComponent(name: string): boolean {
  return /^[A-Z][A-Z\d]*[a-z]|[.-]/.test(name);
}

/** Whether a reader may see or hear the value of an attribute or a prop. */
export function isReadable(key: string, component: boolean): boolean {
  return TEXT_ATTRIBUTE.test(key) || (component && !TECHNICAL_PROP.test(key) && !isIdentifierKey(key));
}
