import 'graphiql/setup-workers/webpack';
import 'graphiql/style.css';
import './workbench.css';
import { GraphiQL, HISTORY_PLUGIN, QUERY_BUILDER_PLUGIN } from 'graphiql';
import { type ReactNode, useMemo } from 'react';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { EXAMPLES } from './examples';
import { explorerTransport } from './transport';

const PLUGINS = [HISTORY_PLUGIN, QUERY_BUILDER_PLUGIN];

/** GraphiQL takes itself for the whole page, but this one has a banner and a footer already. */
function dropLandmarks(inside: HTMLElement | null): void {
  inside
    ?.closest('.workbench')
    ?.querySelectorAll('[role=banner], [role=contentinfo]')
    .forEach((bar) => bar.removeAttribute('role'));
}

export function Workbench(): ReactNode {
  const signedIn = useViewer() !== null;
  const transport = useMemo(
    () => explorerTransport(signedIn, announceViewerChange),
    [signedIn, announceViewerChange],
  );
  return (
    <div className="workbench h-full">
      <GraphiQL
        transport={transport}
        defaultTabs={EXAMPLES}
        defaultEditorToolsVisibility="variables"
        plugins={PLUGINS}
        forcedTheme="system"
        brand={<b ref={dropLandmarks}>GraphiQL</b>}
      />
    </div>
  );
}
