import { tagHighlighter, tags } from '@lezer/highlight';

/** For code on ink, in the editor and on a bot's page. */
export const CODE_COLOURS = tagHighlighter([
  { tag: tags.keyword, class: 'text-red' },
  { tag: [tags.string, tags.regexp], class: 'text-green' },
  { tag: [tags.number, tags.bool, tags.null], class: 'text-gold' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: 'text-blue' },
  { tag: tags.function(tags.definition(tags.variableName)), class: 'text-blue font-bold' },
  { tag: tags.comment, class: 'text-cream/65' },
]);
