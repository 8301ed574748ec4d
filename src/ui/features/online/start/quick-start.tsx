export { QuickStartBar } from '../../lobby/quick-start';
