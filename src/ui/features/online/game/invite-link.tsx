import { type ReactNode, useRef, useState } from 'react';
import { Announcer } from '@/ui/shared/kit/announcer';
import { Button } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';
import { Icon } from '@/ui/shared/kit/icon';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { gamePath } from '@/ui/shared/games/game-path';
import type { Game } from './game';

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export function InviteLink({ game, label }: { game: Game; label: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const url = useHydrated() ? new URL(gamePath(game), location.origin) : null;

  function copy(): void {
    field.current?.select();
    // Unlike `navigator.clipboard`, this also works over plain http, as on a home network.
    setCopied(document.execCommand('copy'));
  }

  return (
    <div className="flex flex-col gap-3">
      <div className="flex items-end gap-2">
        <TextField
          ref={field}
          label={label}
          readOnly
          value={url?.href ?? ''}
          onFocus={(event) => event.target.select()}
          className="grow"
        />
        <Button variant={game.listed ? 'secondary' : 'primary'} disabled={!url} onClick={copy}>
          {copied && <Icon name="check" />}
          {copied ? 'Copied' : 'Copy'}
        </Button>
      </div>
      <Announcer>{copied && 'The link is copied.'}</Announcer>
      {url && LOOPBACK.test(url.hostname) && (
        <p className="text-sm text-muted">
          <strong className="text-text">This link works on this computer only.</strong> To play someone on
          your network, restart Roshambo with <code className="font-bold">HOST=0.0.0.0</code> and send a link
          from the network address that it prints.
        </p>
      )}
    </div>
  );
}
