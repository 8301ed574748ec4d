import { Initial1798156800000 } from './1798156800000-initial';
import { FormatTwo1798329600000 } from './1798329600000-format-2';
import { FormatThree1798761600000 } from './1798761600000-format-3';

/** Oldest first. A released migration is never edited. Their count is the format version. */
export const MIGRATIONS = [Initial1798156800000, FormatTwo1798329600000, FormatThree1798761600000];
