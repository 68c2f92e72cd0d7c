/** Control characters, halves of surrogate pairs, and marks that turn the text around them backwards. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;
