/** Keys of identifiers and addresses, alone (`slug`) or as the last word (`authorId`, `canonical_url`). */
const IDENTIFIER_KEY =
  /(?:^|[_.:-])(?:slug|id|uid|uuid|guid|permalink|url|uri|href|src|srcset|path|pathname|filename|file)s?$/i;
const CAMEL_IDENTIFIER_KEY = /[a-z\d](?:Slug|Id|ID|Uuid|Permalink|Url|URL|Uri|URI|Href|Src|Path|File|File[nN]ame)s?$/;

/** Keys that say as much only when they are the whole key. */
const ROUTING_KEY = /^(?:alias(?:es)?|redirects?(?:_?(?:from|to))?|canonical|layout|\$schema)$/i;

/** Keys of what is written for readers, alone (`title`) or as the last word (`og_title`, `seoDescription`). */
const TEXT_KEY = /(?:^|[_.:-])(?:title|description|summary|excerpt)$|(?:Title|Description|Summary|Excerpt)$/;
const PUNCTUATED = /[、。]/;
const WEB_ADDRESS = /^https?:\/\/\S*$/i;

/** HTML's attributes are known, so those that hold text are listed. */
const TEXT_ATTRIBUTE =
  /^(?:alt|title|label|placeholder|summary|abbr|aria-(?:label|description|roledescription|placeholder|valuetext))$/i;

/** A component's props are not known, so those that hold no text are listed. */
const TECHNICAL_PROP =
  /^(?:class(?:name|:list)?|style|slot|key|ref|is|as|for|to|link|type|icon|variant|size|color|width|height|target|rel|role|lang|xml:lang|language|locale|code|math|tex|formula|mark|ins|del|meta|frame|synckey|poster|(?:data|client|server|transition)[:-].*)$/i;

const CODE_ELEMENT = /^(?:code|pre|kbd|samp|var|tt|xmp|listing|script|style|math)$/;

/** Names that hold code, alone (`code`) or as the last word (`sampleCode`). */
const CODE_NAME = /(?:^|[_-])(?:code|snippet)s?$|[a-z](?:Code|Snippet)s?$/;
/** In a dictionary, `code` may as well be the label of a button. Code has several lines, or marks like these. */
const CODE_MARKS = /[\n;={}]|\w\(/;
/** What CMSs call a block or a span of code in rich text, and the keys under which such a node keeps it. */
const CODE_NODE = /^(?:(?:inline[-_]?)?code|code[-_]?(?:block|snippet|inline))$/i;
const NODE_CONTENT_KEY = /^(?:code|text|plain_text|value|content|children|data)$/;

const MEDIA_FILE = /[^\s.]\.(?:a?png|jpe?g|gif|webp|avif|svg|ico|heic|bmp|tiff?|mp[34]|m4a|wav|ogg|webm|mov|pdf|zip)$/i;
const TEXT_FILE = /[^\s.]\.(?:mdx?|mdoc|astro|html?|css|json|ya?ml|toml|xml|csv|txt|docx?|xlsx?|pptx?)$/i;
/** Titles such as `はじめてのpackage.json` end like a file's name, but have hiragana and no folder. */
const PHRASE = /^(?![\w.-]+\/).*[ぁ-ゖ]/;
const ROOTED_PATH = /^(?:\.{0,2}\/|[~@]\/|[a-z]:\\|data:|mailto:|tel:)/i;
const SLUG = /^(?=.*[-_/:\d])[a-z\d_/:.+-]+$/;
const TIMESTAMP = /^\d{4}-\d\d-\d\d[T ][\d:.+Z -]+$/;

/** No file system or browser takes a longer name, so a longer value is judged by how it begins. */
const MAX_IDENTIFIER_LENGTH = 2_048;

/** Whether a key says that its value is a slug, id, path or URL. */
export function isIdentifierKey(key: string): boolean {
  return IDENTIFIER_KEY.test(key) || CAMEL_IDENTIFIER_KEY.test(key) || ROUTING_KEY.test(key);
}

/** Whether a tag's name, as written, is a component's or a custom element's. */
export function isComponent(name: string): boolean {
  return /^[A-Z][A-Z\d]*[a-z]|[.-]/.test(name);
}

/** Whether an element of this name holds code or maths. */
export function holdsCode(name: string): boolean {
  return CODE_ELEMENT.test(name);
}

/** Whether a reader may see or hear the value of an attribute, or of a component's prop. */
export function isReadable(key: string, isProp: boolean): boolean {
  return TEXT_ATTRIBUTE.test(key) || (isProp && !TECHNICAL_PROP.test(key) && !isIdentifierKey(key));
}

/** Whether the name of a key or a variable says that it holds code. */
export function isCodeName(name: string): boolean {
  return CODE_NAME.test(name);
}

/** Whether the value under a key of an object is code, as in `{ _type: 'code', code: '…' }` from a CMS. */
export function isStoredCode(owner: object, key: string): boolean {
  const node = owner as Record<string, unknown>;
  const value = node[key];
  if (isCodeName(key) && typeof value === 'string' && CODE_MARKS.test(value)) return true;
  // What has a title is an entry, and there `type: code` is its category.
  if (!NODE_CONTENT_KEY.test(key) || (key !== 'code' && 'title' in node)) return false;
  const marks = Array.isArray(node.marks) ? node.marks.map((mark) => Object(mark).type ?? mark) : [];
  const kinds = [node._type, node.type, node.nodeType, node.blockType, ...marks];
  if (kinds.some((kind) => typeof kind === 'string' && CODE_NODE.test(kind))) return true;
  return node.code === true || Object(node.annotations).code === true;
}

/** Whether a value is punctuated as a sentence, which makes it text under any key. */
export function isSentence(value: string): boolean {
  return PUNCTUATED.test(value) && !WEB_ADDRESS.test(value);
}

/** Whether a key names what is written for readers, wherever it stands. */
export function isTextKey(key: string): boolean {
  return TEXT_KEY.test(key) || TEXT_ATTRIBUTE.test(key) || key === 'text';
}

/** Whether a value is for readers. A title is, even when it begins with `/` or ends like a file's name. */
export function isText(key: string, value: string): boolean {
  return TEXT_KEY.test(key) || !isIdentifier(value);
}

/** Whether a value has the shape of a slug, path, file name or date. `開発/運用` and `开发` don't. */
function isIdentifier(value: string): boolean {
  if (value.length > MAX_IDENTIFIER_LENGTH) return value.startsWith('data:');
  if (PUNCTUATED.test(value)) return false;
  if (/\s/.test(value)) {
    return TIMESTAMP.test(value) || (ROOTED_PATH.test(value) && MEDIA_FILE.test(value) && !value.includes('\n'));
  }
  if (ROOTED_PATH.test(value) || SLUG.test(value) || TIMESTAMP.test(value)) return true;
  return MEDIA_FILE.test(value) || (TEXT_FILE.test(value) && !PHRASE.test(value));
}
