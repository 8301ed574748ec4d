// Next runs this in the browser, on every page, before React starts.
import { ignoreStrayTaps } from '@/ui/shared/browser/double-taps';
import { survivePageTranslation } from '@/ui/shared/browser/page-translation';

ignoreStrayTaps();
survivePageTranslation();
