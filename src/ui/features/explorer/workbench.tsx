import 'graphiql/setup-workers/webpack';
import 'graphiql/style.css';
import './plain-http-clipboard';
import './workbench.css';
import { GraphiQL, HISTORY_PLUGIN, QUERY_BUILDER_PLUGIN } from 'graphiql';
import { type ReactNode, useMemo } from 'react';
import { EXAMPLES } from './examples';
import { SharedHeaders } from './headers';
import { explorerStorage } from './storage';
import { createExplorerTransport } from './transport';

const PLUGINS = [HISTORY_PLUGIN, QUERY_BUILDER_PLUGIN];

/** GraphiQL takes itself for the whole page, but this one has a banner and a footer already. */
function dropLandmarks(inside: HTMLElement | null): void {
  inside
    ?.closest('.workbench')
    ?.querySelectorAll('[role=banner], [role=contentinfo]')
    .forEach((bar) => bar.removeAttribute('role'));
}

interface WorkbenchProps {
  onToken: (token: string | null) => void;
  onAnswered: () => void;
}

export function Workbench({ onToken, onAnswered }: WorkbenchProps): ReactNode {
  const transport = useMemo(() => createExplorerTransport(onAnswered), [onAnswered]);
  return (
    <div className="workbench h-full">
      <GraphiQL
        transport={transport}
        storage={explorerStorage}
        shouldPersistHeaders={false}
        defaultTabs={EXAMPLES}
        defaultEditorToolsVisibility="variables"
        plugins={PLUGINS}
        forcedTheme="system"
        brand={<b ref={dropLandmarks}>GraphiQL</b>}
      >
        <SharedHeaders onToken={onToken} />
      </GraphiQL>
    </div>
  );
}
